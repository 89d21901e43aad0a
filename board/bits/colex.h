/*
 * Numbering the words that have a given number of ones, in rising order. The word whose ones are at
 * bits b1 < b2 < ... has rank C(b1, 1) + C(b2, 2) + ..., whatever its length:
 *
 *     rank    0     1     2     3     4     5
 *     word  0011  0101  0110  1001  1010  1100
 */
#ifndef BOARD_BITS_COLEX_H
#define BOARD_BITS_COLEX_H

#include "board/bits/bits.h"

enum { COLEX_BITS = 64 };

/* choose[n][k] is C(n, k). */
typedef struct {
    uint64_t choose[COLEX_BITS + 1][COLEX_BITS + 1];
} colex_table;

/* Fills in a zeroed table. */
static inline void colex_prepare(colex_table *colex)
{
    for (int n = 0; n <= COLEX_BITS; n++) {
        colex->choose[n][0] = 1;
        for (int k = 1; k <= n; k++) {
            colex->choose[n][k] = colex->choose[n - 1][k - 1] + colex->choose[n - 1][k];
        }
    }
}

/* The rank of the least word that is made of these bits and `below` more ones under them. */
static inline uint64_t colex_rank(const colex_table *colex, uint64_t bits, int below)
{
    uint64_t rank = 0;
    for (; bits != 0; bits &= bits - 1) {
        rank += colex->choose[bits_lowest(bits)][++below];
    }
    return rank;
}

static inline uint64_t colex_unrank(const colex_table *colex, uint64_t rank, int length, int ones)
{
    uint64_t word = 0;
    while (length-- > 0) {
        uint64_t without = colex->choose[length][ones];
        uint64_t set = rank >= without;
        word = word << 1 | set;
        rank -= without & -set;
        ones -= (int)set;
    }
    return word;
}

/*
 * The bits of `word` that `mask` selects, moved together at the low end. A hot file that calls this
 * or the next is chosen by cpu_for_pext.
 */
static inline uint64_t colex_squeeze(uint64_t word, uint64_t mask)
{
#ifdef __BMI2__
    return __builtin_ia32_pext_di(word, mask);
#else
    uint64_t squeezed = 0;
    for (int bit = 0; mask != 0; mask &= mask - 1) {
        squeezed |= (word >> bits_lowest(mask) & 1) << bit++;
    }
    return squeezed;
#endif
}

/* The reverse: the low bits of `word`, moved out to the places in `mask`. */
static inline uint64_t colex_spread(uint64_t word, uint64_t mask)
{
#ifdef __BMI2__
    return __builtin_ia32_pdep_di(word, mask);
#else
    uint64_t spread = 0;
    for (; mask != 0; mask &= mask - 1, word >>= 1) {
        spread |= mask & -mask & -(word & 1);
    }
    return spread;
#endif
}

#endif
