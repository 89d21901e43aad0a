/*
 * The last four moves of the game, each number of empty squares with code of its own. All follow
 * the contract of othello_endgame. Trying a square costs less here than finding the legal moves.
 */
#ifndef SOLVER_OTHELLO_LAST_MOVES_H
#define SOLVER_OTHELLO_LAST_MOVES_H

#include "solver/othello/kernels.h"

/* Below any score: what a side gets from its moves when it has none. */
enum { OTHELLO_NO_MOVE = -OTHELLO_SQUARES - 2 };

/* How many discs `own` flips on the last empty square. A multiplication gathers each line. */
OTHELLO_INLINE int othello_last_flips(const othello_worker *worker, othello_set own, int square)
{
    const othello_set column_to_row = 0x0102040810204080;
    unsigned column = (unsigned)square % OTHELLO_STRIDE;
    unsigned row = (unsigned)square / OTHELLO_STRIDE;
    const uint8_t *by_column = worker->last_flips[column];
    return by_column[own >> row * OTHELLO_STRIDE & OTHELLO_ROW_1] +
           by_column[(own & worker->around[square].diagonal) * OTHELLO_COLUMN_A >> 56] +
           by_column[(own & worker->around[square].antidiagonal) * OTHELLO_COLUMN_A >> 56] +
           worker->last_flips[row][(own >> column & OTHELLO_COLUMN_A) * column_to_row >> 56];
}

/* The exact score. Both sides' flips are counted, which is cheaper than mispredicting a pass. */
OTHELLO_INLINE int othello_last_1(othello_worker *worker, othello_discs discs, int square)
{
    worker->nodes++;
    int lead = 2 * bits_count(discs.mover) + 1 - worker->tables.cells;
    int gained = othello_last_flips(worker, discs.mover, square);
    int lost = othello_last_flips(worker, discs.opponent, square);
    int after_pass = lead - 2 * lost + 1 - 2 * ((lost != 0) | (lead < 0));
    return lead + 2 * gained + 1 + ((after_pass - lead - 1) & -(gained == 0));
}

OTHELLO_INLINE int othello_best_of_2(othello_worker *worker, othello_discs discs, int alpha, int a,
                                     int b)
{
    int best = OTHELLO_NO_MOVE;
    othello_set flips = othello_flips(worker, discs, a);
    if (flips != 0) {
        best = -othello_last_1(worker, othello_play(discs, a, flips), b);
        if (best > alpha) {
            return best;
        }
    }
    flips = othello_flips(worker, discs, b);
    if (flips != 0) {
        best = score_max(best, -othello_last_1(worker, othello_play(discs, b, flips), a));
    }
    return best;
}

static int othello_pass_2(othello_worker *worker, othello_discs discs, int alpha, int a, int b)
{
    int reply = othello_best_of_2(worker, othello_pass(discs), -alpha - 1, a, b);
    return reply != OTHELLO_NO_MOVE ? -reply : othello_score(&worker->tables, discs);
}

OTHELLO_INLINE int othello_last_2(othello_worker *worker, othello_discs discs, int alpha, int a,
                                  int b)
{
    worker->nodes++;
    int best = othello_best_of_2(worker, discs, alpha, a, b);
    return best != OTHELLO_NO_MOVE ? best : othello_pass_2(worker, discs, alpha, a, b);
}

/* `odd` is the quadrants with an odd number of empties. Moving there tends to keep the last move.
 */
static int othello_last_3(othello_worker *worker, othello_discs discs, int alpha, othello_set odd)
{
    othello_set empties = othello_empties(&worker->tables, discs);
    int a = bits_lowest(othello_prefer(empties & odd, worker->corners));
    othello_set rest = empties ^ othello_bit(a);
    int b = bits_lowest(rest);
    int c = bits_lowest(rest & (rest - 1));
    for (int sign = 1;; sign = -1) {
        worker->nodes++;
        int best = OTHELLO_NO_MOVE;
        const int order[3][3] = {{a, b, c}, {b, a, c}, {c, a, b}};
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++) {
            othello_set flips = othello_flips(worker, discs, order[i][0]);
            if (flips != 0) {
                othello_discs child = othello_play(discs, order[i][0], flips);
                best = score_max(
                    best, -othello_last_2(worker, child, -alpha - 1, order[i][1], order[i][2]));
                if (best > alpha) {
                    break;
                }
            }
        }
        if (best != OTHELLO_NO_MOVE) {
            return sign * best;
        }
        if (sign < 0) {
            return -othello_score(&worker->tables, discs);
        }
        discs = othello_pass(discs);
        alpha = -alpha - 1;
    }
}

#endif
