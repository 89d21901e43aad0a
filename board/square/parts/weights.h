/* How the array boards make all symmetric keys in one sweep: by adding up a table's rows. */
#ifndef BOARD_SQUARE_PARTS_WEIGHTS_H
#define BOARD_SQUARE_PARTS_WEIGHTS_H

#include "board/square/square.h"

typedef struct {
    square_key under[SYMMETRIES];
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
    /* As plain 32-bit lanes, which compilers put in vector registers whatever the key's width. */
    enum { LANES = sizeof(square_weight) / sizeof(uint32_t) };
    uint32_t sum[LANES] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        const char *weight = (const char *)&tables->weights[cell][cells[cell]];
        for (int lane = 0; lane < LANES; lane++) {
            uint32_t part;
            __builtin_memcpy(&part, weight + lane * sizeof part, sizeof part);
            sum[lane] |= part;
        }
    }
    __builtin_memcpy(keys, sum, sizeof sum);
}

#endif
