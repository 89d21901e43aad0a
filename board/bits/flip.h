/*
 * Flips and rotations of an 8x8 board in one word.
 *
 *      0  1  2 ...  7      bit = row * 8 + column
 *      8  9 10 ... 15
 *      :            :
 *     56 57 58 ... 63
 */
#ifndef BOARD_BITS_FLIP_H
#define BOARD_BITS_FLIP_H

#include "board/bits/bits.h"

/* Where a stone's new row and new column come from. LAST counts from the other end. */
typedef enum { FLIP_ROW, FLIP_COLUMN, FLIP_LAST_ROW, FLIP_LAST_COLUMN } flip_source;
typedef struct {
    flip_source row, column;
} flip_map;

/* The plain twin of all that follows. */
static inline uint64_t flip_by_loop(uint64_t bits, flip_map map)
{
    uint64_t image = 0;
    for (; bits != 0; bits &= bits - 1) {
        unsigned row = (unsigned)bits_lowest64(bits) / 8,
                 column = (unsigned)bits_lowest64(bits) % 8;
        const unsigned sources[] = {row, column, 7 - row, 7 - column};
        image |= (uint64_t)1 << (sources[map.row] * 8 + sources[map.column]);
    }
    return image;
}

/* Exchanges each bit under the mask with the bit `distance` above it. */
static inline uint64_t flip_exchange(uint64_t bits, uint64_t mask, int distance)
{
    uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

/* The bits whose index has this bit clear: for 1, every other bit; for 8, every other row. */
static inline uint64_t flip_lower_halves(int index_bit)
{
    return UINT64_MAX / (((uint64_t)1 << index_bit) + 1);
}

static inline uint64_t flip_halves(uint64_t bits, int index_bit)
{
    uint64_t lower = flip_lower_halves(index_bit);
    return (bits >> index_bit & lower) | (bits & lower) << index_bit;
}

/* Top to bottom. */
static inline uint64_t flip_rows(uint64_t bits)
{
    return __builtin_bswap64(bits);
}

/* Left to right. */
static inline uint64_t flip_columns(uint64_t bits)
{
    return flip_halves(flip_halves(flip_halves(bits, 1), 2), 4);
}

/* In each square of twice this side, exchanges the top right quarter with the bottom left. */
static inline uint64_t flip_quarters(uint64_t bits, int side)
{
    return flip_exchange(bits, ~flip_lower_halves(side) & flip_lower_halves(8 * side), 7 * side);
}

/* Rows become columns. */
static inline uint64_t flip_diagonal(uint64_t bits)
{
    return flip_quarters(flip_quarters(flip_quarters(bits, 4), 2), 1);
}

static inline uint64_t flip_quarter_turn(uint64_t bits) /* clockwise */
{
    return flip_diagonal(flip_rows(bits));
}

static inline uint64_t flip_half_turn(uint64_t bits)
{
    return flip_rows(flip_columns(bits));
}

#endif
