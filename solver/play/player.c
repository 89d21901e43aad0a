/* Choosing a move, or rating them all, within a time limit. */
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/platform/limits.h"
#include "solver/platform/sized.h"
#include "solver/platform/system.h"
#include "solver/play/hooks.h"
#include "solver/play/record.h"
#include "solver/play/style.h"

/* The shares of the time by whose end the proof and the guess must be done. */
static const double PROOF_SHARE = 0.7, HOPELESS_PROOF_SHARE = 0.02, GUESS_SHARE = 0.95;

/* A side's last chosen move that was proven not to lose. */
typedef struct {
    int plies; /* of the game after the move; 0 for none */
    board_key key;
    int score;
} proven_move;

struct bitsolve_player {
    bitsolve_solver *solver;
    play_style style;
    uint64_t nodes;
    proven_move proven[2]; /* for each board_side */
    bitsolve_evaluation choice;
    int rating_count;
    bitsolve_evaluation ratings[TIMED_MOVES];
};

bitsolve_status bitsolve_player_new(bitsolve_solver *solver, bitsolve_player **player,
                                    bitsolve_error *error)
{
    *player = calloc(1, sizeof **player);
    if (*player == NULL) {
        return error_no_memory(error);
    }
    (*player)->solver = solver;
    return BITSOLVE_OK;
}

void bitsolve_player_free(bitsolve_player *player)
{
    free(player);
}

bitsolve_status bitsolve_player_vary(bitsolve_player *player, const bitsolve_player_style *style,
                                     bitsolve_error *error)
{
    bitsolve_player_style given;
    bitsolve_status status = sized_copy(&given, sizeof given, style, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (!(given.mistakes >= 0 && given.mistakes <= 1)) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the rate of mistakes must be from 0 to 1");
    }
    player->style = (play_style){true, given.mistakes, {given.seed}};
    return BITSOLVE_OK;
}

uint64_t bitsolve_player_nodes(const bitsolve_player *player)
{
    return player->nodes;
}

int bitsolve_position_points(const bitsolve_position *position, int side)
{
    const play_hooks *hooks = position->game->adapter->play;
    return hooks != NULL && hooks->points != NULL && (side == SIDE_FIRST || side == SIDE_SECOND)
               ? hooks->points(&position->game->board, position->state, (board_side)side)
               : -1;
}

/* Where a proof is hopeless, only a stored table gets a chance. */
static double proof_deadline(const timed_call *call, const void *position)
{
    const play_hooks *hooks = call->game->adapter->play;
    bool hopeless = hooks != NULL && hooks->hopeless != NULL &&
                    hooks->hopeless(call->board, position, call->seconds);
    return call->start + call->seconds * (hopeless ? HOPELESS_PROOF_SHARE : PROOF_SHARE);
}

/* Choosing */

static play_value guess(timed_call *call, const void *position, score_range range)
{
    const play_hooks *hooks = call->game->adapter->play;
    double deadline = call->start + call->seconds * GUESS_SHARE;
    play_value whole = {.range = range};
    if (timed_estimate(call, position, &whole, deadline - system_seconds())) {
        play_value move = timed_bound_move(call, position, whole.move);
        value_set_estimate(&move, whole.estimate);
        return move;
    }
    if (hooks != NULL && hooks->guess != NULL) {
        return hooks->guess(call, position, deadline);
    }
    board_move moves[BOARD_MAX_MOVES];
    call->board->ops->moves(call->board, position, moves);
    return timed_bound_move(call, position, moves[0]);
}

/* The least that the side to move is known to have, if it has had no choice since that move. */
static int proven_score(const proven_move *proven, const game_history *history, int least)
{
    const board *b = history->board;
    board_side side = history_side(history, history->plies);
    if (proven->plies == 0 || proven->plies > history->plies) {
        return least;
    }
    board_key key = b->ops->key(b, history_at(history, proven->plies));
    bool holds = key_compare(&key, &proven->key) == 0;
    for (int ply = proven->plies; holds && ply < history->plies; ply++) {
        board_move moves[BOARD_MAX_MOVES];
        holds = history_side(history, ply) != side ||
                b->ops->moves(b, history_at(history, ply), moves) == 1;
    }
    return holds ? proven->score : least;
}

/* Where a win or a draw is known but no move for it, finds one, however long that takes. */
static void secure_result(timed_call *call, const void *position, score_proof *proof)
{
    if (proof->best == MOVE_NONE && proof->range.lower >= 0) {
        proof->range.lower = score_min(proof->range.lower, 1);
        proof->best = timed_find_move(call, position, proof, INFINITY);
    }
}

/* What can be proven by the deadline, with a move for the lower bound if that says anything. */
static score_proof prove(timed_call *call, const void *position, int known)
{
    score_proof proof = timed_start_proof(call, position);
    int least = proof.range.lower;
    proof_raise(&proof, known, MOVE_NONE);
    secure_result(call, position, &proof);
    if (timed_solve(call, position, &proof, proof_deadline(call, position)) ||
        proof.range.lower > least) {
        proof.best = timed_find_move(call, position, &proof, call->start + call->seconds);
    }
    secure_result(call, position, &proof);
    return proof;
}

/* A guess replaces the proof's move only if it is proven to be as good. */
static play_value improve(timed_call *call, const void *position, const score_proof *proof)
{
    play_value move = guess(call, position, proof->range);
    if (proof->best != MOVE_NONE && move.move != proof->best) {
        timed_prove_move(call, position, &move, window_at(proof->range.lower),
                         call->start + call->seconds);
    }
    if (proof->best != MOVE_NONE && move.range.lower < proof->range.lower) {
        move.move = proof->best;
        move.range = proof->range;
    }
    move.range.upper = score_min(move.range.upper, proof->range.upper);
    if (move.estimated) {
        value_set_estimate(&move, move.estimate);
    }
    return move;
}

