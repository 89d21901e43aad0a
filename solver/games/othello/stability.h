/* Discs that can never be flipped, which bound the final score. */
#ifndef SOLVER_GAMES_OTHELLO_STABILITY_H
#define SOLVER_GAMES_OTHELLO_STABILITY_H

#include "solver/games/othello/kernels.h"

/*
 * Some of `own` that are stable. A disc cannot be flipped along a line that is full, or that ends
 * at it, or on which its neighbour is a stable disc of its own colour. A shift that wraps around
 * the board lands only on the end of a line, so it needs no mask.
 */
static inline othello_set othello_stable(const othello_worker *worker, othello_set own,
                                         othello_set empties)
{
    othello_set open[OTHELLO_LINES] = {0};
    for (; empties != 0; empties &= empties - 1) {
        const othello_crossing *at = &worker->crossings[bits_lowest(empties)];
        for (int line = 0; line < OTHELLO_LINES; line++) {
            open[line] |= at->lines[line];
        }
    }
    othello_set row = ~open[OTHELLO_ROW] | worker->line_ends[OTHELLO_ROW];
    othello_set column = ~open[OTHELLO_COLUMN] | worker->line_ends[OTHELLO_COLUMN];
    othello_set diagonal = ~open[OTHELLO_DIAGONAL] | worker->line_ends[OTHELLO_DIAGONAL];
    othello_set anti = ~open[OTHELLO_ANTIDIAGONAL] | worker->line_ends[OTHELLO_ANTIDIAGONAL];
    othello_set stable = own & row & column & diagonal & anti;
    for (othello_set before = 0; stable != before;) {
        before = stable;
        stable = own & (row | stable << 1 | stable >> 1) & (column | stable << 8 | stable >> 8) &
                 (diagonal | stable << 9 | stable >> 9) & (anti | stable << 7 | stable >> 7);
    }
    return stable;
}

/*
 * An upper bound on the mover's score, from the opponent's stable discs. They are looked for only
 * if they are likely to bring it down to alpha: when the opponent has two more discs than it
 * needs for each empty square, or has a corner and twice the discs that it needs.
 */
static inline int othello_ceiling(const othello_worker *worker, othello_discs discs, int alpha,
                                  int empty_count)
{
    int cells = worker->tables.cells;
    int needed = cells - alpha; /* twice the discs */
    int held = bits_count(discs.opponent);
    if (2 * (held - 2 * empty_count) < needed &&
        (held < needed || (discs.opponent & worker->corners) == 0)) {
        return cells;
    }
    othello_set empties = othello_empties(&worker->tables, discs);
    return cells - 2 * bits_count(othello_stable(worker, discs.opponent, empties));
}

#endif
