/*
 * What the arrays that keep their key and their moves up to date share. Their `struct square` has
 * `cells`, `key` and a `count` of the open cells, and they define unlist_cell and relist_cell.
 */
#ifndef BENCH_BOARDS_PARTS_KEPT_H
#define BENCH_BOARDS_PARTS_KEPT_H

#include "bench/boards/parts/cells.h"
#include "bench/boards/parts/index.h"

static inline square_key kept_bit(square_move move, square_mark mark)
{
    uint64_t bit = (uint64_t)1 << move.cell;
    return square_join((square_word)(bit & square_if(mark, MARK_FIRST)),
                       (square_word)(bit & square_if(mark, MARK_SECOND)));
}

static inline void kept_play(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = (uint8_t)mark;
    b->key ^= kept_bit(move, mark);
    b->count--;
    unlist_cell(b, move.cell);
}

static inline void kept_undo(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = MARK_EMPTY;
    b->key ^= kept_bit(move, mark);
    b->count++;
    relist_cell(b, move.cell);
}

static inline bool kept_has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return cells_have_line(b->cells, mark);
}

static inline bool kept_made_line(const square *b, square_move move, square_mark mark)
{
    return cells_made_line(b->cells, index_place_of(move), mark);
}

static inline int kept_count(const square *b)
{
    return b->count;
}

static inline square_key kept_key(const square *b)
{
    return b->key;
}

#define KEPT_OPS                                                                                   \
    .move_at = index_move_at, .place_of = index_place_of, .play = kept_play, .undo = kept_undo,    \
    .has_line = kept_has_line, .made_line = kept_made_line, .move_count = kept_count,              \
    .key = kept_key

#endif
