/*
 * The dense index of the line games. The board is a row of stacks: Connect Four's columns, or
 * m,n,k's cells as stacks of height 1. A position with n stones is
 *
 *   a pattern     the height of each stack
 *   a colouring   n bits, one for each stone; 1 is the first mover's
 *
 * and its entry is (the pattern's rank) * (the number of colourings) + (the colouring's rank). Both
 * are ranked as numbers; the last stack is a pattern's most significant digit.
 *
 * A colouring's low bits are the cells that lie on fewest lines. Neighbouring entries then differ
 * where it matters least, and often have one score, which makes a file a quarter smaller.
 */
#ifndef SOLVER_GAMES_LINES_INDEX_H
#define SOLVER_GAMES_LINES_INDEX_H

#include "board/bits/colex.h"
#include "board/lines/grid.h"
#include "solver/retrograde/kernel.h"

/* Sets of cells are words laid out as in the game's 64-bit bitboard. */
enum { STACKS_MAX_CELLS = 64, STACKS_MAX_LINES = 4 * STACKS_MAX_CELLS, STACKS_MAX_SYMMETRIES = 8 };

/* A rearrangement of a word's bits, as the image of each value of each of its bytes. */
typedef struct {
    uint64_t bytes[8][256];
} stacks_shuffle;

typedef struct {
    int stacks, height;
    int stride; /* the bits from one stack to the next */
    int cells;
    uint64_t bottom, all; /* the lowest cell of each stack, and every cell */
    bool misere;
    int line_count;
    uint64_t lines[STACKS_MAX_LINES];
    int symmetries;
    uint8_t images[STACKS_MAX_SYMMETRIES][STACKS_MAX_CELLS]; /* of each bit */
    /* fewer[s][n] is the number of patterns of s stacks with fewer than n stones, modulo 2^64. */
    uint64_t fewer[STACKS_MAX_CELLS + 1][STACKS_MAX_CELLS + 2];
    stacks_shuffle sort, unsort; /* to and from the order of cells in a colouring */
    colex_table colex;
} stacks_index;

CPU_DECLARE(index_kernel, stacks_index_kernel);
CPU_DECLARE(retrograde_kernel, stacks_kernel);

static inline int stacks_first_movers(int stones)
{
    return (stones + 1) / 2;
}

static inline uint64_t stacks_colourings(const stacks_index *index, int stones)
{
    return index->colex.choose[stones][stacks_first_movers(stones)];
}

static inline uint64_t stacks_rearrange(const stacks_shuffle *shuffle, uint64_t word)
{
    uint64_t image = 0;
    for (int byte = 0; word != 0; byte++, word >>= 8) {
        image |= shuffle->bytes[byte][word & 0xff];
    }
    return image;
}

/* The colouring in which just these of the occupied cells are 1. */
static inline uint64_t stacks_colouring(const stacks_index *index, uint64_t cells,
                                        uint64_t occupied)
{
    return colex_squeeze(stacks_rearrange(&index->sort, cells),
                         stacks_rearrange(&index->sort, occupied));
}

/* The bit that an occupied cell has in the colouring. */
static inline int stacks_place(const stacks_index *index, uint64_t cell, uint64_t occupied)
{
    return bits_lowest(stacks_colouring(index, cell, occupied));
}

/* The lowest empty cell of each stack that has one. */
static inline uint64_t stacks_playable(const stacks_index *index, uint64_t occupied)
{
    return (index->bottom | occupied << 1) & index->all & ~occupied;
}

static inline int stacks_height(const stacks_index *index, uint64_t occupied, int stack)
{
    return bits_lowest(~(occupied >> stack * index->stride) | (uint64_t)1 << index->height);
}

static inline uint64_t stacks_rank_pattern(const stacks_index *index, uint64_t occupied)
{
    uint64_t rank = 0;
    for (int stack = 0, stones = 0; stack < index->stacks; stack++) {
        /* Were this stack lower, the earlier ones would hold more than they do. */
        rank -= index->fewer[stack][stones + 1];
        stones += stacks_height(index, occupied, stack);
        rank += index->fewer[stack][stones + 1];
    }
    return rank;
}

static inline uint64_t stacks_patterns(const stacks_index *index, int stacks, int stones)
{
    return index->fewer[stacks][stones + 1] - index->fewer[stacks][stones];
}

static inline uint64_t stacks_unrank_pattern(const stacks_index *index, uint64_t rank, int stones)
{
    uint64_t occupied = 0;
    for (int stack = index->stacks - 1; stack >= 0; stack--) {
        uint64_t cell = (uint64_t)1 << stack * index->stride;
        for (; rank >= stacks_patterns(index, stack, stones); cell <<= 1) {
            rank -= stacks_patterns(index, stack, stones--);
            occupied |= cell;
        }
    }
    return occupied;
}

#endif
