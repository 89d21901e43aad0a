/* The evaluation's arithmetic, on all the lanes of a row at once. Each form gives the same. */
#ifndef SOLVER_GAMES_OTHELLO_LANES_H
#define SOLVER_GAMES_OTHELLO_LANES_H

#if defined __SSE2__
#include <immintrin.h>
#elif defined __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "solver/games/othello/kernels.h"

typedef int8_t othello_bytes __attribute__((vector_size(OTHELLO_LANES), may_alias));

OTHELLO_INLINE othello_bytes othello_bytes_at(const int8_t *row)
{
    return *(const othello_bytes *)(const void *)row;
}

/* A sum past a byte's range stays at the end of it. */
OTHELLO_INLINE othello_bytes othello_bytes_add(othello_bytes a, othello_bytes b)
{
#if defined __SSE2__
    return (othello_bytes)_mm_adds_epi8((__m128i)a, (__m128i)b);
#elif defined __wasm_simd128__
    return (othello_bytes)wasm_i8x16_add_sat((v128_t)a, (v128_t)b);
#else
    typedef uint8_t wrapping __attribute__((vector_size(OTHELLO_LANES)));
    othello_bytes sum = (othello_bytes)((wrapping)a + (wrapping)b);
    othello_bytes wrapped = ((sum ^ a) & (sum ^ b)) < 0;
    return (sum & ~wrapped) | (((a < 0) ^ INT8_MAX) & wrapped);
#endif
}

/* Each output weighs, by lane, half the total of the squares of the positive sums. */
#ifdef CPU_COMPILING_V3

OTHELLO_INLINE void othello_weigh_squares(const othello_bytes sums[OTHELLO_ROTATIONS],
                                          const othello_stage *stage, int *outputs)
{
    __m256i squares = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        __m256i live = _mm256_cvtepu8_epi16(_mm_max_epi8((__m128i)sums[r], _mm_setzero_si128()));
        squares = _mm256_add_epi16(squares, _mm256_mullo_epi16(live, live));
    }
    __m256i lanes = _mm256_srli_epi16(squares, 1);
    __m256i both = _mm256_hadd_epi32(
        _mm256_madd_epi16(lanes, _mm256_loadu_si256((const void *)stage->output[OTHELLO_SCORE])),
        _mm256_madd_epi16(lanes, _mm256_loadu_si256((const void *)stage->output[OTHELLO_WORK])));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    half = _mm_add_epi32(half, _mm_srli_epi64(half, 32));
    outputs[OTHELLO_SCORE] = _mm_cvtsi128_si32(half);
    outputs[OTHELLO_WORK] = _mm_extract_epi32(half, 2);
}

#else

static inline void othello_weigh_squares(const othello_bytes sums[OTHELLO_ROTATIONS],
                                         const othello_stage *stage, int *outputs)
{
    typedef uint16_t words __attribute__((vector_size(2 * OTHELLO_LANES)));
    words squares = {0};
    for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
        words live = __builtin_convertvector(sums[r] & (sums[r] > 0), words);
        squares += live * live;
    }
    squares >>= 1;
    for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
        outputs[output] = 0;
        for (int i = 0; i < OTHELLO_LANES; i++) {
            outputs[output] += (int16_t)squares[i] * stage->output[output][i];
        }
    }
}

#endif

#endif
