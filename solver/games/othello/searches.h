/* A worker's searches. Hot files call them directly; others go through othello_searches_on. */
#ifndef SOLVER_GAMES_OTHELLO_SEARCHES_H
#define SOLVER_GAMES_OTHELLO_SEARCHES_H

#include "solver/games/othello/worker.h"
#include "solver/search/proof.h"

/*
 * Tells whether the exact score is above `alpha`. A result above alpha is a lower bound on the
 * score, and any other is an upper bound. It cannot be stopped, so it is for few empties.
 */
int CPU_NAME(othello_endgame)(othello_worker *worker, othello_discs discs, int alpha);

/* The exact score, by null-window steps from a guess at it times OTHELLO_DISC. */
static inline int othello_solve(othello_worker *worker, othello_discs discs, int guess)
{
    int lower = -worker->tables.cells;
    int upper = worker->tables.cells;
    for (int bound = guess / OTHELLO_DISC; lower < upper;) {
        int alpha = score_max(lower, score_min(bound, upper - 1));
        bound = CPU_NAME(othello_endgame)(worker, discs, alpha);
        *(bound > alpha ? &lower : &upper) = bound;
    }
    return lower;
}

/*
 * The likely score times OTHELLO_DISC, from looking `depth` moves ahead. A result of at most alpha
 * means "or less", and one of at least beta "or more". Unless `best` is NULL, it is given the move;
 * the depth must then be at least 1.
 */
int CPU_NAME(othello_lookahead)(othello_worker *worker, othello_discs discs, int depth, int alpha,
                                int beta, board_move *best);

/*
 * A move that is proven to take all the opponent's discs in the end, or MOVE_NONE if none is found
 * in about so many nodes. The mover must have a move.
 */
board_move CPU_NAME(othello_wipe_out)(othello_worker *worker, othello_discs discs, int64_t nodes);

/*
 * Replaces each of `moves` by its merit, for a search of whether the score is above `alpha`. Gives
 * those that are likely to show that it is.
 */
othello_set CPU_NAME(othello_rank)(othello_worker *worker, othello_discs discs, int alpha,
                                   int *moves, int count);

/* The likely score times OTHELLO_DISC, at a small share of the cost of solving. */
int CPU_NAME(othello_first_guess)(othello_worker *worker, othello_discs discs);

typedef struct {
    int (*endgame)(othello_worker *worker, othello_discs discs, int alpha);
    int (*lookahead)(othello_worker *worker, othello_discs discs, int depth, int alpha, int beta,
                     board_move *best);
} othello_searches;

CPU_DECLARE(othello_searches, othello_searches);

static inline const othello_searches *othello_searches_on(cpu_path cpu)
{
    static const othello_searches *const each[CPU_PATHS] = CPU_EACH(othello_searches);
    return each[cpu];
}

#endif
