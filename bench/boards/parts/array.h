/* What only reads a board, for a `struct square` that keeps its marks in `uint8_t cells[CELLS]`. */
#ifndef BENCH_BOARDS_PARTS_ARRAY_H
#define BENCH_BOARDS_PARTS_ARRAY_H

#include "bench/boards/parts/cells.h"
#include "bench/boards/parts/index.h"

static inline square_mark array_get(const square *b, square_place place)
{
    return (square_mark)b->cells[square_cell(place)];
}

static inline int array_moves(const square *b, square_move moves[CELLS])
{
    return index_moves(b->cells, moves);
}

static inline square_key array_key(const square *b)
{
    return cells_key(b->cells);
}

static inline void array_images(const square_tables *tables, const square *b,
                                square_key keys[SYMMETRIES])
{
    weights_sum(tables, b->cells, keys);
}

#define ARRAY_READING_OPS                                                                          \
    .tables_size = sizeof(square_tables), .prepare = weights_prepare, .move_at = index_move_at,    \
    .place_of = index_place_of, .get = array_get, .moves = array_moves, .key = array_key,          \
    .images = array_images

#endif
