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

#include <stdint.h>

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
