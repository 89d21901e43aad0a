/* Moves and flips on the bitboard as most programs first write them: a loop over directions. */
#ifndef BOARD_OTHELLO_LOOP_H
#define BOARD_OTHELLO_LOOP_H

#include "board/othello/bitboard.h"

enum { OTHELLO_DIRECTIONS = 2 * OTHELLO_LINES };

/* Moves each square of a set one step. Those that leave the word's 8x8 are lost. */
static inline othello_set othello_step(othello_set set, int direction)
{
    static const struct {
        int shift;
        othello_set landing;
    } steps[OTHELLO_DIRECTIONS] = {
        {1, ~OTHELLO_COLUMN_A}, {9, ~OTHELLO_COLUMN_A},  {8, ~(othello_set)0},
        {7, ~OTHELLO_COLUMN_H}, {-1, ~OTHELLO_COLUMN_H}, {-9, ~OTHELLO_COLUMN_H},
        {-8, ~(othello_set)0},  {-7, ~OTHELLO_COLUMN_A},
    };
    int shift = steps[direction].shift;
    return (shift > 0 ? set << shift : set >> -shift) & steps[direction].landing;
}

static inline othello_set othello_moves_loop(const othello_tables *tables, othello_discs discs)
{
    othello_set ends = 0;
    for (int direction = 0; direction < OTHELLO_DIRECTIONS; direction++) {
        othello_set front = othello_step(discs.mover, direction) & discs.opponent;
        while (front != 0) {
            front = othello_step(front, direction);
            ends |= front;
            front &= discs.opponent;
        }
    }
    return ends & othello_empties(tables, discs);
}

/* The discs that a move on this empty square turns over: none if it is not legal. */
static inline othello_set othello_flips_loop(const othello_tables *tables, othello_discs discs,
                                             int square)
{
    (void)tables;
    othello_set flips = 0;
    for (int direction = 0; direction < OTHELLO_DIRECTIONS; direction++) {
        othello_set run = 0;
        othello_set next = othello_step(othello_bit(square), direction);
        for (; next & discs.opponent; next = othello_step(next, direction)) {
            run |= next;
        }
        if (next & discs.mover) {
            flips |= run;
        }
    }
    return flips;
}

#endif
