/* How a bitboard turns a random number into one of its points. */
#ifndef BOARD_GO_SELECT_H
#define BOARD_GO_SELECT_H

#include "board/bits/bits.h"

#ifdef CPU_COMPILING_V3
#include <immintrin.h>
#endif

/* The index of the nth set bit, counting from 0; there must be one. */
static inline int select_bit(uint64_t bits, int n)
{
#ifdef CPU_COMPILING_V3
    return bits_lowest64(_pdep_u64((uint64_t)1 << n, bits));
#else
    for (; n > 0; n--) {
        bits &= bits - 1;
    }
    return bits_lowest64(bits);
#endif
}

#endif
