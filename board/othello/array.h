/*
 * The plain twin of the Othello bitboard: a byte for each cell, inside a border of empty cells
 * that ends every walk along a line.
 *
 *     . . . . . .
 *     . a b c d .      cells[row + 1][column + 1]
 *     . . . . . .
 */
#ifndef BOARD_OTHELLO_ARRAY_H
#define BOARD_OTHELLO_ARRAY_H

#include "board/othello/setup.h"

typedef struct {
    uint8_t cells[OTHELLO_STRIDE + 2][OTHELLO_STRIDE + 2]; /* each an othello_disc */
    uint8_t mover;                                         /* OTHELLO_X or OTHELLO_O */
} othello_array;

static inline int othello_array_count(const othello_array *array, othello_disc disc)
{
    int count = 0;
    for (int row = 1; row <= OTHELLO_STRIDE; row++) {
        for (int column = 1; column <= OTHELLO_STRIDE; column++) {
            count += array->cells[row][column] == disc;
        }
    }
    return count;
}

#endif
