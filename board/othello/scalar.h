/* Moves and flips on the bitboard in ordinary registers, without a branch. */
#ifndef BOARD_OTHELLO_SCALAR_H
#define BOARD_OTHELLO_SCALAR_H

#include "board/othello/bitboard.h"

/*
 * The squares just past each run of `crossable` discs that starts beside one of the mover's, both
 * ways along a line. A run is at most six long: two single steps and two double ones cover it.
 */
static inline othello_set othello_run_ends(othello_set mover, othello_set crossable, int step)
{
    othello_set pairs = crossable & crossable << step;
    othello_set up = crossable & mover << step;
    othello_set down = crossable & mover >> step;
    up |= crossable & up << step;
    down |= crossable & down >> step;
    for (int twice = 0; twice < 2; twice++) {
        up |= pairs & up << 2 * step;
        down |= pairs >> step & down >> 2 * step;
    }
    return up << step | down >> step;
}

static inline othello_set othello_moves_scalar(const othello_tables *tables, othello_discs discs)
{
    othello_set inner = discs.opponent & OTHELLO_INNER_COLUMNS;
    othello_set ends =
        othello_run_ends(discs.mover, inner, 1) | othello_run_ends(discs.mover, inner, 7) |
        othello_run_ends(discs.mover, discs.opponent, 8) | othello_run_ends(discs.mover, inner, 9);
    return ends & othello_empties(tables, discs);
}

/*
 * The discs that a move on this empty square turns over: none if it is not legal.
 *
 * On each ray, the nearest square that is not the opponent's ends the run: the lowest such bit on a
 * higher ray, the highest on a lower one. If the mover has it, the squares before it are flipped.
 */
static inline othello_set othello_flips_scalar(const othello_tables *tables, othello_discs discs,
                                               int square)
{
    const othello_rays *rays = &tables->rays[square];
    othello_set flips = 0;
#pragma GCC unroll 4
    for (int line = 0; line < OTHELLO_LINES; line++) {
        othello_set stops = rays->higher[line] & ~discs.opponent;
        othello_set anchor = stops & -stops & discs.mover;
        flips |= (anchor - (anchor != 0)) & rays->higher[line];

        stops = rays->lower[line] & ~discs.opponent;
        anchor = othello_bit(63) >> __builtin_clzll(stops | 1) & stops & discs.mover;
        flips |= -anchor << 1 & rays->lower[line];
    }
    return flips;
}

#endif
