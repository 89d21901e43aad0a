/* How the array boards make all symmetric keys in one sweep: by adding up a table's rows. */
#ifndef BENCH_BOARDS_PARTS_WEIGHTS_H
#define BENCH_BOARDS_PARTS_WEIGHTS_H

#include "bench/boards/parts/square.h"

/* Compilers do not put 128-bit keys in vector registers unless they are told. */
#ifdef __AVX2__
typedef uint64_t weights_vector __attribute__((vector_size(32)));
#else
typedef uint64_t weights_vector __attribute__((vector_size(16)));
#endif

typedef union {
    square_key under[SYMMETRIES];
    weights_vector vectors[SYMMETRIES * sizeof(square_key) / sizeof(weights_vector)];
} square_weight;

struct square_tables {
    square_weight weights[CELLS][MARKS];
};

static inline void weights_prepare(square_tables *tables)
{
    for (int cell = 0; cell < CELLS; cell++) {
        for (int s = 0; s < SYMMETRIES; s++) {
            square_word bit = (square_word)((uint64_t)1 << square_image(cell, s));
            tables->weights[cell][MARK_FIRST].under[s] = square_join(bit, 0);
            tables->weights[cell][MARK_SECOND].under[s] = square_join(0, bit);
        }
    }
}

static inline void weights_sum(const square_tables *tables, const uint8_t cells[CELLS],
                               square_key keys[SYMMETRIES])
{
    enum { VECTORS = sizeof(square_weight) / sizeof(weights_vector) };
    weights_vector sum[VECTORS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        for (int i = 0; i < VECTORS; i++) {
            sum[i] |= tables->weights[cell][cells[cell]].vectors[i];
        }
    }
    for (int i = 0; i < VECTORS; i++) {
        weights_vector part = sum[i];
        __builtin_memcpy((char *)keys + i * sizeof part, &part, sizeof part);
    }
}

#endif
