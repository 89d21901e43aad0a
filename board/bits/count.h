/*
 * Other ways to count the set bits of a word, and to find the lowest, for the benchmark to set
 * against those of board/bits/bits.h.
 */
#ifndef BOARD_BITS_COUNT_H
#define BOARD_BITS_COUNT_H

#include "board/bits/bits.h"

/* Hides a value's origin. Compilers know these idioms, and would put the instruction in their
 * place. */
static inline uint64_t count_conceal(uint64_t bits)
{
    __asm__("" : "+r"(bits));
    return bits;
}

static inline int count_by_loop(uint64_t bits)
{
    int count = 0;
    for (; bits != 0; bits = count_conceal(bits >> 1)) {
        count += (int)(bits & 1);
    }
    return count;
}

/* One round for each set bit. */
static inline int count_by_clearing(uint64_t bits)
{
    int count = 0;
    for (; bits != 0; bits = count_conceal(bits & (bits - 1))) {
        count++;
    }
    return count;
}

/* Sums side by side within the word: in fields of 2 bits, then 4, then 8, then all the bytes. */
static inline int count_by_swar(uint64_t bits)
{
    const uint64_t twos = UINT64_MAX / 3, fours = UINT64_MAX / 5, eights = UINT64_MAX / 17;
    const uint64_t each_byte = UINT64_MAX / 255;
    bits = count_conceal(bits - (bits >> 1 & twos));
    bits = (bits & fours) + (bits >> 2 & fours);
    bits = (bits + (bits >> 4)) & eights;
    return (int)(bits * each_byte >> 56);
}

/* 64 KiB, which is more than most first-level caches hold. */
typedef struct {
    uint8_t of[1 << 16];
} count_table;

static inline void count_prepare_table(count_table *table)
{
    table->of[0] = 0;
    for (int bits = 1; bits < 1 << 16; bits++) {
        table->of[bits] = (uint8_t)(table->of[bits >> 1] + (bits & 1));
    }
}

static inline int count_by_table(const count_table *table, uint64_t bits)
{
    return table->of[bits & 0xffff] + table->of[bits >> 16 & 0xffff] +
           table->of[bits >> 32 & 0xffff] + table->of[bits >> 48];
}

/* The index of the lowest set bit, as the number of bits below it. There must be one. */
static inline int count_below_lowest(uint64_t bits)
{
    return bits_count64(count_conceal(bits & -bits) - 1);
}

#endif
