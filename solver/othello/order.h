/*
 * Move order for an exact null-window search. The move to try first is not the best one, but the
 * one with the highest chance of a cut-off for the work that it takes. So a move's merit is roughly
 * log(chance) - log(work). The chance comes from the evaluation, and stops growing once a move is
 * safely above alpha. The work grows with the opponent's replies.
 */
#ifndef SOLVER_OTHELLO_ORDER_H
#define SOLVER_OTHELLO_ORDER_H

#include "solver/othello/kernels.h"

/* `margin` is how far above alpha the move is likely to score, in the evaluation's units. */
static inline int othello_merit(int margin, othello_set replies, const othello_worker *worker)
{
    int chance = 8 * score_min(margin, 16) + 6 * score_min(margin, 64) + 3 * margin;
    int n = bits_count(replies);
    return chance - 200 * n - 50 * bits_count(replies & worker->corners) + 4 * n * n;
}

#endif
