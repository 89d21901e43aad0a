/* A worker's two searches. Hot files call them directly; others go through othello_searches_on. */
#ifndef SOLVER_OTHELLO_SEARCHES_H
#define SOLVER_OTHELLO_SEARCHES_H

#include "solver/othello/worker.h"

/*
 * Tells whether the exact score is above `alpha`. A result above alpha is a lower bound on the
 * score, and any other is an upper bound. It cannot be stopped, so it is for few empties.
 */
int CPU_NAME(othello_endgame)(othello_worker *worker, othello_discs discs, int alpha);

/*
 * The likely score times OTHELLO_DISC, from looking `depth` moves ahead. A result of at most alpha
 * means "or less", and one of at least beta "or more". Unless `best` is NULL, it is given the move;
 * the depth must then be at least 1.
 */
int CPU_NAME(othello_lookahead)(othello_worker *worker, othello_discs discs, int depth, int alpha,
                                int beta, board_move *best);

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
