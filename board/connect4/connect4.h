/*
 * Connect Four: two sides take turns to drop a stone into one of W columns of height H, and the
 * first with K or more in a row wins. A move is its column, from 0 on the left.
 */
#ifndef BOARD_CONNECT4_CONNECT4_H
#define BOARD_CONNECT4_CONNECT4_H

#include "board/lines/grid.h"

enum { CONNECT4_MAX_BITS = 128, CONNECT4_MAX_WIDTH = CONNECT4_MAX_BITS / 2 };

extern const board_game connect4_game;
extern const board_ops connect4_array_ops;
CPU_DECLARE(board_ops, connect4_bitboard64_ops);
CPU_DECLARE(board_ops, connect4_bitboard128_ops);

/* The bits in a bitboard's word, and so in a key: each column has one spare above it. */
static inline int connect4_bits(const board_shape *shape)
{
    return shape->width * (shape->height + 1);
}

/* Whether the bitboard of this size has 64-bit words. */
static inline bool connect4_fits_64(const board_shape *shape)
{
    return connect4_bits(shape) <= 64;
}

#endif
