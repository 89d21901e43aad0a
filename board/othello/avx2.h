/*
 * Moves and flips on the bitboard with AVX2: the methods of scalar.h, with one line in each of a
 * vector's four lanes. Only for code that is compiled for x86-64-v3.
 */
#ifndef BOARD_OTHELLO_AVX2_H
#define BOARD_OTHELLO_AVX2_H

#include <immintrin.h>

#include "board/othello/bitboard.h"

typedef othello_set othello_lanes __attribute__((vector_size(32), may_alias));

#define OTHELLO_LANE_STEPS ((othello_lanes){1, 8, 9, 7})

static inline othello_lanes othello_spread(othello_set set)
{
    return (othello_lanes){set, set, set, set};
}

static inline othello_set othello_unite(othello_lanes lanes)
{
    __m128i halves =
        _mm256_castsi256_si128((__m256i)lanes) | _mm256_extracti128_si256((__m256i)lanes, 1);
    return (othello_set)_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
}

static inline othello_set othello_moves_avx2(const othello_tables *tables, othello_discs discs)
{
    const othello_lanes step = OTHELLO_LANE_STEPS;
    const othello_lanes unwrapped = {OTHELLO_INNER_COLUMNS, ~(othello_set)0, OTHELLO_INNER_COLUMNS,
                                     OTHELLO_INNER_COLUMNS};
    othello_lanes mover = othello_spread(discs.mover);
    othello_lanes crossable = othello_spread(discs.opponent) & unwrapped;
    othello_lanes pairs = crossable & crossable << step;
    othello_lanes up = crossable & mover << step;
    othello_lanes down = crossable & mover >> step;
    up |= crossable & up << step;
    down |= crossable & down >> step;
    for (int twice = 0; twice < 2; twice++) {
        up |= pairs & up << 2 * step;
        down |= pairs >> step & down >> 2 * step;
    }
    return othello_unite(up << step | down >> step) & othello_empties(tables, discs);
}

/* The discs that a move on this empty square turns over: none if it is not legal. */
static inline othello_set othello_flips_avx2(const othello_tables *tables, othello_discs discs,
                                             int square)
{
    const othello_lanes step = OTHELLO_LANE_STEPS;
    othello_lanes higher = *(const othello_lanes *)tables->rays[square].higher;
    othello_lanes lower = *(const othello_lanes *)tables->rays[square].lower;
    othello_lanes mover = othello_spread(discs.mover);
    othello_lanes opponent = othello_spread(discs.opponent);

    othello_lanes stops = higher & ~opponent;
    othello_lanes reach = (stops ^ (stops - 1)) & higher; /* the run and the square that ends it */
    othello_lanes flips = reach & opponent & ~(othello_lanes)((reach & mover) == 0);

    /* AVX2 cannot find a highest bit, so each stop is smeared over the rest of its ray. */
    stops = lower & ~opponent;
    othello_lanes beyond = stops | stops >> step;
    beyond |= beyond >> 2 * step;
    beyond |= beyond >> 4 * step;
    othello_lanes anchor = stops & mover & ~(beyond >> step);
    flips |= lower & ~beyond & ~(othello_lanes)(anchor == 0);
    return othello_unite(flips);
}

#endif
