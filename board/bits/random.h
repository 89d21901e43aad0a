/* Seeded random numbers (the SplitMix64 generator): the same sequence on every machine. */
#ifndef BOARD_BITS_RANDOM_H
#define BOARD_BITS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#include "board/bits/bits.h"

/* Any seed will do: `random_state random = {seed};`. */
typedef struct {
    uint64_t counter;
} random_state;

static inline uint64_t random_next(random_state *random)
{
    uint64_t bits = random->counter += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* A number from 0 to bound - 1. The bias is below bound / 2^64. */
static inline uint64_t random_below(random_state *random, uint64_t bound)
{
    return (uint64_t)((uint128)random_next(random) * bound >> 64);
}

/* True with this probability: never for 0, and always for 1. */
static inline bool random_chance(random_state *random, double probability)
{
    return (double)(random_next(random) >> 11) * 0x1p-53 < probability;
}

#endif
