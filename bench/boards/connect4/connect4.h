/*
 * Connect Four 7x6 under contract.h. A move is the cell on which the stone lands. `set` writes any
 * cell, and pays no heed to gravity. Symmetry 1 is the mirror, and a key is connect4_key's.
 */
#ifndef BENCH_BOARDS_CONNECT4_CONNECT4_H
#define BENCH_BOARDS_CONNECT4_CONNECT4_H

#include <stdint.h>

enum {
    WIDTH = 7,
    HEIGHT = 6,
    RUN = 4,
    LINES = 69,
    SYMMETRIES = 2,
    STRIDE = HEIGHT + 1, /* from a slot to its neighbour in the next column */
    DIRECTIONS = 4,
};

typedef uint64_t square_key;

#include "bench/boards/parts/contract.h"

/* Slots are numbered as the bits in board/connect4/bitboard.h: up each column, then a spare. */
static inline int slot_of(square_place place)
{
    return place.column * STRIDE + HEIGHT - 1 - place.row;
}

static inline square_place slot_place(unsigned slot)
{
    return (square_place){(uint8_t)(HEIGHT - 1 - slot % STRIDE), (uint8_t)(slot / STRIDE)};
}

/* Up, then across and along each diagonal. */
static inline int slot_step(int direction)
{
    return direction == 0 ? 1 : STRIDE - 2 + direction;
}

/* Lists each line as its first slot and its step. */
static inline void slot_lines(uint8_t firsts[LINES], uint8_t steps[LINES])
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int first = 0; first < WIDTH * STRIDE; first++) {
            int length = 0, slot = first;
            for (; length < RUN && slot < WIDTH * STRIDE && slot % STRIDE != HEIGHT; length++) {
                slot += slot_step(direction);
            }
            if (length == RUN) {
                firsts[count] = (uint8_t)first;
                steps[count++] = (uint8_t)slot_step(direction);
            }
        }
    }
}

#endif
