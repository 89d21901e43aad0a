/*
 * What the two bitboards of the line games share: one word of stones for each side.
 *
 * Define LINES_WORD_BITS as 64 before including a bitboard to get 64-bit words, which are about
 * twice as fast. The default of 128 serves every size.
 */
#ifndef BOARD_LINES_WORD_H
#define BOARD_LINES_WORD_H

#include "board/bits/bits.h"
#include "board/lines/grid.h"

#ifndef LINES_WORD_BITS
#define LINES_WORD_BITS 128
#endif

#if LINES_WORD_BITS == 64
typedef uint64_t lines_word;
#else
typedef uint128 lines_word;
#endif

typedef struct {
    lines_word side[2]; /* by board_side */
    uint8_t stones;
    bool o_first; /* as in lines_grid */
} lines_bitboard;

static inline lines_word word_bit(int bit)
{
    return (lines_word)1 << bit;
}

/* The bits that begin a run of k set bits, each `step` above the last. */
static inline lines_word word_runs(lines_word bits, int step, int k)
{
    int length = 1;
    for (; 2 * length <= k; length *= 2) {
        bits &= bits >> length * step;
    }
    return bits & bits >> (k - length) * step;
}

static inline board_side bitboard_to_move(const lines_bitboard *p)
{
    return (board_side)(p->stones & 1);
}

static inline lines_word bitboard_occupied(const lines_bitboard *p)
{
    return p->side[SIDE_FIRST] | p->side[SIDE_SECOND];
}

/* Whether the sides are apart, lie within `all`, and have moved in turn. */
static inline bool bitboard_is_sound(const lines_bitboard *p, lines_word all)
{
    return (p->side[SIDE_FIRST] & p->side[SIDE_SECOND]) == 0 &&
           (bitboard_occupied(p) & ~all) == 0 &&
           bits_count(p->side[SIDE_FIRST]) == (p->stones + 1) / 2 &&
           bits_count(p->side[SIDE_SECOND]) == p->stones / 2;
}

static inline lines_mark bitboard_get(const lines_bitboard *p, int bit)
{
    return (lines_mark)((p->side[SIDE_FIRST] >> bit & 1) | (p->side[SIDE_SECOND] >> bit & 1) << 1);
}

/* Puts a side's mark on an empty cell. */
static inline void bitboard_set(lines_bitboard *p, int bit, board_side side)
{
    p->side[side] |= word_bit(bit);
    p->stones++;
}

/* Empties an occupied cell. */
static inline void bitboard_clear(lines_bitboard *p, int bit)
{
    p->side[SIDE_FIRST] &= ~word_bit(bit);
    p->side[SIDE_SECOND] &= ~word_bit(bit);
    p->stones--;
}

static inline board_side bitboard_ops_to_move(const board *b, const void *position)
{
    (void)b;
    return bitboard_to_move(position);
}

#endif