/* `known` is the least that the side to move is known to have. */
static play_value choose(bitsolve_player *player, timed_call *call, const void *position, int known)
{
    score_proof proof = prove(call, position, known);
    play_value move = {.move = proof.best, .range = proof.range};
    if (!value_is_exact(&move) || move.move == MOVE_NONE) {
        move = improve(call, position, &proof);
    }
    bool best = move.range.lower >= proof.range.upper;
    bool mistake = style_vary(&player->style, call, position, &move, best);
    if (call->status == BITSOLVE_OK) {
        assert(move.move != MOVE_NONE && move.range.lower <= move.range.upper);
        player->choice = value_publish(call->game, position, &move, best && !mistake);
        player->choice.mistake = mistake;
    }
    return move;
}

static void choose_next(bitsolve_player *player, timed_call *call, const game_history *history)
{
    const void *position = history_now(history);
    proven_move *proven = &player->proven[history_side(history, history->plies)];
    play_value move = choose(player, call, position,
                             proven_score(proven, history, score_widest(call->game).lower));
    if (call->status == BITSOLVE_OK && move.range.lower >= 0 && call->game->info.key_bits > 0) {
        board_child(call->board, call->child, position, move.move);
        *proven = (proven_move){history->plies + 1, call->board->ops->key(call->board, call->child),
                                move.range.lower};
    }
}

static bitsolve_status end_choice(bitsolve_player *player, timed_call *call,
                                  const bitsolve_evaluation **choice, bitsolve_error *error)
{
    player->nodes += call->nodes;
    bitsolve_status status = timed_end(call, error);
    *choice = status == BITSOLVE_OK ? &player->choice : NULL;
    return status;
}

bitsolve_status bitsolve_player_choose(bitsolve_player *player, const bitsolve_record *record,
                                       const bitsolve_evaluation **choice, bitsolve_error *error)
{
    *choice = NULL;
    if (history_is_over(&record->history)) {
        return error_set(error, BITSOLVE_BAD_POSITION, "the game is already over");
    }
    timed_call call;
    if (timed_begin(&call, player->solver, record->game) == BITSOLVE_OK) {
        choose_next(player, &call, &record->history);
    }
    return end_choice(player, &call, choice, error);
}

bitsolve_status bitsolve_player_choose_at(bitsolve_player *player,
                                          const bitsolve_position *position,
                                          const bitsolve_evaluation **choice, bitsolve_error *error)
{
    *choice = NULL;
    if (bitsolve_position_result(position) != BITSOLVE_UNKNOWN) {
        return error_set(error, BITSOLVE_BAD_POSITION, "the game is already over");
    }
    timed_call call;
    if (timed_begin(&call, player->solver, position->game) == BITSOLVE_OK) {
        choose(player, &call, position->state, score_widest(call.game).lower);
    }
    return end_choice(player, &call, choice, error);
}

/* Rating */

/* Shares the time among the moves, round after round, so that a hard one holds up no other. */
static bool prove_all(timed_call *call, const void *position, play_value *moves, int count,
                      score_range window, double deadline)
{
    int open;
    do {
        open = 0;
        for (int i = 0; i < count; i++) {
            double now = system_seconds();
            open += !timed_prove_move(call, position, &moves[i], window,
                                      now + (deadline - now) / (count - i));
        }
        limits_allow(call->limits, deadline - system_seconds());
    } while (open > 0 && limits_status(call->limits) == BITSOLVE_OK && call->status == BITSOLVE_OK);
    return open == 0;
}

/* Moves that a symmetry makes alike get the same estimate. */
static void estimate_all(timed_call *call, const void *position, play_value *moves, int count)
{
    for (int i = 0; i < count; i++) {
        int twin = 0;
        while (!timed_moves_alike(call, position, moves[twin].move, moves[i].move)) {
            twin++;
        }
        if (twin < i && moves[twin].estimated) {
            value_set_estimate(&moves[i], moves[twin].estimate);
        } else {
            timed_estimate_move(call, position, &moves[i],
                                (call->start + call->seconds - system_seconds()) / (count - i));
        }
    }
}

static void rate(bitsolve_player *player, timed_call *call, const void *position)
{
    play_value moves[TIMED_MOVES];
    double deadline = proof_deadline(call, position);
    int count = timed_list_moves(call, position, moves), most = score_widest(call->game).lower;
    if (prove_all(call, position, moves, count, WINDOW_RESULT, deadline)) {
        prove_all(call, position, moves, count, score_widest(call->game), deadline);
    }
    estimate_all(call, position, moves, count);
    for (int i = 0; i < count; i++) {
        most = score_max(most, moves[i].range.upper);
    }
    for (int i = 0; i < count; i++) {
        player->ratings[i] =
            value_publish(call->game, position, &moves[i], moves[i].range.lower >= most);
    }
    player->rating_count = count;
}

bitsolve_status bitsolve_player_rate(bitsolve_player *player, const bitsolve_position *position,
                                     bitsolve_error *error)
{
    timed_call call;
    if (timed_begin(&call, player->solver, position->game) == BITSOLVE_OK) {
        rate(player, &call, position->state);
    }
    player->nodes += call.nodes;
    bitsolve_status status = timed_end(&call, error);
    player->rating_count = status == BITSOLVE_OK ? player->rating_count : 0;
    return status;
}

const bitsolve_evaluation *bitsolve_player_rating(const bitsolve_player *player, int index)
{
    return index >= 0 && index < player->rating_count ? &player->ratings[index] : NULL;
}
