/* The bit operations that the boards are built from, on 64-bit and 128-bit words. */
#ifndef BOARD_BITS_BITS_H
#define BOARD_BITS_BITS_H

#include <stdint.h>

#include "board/bits/cpu.h"

__extension__ typedef unsigned __int128 uint128;

static inline int bits_count64(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

static inline int bits_count128(uint128 bits)
{
    return bits_count64((uint64_t)bits) + bits_count64((uint64_t)(bits >> 64));
}

/* The index of the lowest set bit; there must be one. */
static inline int bits_lowest64(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int bits_lowest128(uint128 bits)
{
    uint64_t low = (uint64_t)bits;
    return low != 0 ? bits_lowest64(low) : 64 + bits_lowest64((uint64_t)(bits >> 64));
}

static inline uint64_t bits_without(uint64_t bits, int index)
{
    return bits & ~((uint64_t)1 << index);
}

/* The set bit that has n set bits below it, alone in a word; there must be one. */
static inline uint64_t bits_nth64(uint64_t bits, int n)
{
#ifdef __BMI2__
    if (__builtin_expect(cpu_has_quick_pext(), true)) {
        return __builtin_ia32_pdep_di((uint64_t)1 << n, bits);
    }
#endif
    for (; n > 0; n--) {
        bits &= bits - 1;
    }
    return bits & -bits;
}

/* For code that is compiled at both widths. */
#define bits_count(bits) _Generic((bits), uint128 : bits_count128, default : bits_count64)(bits)
#define bits_lowest(bits) _Generic((bits), uint128 : bits_lowest128, default : bits_lowest64)(bits)

/* A word whose lowest `count` bits are set, for a count from 0 to 128. */
static inline uint128 bits_below(int count)
{
    return count >= 128 ? ~(uint128)0 : ((uint128)1 << count) - 1;
}

#endif
