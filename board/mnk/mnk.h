/*
 * The m,n,k games: two sides take turns to mark any empty cell of a W x H board, and the first
 * with K or more in a row wins, or in misère loses. A move is its cell, row * W + column.
 */
#ifndef BOARD_MNK_MNK_H
#define BOARD_MNK_MNK_H

#include "board/lines/grid.h"

enum { MNK_MAX_SIDE = 10, MNK_MAX_CELLS = MNK_MAX_SIDE * MNK_MAX_SIDE, MNK_MAX_SYMMETRIES = 8 };

extern const board_game mnk_game;
extern const board_ops mnk_array_ops;
CPU_DECLARE(board_ops, mnk_bitboard64_ops);
CPU_DECLARE(board_ops, mnk_bitboard128_ops);

/* Whether the bitboard of this size has 64-bit words. */
static inline bool mnk_fits_64(const board_shape *shape)
{
    return lines_cells(shape) <= 64;
}

static inline int mnk_symmetries(const board_shape *shape)
{
    return shape->width == shape->height ? 8 : 4;
}

/* A symmetry's bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps the two. */
static inline board_move mnk_transform_move(const board_shape *shape, board_move cell, int symmetry)
{
    int column = cell % shape->width;
    int row = cell / shape->width;
    column = symmetry & 1 ? shape->width - 1 - column : column;
    row = symmetry & 2 ? shape->height - 1 - row : row;
    return symmetry & 4 ? column * shape->width + row : row * shape->width + column;
}

#endif
