/*
 * A flat array that keeps its key, and its open cells in a sorted list. Every entry is rewritten at
 * each move, by itself or by its neighbour, which takes a few vector instructions and no branch.
 */
#include <string.h>

#include "bench/boards/parts/square.h"

enum { LISTED = (CELLS + 15) / 16 * 16, BEYOND = UINT8_MAX };

struct square {
    uint8_t open[1 + LISTED + 1]; /* a 0, the list, and BEYOND for the rest */
    uint8_t cells[CELLS], count;
    square_key key;
};

static inline void start(square *b)
{
    b->count = CELLS;
    for (int i = 0; i <= LISTED; i++) {
        b->open[1 + i] = (uint8_t)(i < CELLS ? i : BEYOND);
    }
}

static inline void unlist_cell(square *b, uint8_t cell)
{
    uint8_t list[LISTED];
#pragma GCC unroll 1
    for (int i = 0; i < LISTED; i++) {
        uint8_t here = b->open[1 + i], next = b->open[2 + i];
        list[i] = here < cell ? here : next;
    }
    memcpy(b->open + 1, list, sizeof list);
}

static inline void relist_cell(square *b, uint8_t cell)
{
    uint8_t list[LISTED];
#pragma GCC unroll 1
    for (int i = 0; i < LISTED; i++) {
        uint8_t previous = b->open[i], lesser = b->open[1 + i] < cell ? b->open[1 + i] : cell;
        list[i] = previous > lesser ? previous : lesser;
    }
    memcpy(b->open + 1, list, sizeof list);
}

#include "bench/boards/parts/kept.h"

static inline square_move move_after(const square *b, int index, square_move before)
{
    (void)before;
    return (square_move){b->open[1 + index]};
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    memcpy(moves, b->open + 1, CELLS);
    return b->count;
}

static const square_ops square_board = {
    .summary = "a flat array that keeps its key, and its open cells in a sorted list",
    KEPT_OPS,
    .start = start,
    .moves = list_moves,
    .move_after = move_after,
};
