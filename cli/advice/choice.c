#include "cli/advice/choice.h"

#include <math.h>

#include "cli/advice/guess.h"
#include "cli/input/empties.h"
#include "solver/platform/system.h"

/* The shares of the time by whose end the proof and the guess must be done. */
static const double PROOF_SHARE = 0.7, HOPELESS_PROOF_SHARE = 0.02, GUESS_SHARE = 0.95;

/* Few Othello positions with more empty squares are solved in a second; each one more doubles it.
 */
enum { EMPTIES_IN_A_SECOND = 28 };

enum { USUAL_SECONDS = 2 };

const cli_option option_move_time = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help = "the time for a move, after which it is a guess; 2 by default, 0 is no limit"};

double choice_seconds(const cli_arguments *arguments)
{
    return advisor_seconds(arguments, &option_move_time, USUAL_SECONDS);
}

/* Where a proof is hopeless and an estimate gains from time, only a stored table gets a chance. */
static double proof_share(const game_advisor *advisor, const void *position, double seconds)
{
    bool hopeless = advisor->game->adapter->scoring->estimate != NULL &&
                    empties_count(advisor->board, position) > EMPTIES_IN_A_SECOND + log2(seconds);
    return hopeless ? HOPELESS_PROOF_SHARE : PROOF_SHARE;
}

static score_opinion guess(game_advisor *advisor, const void *position, score_range range,
                           double deadline)
{
    score_opinion whole = {.range = range};
    if (!advisor_estimate(advisor, position, &whole, deadline - system_seconds())) {
        return guess_line_move(advisor, position, deadline);
    }
    score_opinion move = advisor_glance(advisor, position, whole.move);
    opinion_set_estimate(&move, whole.estimate);
    return move;
}

/* The least that the side to move is known to have, if it has had no choice since its promise. */
static int promised_score(const game_advisor *advisor, const game_history *history)
{
    const board *b = advisor->board;
    board_side side = history_side(history, history->plies);
    int since = advisor->promises[side].plies;
    if (since == 0 || since > history->plies) {
        return -SCORE_LIMIT;
    }
    board_key key = b->ops->key(b, history_at(history, since));
    bool holds = key_compare(&key, &advisor->promises[side].key) == 0;
    for (int ply = since; holds && ply < history->plies; ply++) {
        board_move moves[BOARD_MAX_MOVES];
        holds = history_side(history, ply) != side ||
                b->ops->moves(b, history_at(history, ply), moves) == 1;
    }
    return holds ? advisor->promises[side].score : -SCORE_LIMIT;
}

static void promise(game_advisor *advisor, const game_history *history, const score_opinion *move)
{
    const board *b = advisor->board;
    board_side side = history_side(history, history->plies);
    if (move->range.lower >= 0) {
        board_child(b, advisor->child, history_now(history), move->move);
        advisor->promises[side].plies = history->plies + 1;
        advisor->promises[side].key = b->ops->key(b, advisor->child);
        advisor->promises[side].score = move->range.lower;
    }
}

/* Where a win or a draw is known but no move for it, finds one, however long that takes. */
static void secure_result(game_advisor *advisor, const void *position, score_proof *proof)
{
    if (proof->best == MOVE_NONE && proof->range.lower >= 0) {
        proof->range.lower = score_min(proof->range.lower, 1);
        proof->best = advisor_find_move(advisor, position, proof, INFINITY);
    }
}

/* What can be proven by the deadline, with a move for the lower bound if that says anything. */
static score_proof prove(game_advisor *advisor, const game_history *history, double start,
                         double seconds)
{
    const void *position = history_now(history);
    score_range given = advisor->game->adapter->scoring->range(advisor->board, position);
    score_proof proof = {.range = given, .best = MOVE_NONE};
    proof_raise(&proof, promised_score(advisor, history), MOVE_NONE);
    secure_result(advisor, position, &proof);
    bool solved = advisor_solve(advisor, position, &proof,
                                start + seconds * proof_share(advisor, position, seconds));
    if (solved || proof.range.lower > given.lower) {
        proof.best = advisor_find_move(advisor, position, &proof, start + seconds);
    }
    secure_result(advisor, position, &proof);
    return proof;
}

/* A guess replaces the proof's move only if it is proven to be as good. */
static score_opinion improve(game_advisor *advisor, const void *position, const score_proof *proof,
                             double start, double seconds)
{
    score_opinion move = guess(advisor, position, proof->range, start + seconds * GUESS_SHARE);
    if (proof->best != MOVE_NONE && move.move != proof->best) {
        advisor_prove_move(advisor, position, &move, window_at(proof->range.lower),
                           start + seconds);
    }
    if (proof->best != MOVE_NONE && move.range.lower < proof->range.lower) {
        move.move = proof->best;
        move.range = proof->range;
    }
    move.range.upper = score_min(move.range.upper, proof->range.upper);
    if (move.estimated) {
        opinion_set_estimate(&move, move.estimate);
    }
    return move;
}

move_choice choice_make(game_advisor *advisor, const game_history *history, double seconds)
{
    double start = system_seconds();
    score_proof proof = prove(advisor, history, start, seconds);
    score_opinion move = {.move = proof.best, .range = proof.range};
    if (!opinion_is_exact(&move) || move.move == MOVE_NONE) {
        move = improve(advisor, history_now(history), &proof, start, seconds);
    }
    promise(advisor, history, &move);
    return (move_choice){move, .guess = move.range.lower < proof.range.upper};
}

/* Shares the time among the moves, round after round, so that a hard one holds up no other. */
static bool prove_all(game_advisor *advisor, const void *position, score_opinion *moves, int count,
                      score_range window, double deadline)
{
    int open = count;
    do {
        open = 0;
        for (int i = 0; i < count; i++) {
            double now = system_seconds();
            open += !advisor_prove_move(advisor, position, &moves[i], window,
                                        now + (deadline - now) / (count - i));
        }
    } while (open > 0 && system_seconds() < deadline && advisor->status == STATUS_DONE);
    return open == 0;
}

int choice_rate_all(game_advisor *advisor, const void *position, double seconds,
                    score_opinion moves[ADVISOR_MOVES])
{
    double start = system_seconds();
    double deadline = start + seconds * proof_share(advisor, position, seconds);
    int count = advisor_list_moves(advisor, position, moves);
    if (prove_all(advisor, position, moves, count, WINDOW_RESULT, deadline)) {
        prove_all(advisor, position, moves, count, WINDOW_EXACT, deadline);
    }
    for (int i = 0; i < count; i++) {
        int twin = 0;
        while (!advisor_moves_alike(advisor, position, moves[twin].move, moves[i].move)) {
            twin++;
        }
        if (twin < i && moves[twin].estimated) {
            opinion_set_estimate(&moves[i], moves[twin].estimate);
        } else {
            advisor_estimate_move(advisor, position, &moves[i],
                                  (start + seconds - system_seconds()) / (count - i));
        }
    }
    return count;
}
