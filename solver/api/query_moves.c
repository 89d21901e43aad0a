/*
 * The score of every move. They are proven in board order, which wastes nothing when there is time
 * for all. Under a time limit one hard move would leave every later one open, and the position too.
 * So each move first gets a glance, then the position is solved, and the moves share what is left.
 */
#include <math.h>
#include <stdalign.h>

#include "solver/api/query.h"
#include "solver/platform/system.h"

/* The part of the time that the glances share. */
static const double GLANCE_SHARE = 0.1;

typedef struct {
    query *q;
    const void *position;
    score_proof *proof;
    query_listener *listener;
    void *context;
    int count;
    board_move moves[BOARD_MAX_MOVES];
    score_range worth[BOARD_MAX_MOVES];
    bool settled[BOARD_MAX_MOVES];
} move_proofs;

static void prove_move(move_proofs *all, int index, double deadline)
{
    const bitsolve_game *game = all->q->solver->game;
    alignas(BOARD_ALIGNMENT) char child[GAME_KEYED_POSITION];
    board_child(all->q->board, child, all->position, all->moves[index]);
    score_step step = step_between(game, all->position, child);
    score_range known = range_meet(range_on(step, all->worth[index]), score_widest(game));
    score_proof reply = {range_on(step, all->proof->window), known, MOVE_NONE};
    query_prove_by(all->q, child, &reply, deadline);
    score_range worth = all->worth[index] = range_back(step, reply.range);
    all->settled[index] = proof_settled(&reply);
    all->proof->range.lower = score_max(all->proof->range.lower, worth.lower);
    all->listener(all->context, all->q,
                  &(query_move){index, all->moves[index], child, worth, reply.range});
}

/* Tells whether that settled them all. The shortest search may be too long for each to have one. */
static bool glance_at_moves(move_proofs *all)
{
    double seconds = (all->q->limits->deadline - system_seconds()) * GLANCE_SHARE;
    double end = system_seconds() + seconds;
    int settled = 0;
    for (int i = 0; i < all->count && system_seconds() < end; i++) {
        prove_move(all, i, system_seconds() + seconds / all->count);
        settled += all->settled[i];
    }
    return settled == all->count;
}

/* The position's score bounds every move's, and is its best move's. */
static void prove_position(move_proofs *all)
{
    alignas(BOARD_ALIGNMENT) char scratch[GAME_KEYED_POSITION];
    score_proof *proof = all->proof;
    query_prove_in_time(all->q, all->position, proof);
    board_move best = query_best(all->q, all->position, proof, scratch);
    for (int i = 0; i < all->count; i++) {
        score_range *worth = &all->worth[i];
        worth->upper = score_min(worth->upper, proof->range.upper);
        if (all->moves[i] == best) {
            worth->lower =
                score_max(worth->lower, score_min(proof->range.lower, proof->window.upper));
            prove_move(all, i, INFINITY);
        }
    }
}

/* The first of the moves that are proven to keep what the settled proof says, if any is. */
static board_move choose_best(const move_proofs *all)
{
    const score_proof *proof = all->proof;
    /* Where play can cycle, only the quickest win is sure to get anywhere. */
    int enough = all->q->solver->game->adapter->scoring->by_distance ? proof->range.lower
                                                                     : proof->window.upper;
    int best = 0;
    for (int i = 1; i < all->count; i++) {
        bool better =
            score_min(all->worth[i].lower, enough) > score_min(all->worth[best].lower, enough);
        best = better ? i : best;
    }
    bool keeps = proof->range.upper <= proof->window.lower ||
                 all->worth[best].lower >= score_min(proof->range.lower, enough);
    return keeps ? all->moves[best] : MOVE_NONE;
}

void query_prove_moves(query *q, const void *position, score_proof *proof, query_listener *listener,
                       void *context)
{
    const bitsolve_game *game = q->solver->game;
    move_proofs all;
    all.q = q;
    all.position = position;
    all.proof = proof;
    all.listener = listener;
    all.context = context;
    all.count = q->board->ops->moves(q->board, position, all.moves);
    for (int i = 0; i < all.count; i++) {
        all.worth[i] = score_widest(game);
        all.settled[i] = false;
    }
    proof->range = game->adapter->scoring->range(q->board, position);
    if (query_shares_time(q) && !glance_at_moves(&all)) {
        prove_position(&all);
    }
    int upper = proof->range.lower;
    for (int i = 0; i < all.count; i++) {
        if (!all.settled[i]) {
            prove_move(&all, i, INFINITY);
        }
        upper = score_max(upper, all.worth[i].upper);
    }
    proof->range.upper = score_min(upper, proof->range.upper);
    proof->best = all.count > 0 && proof_settled(proof) ? choose_best(&all) : MOVE_NONE;
}
