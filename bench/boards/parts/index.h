/* A move that is the index of its cell. */
#ifndef BENCH_BOARDS_PARTS_INDEX_H
#define BENCH_BOARDS_PARTS_INDEX_H

#include "bench/boards/parts/contract.h"

struct square_move {
    uint8_t cell;
};

static inline square_move index_move_at(square_place place)
{
    return (square_move){(uint8_t)square_cell(place)};
}

static inline square_place index_place_of(square_move move)
{
    return square_place_of(move.cell);
}

/* Writes every cell, and steps past the empty ones only, so there is no branch to mispredict. */
static inline int index_moves(const uint8_t cells[CELLS], square_move moves[CELLS])
{
    size_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        moves[count].cell = (uint8_t)cell;
        count += cells[cell] == MARK_EMPTY;
    }
    return (int)count;
}

#endif
