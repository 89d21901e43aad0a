/* A flat array of marks, row after row. */
#include "bench/boards/parts/square.h"

struct square {
    uint8_t cells[CELLS];
};

#include "bench/boards/parts/array.h"

static inline void set(square *b, square_place place, square_mark mark)
{
    b->cells[square_cell(place)] = (uint8_t)mark;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = (uint8_t)mark;
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    (void)mark;
    b->cells[move.cell] = MARK_EMPTY;
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return cells_have_line(b->cells, mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return cells_made_line(b->cells, index_place_of(move), mark);
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    cells_patterns(b->cells, last, patterns);
}

static const square_ops square_board = {
    .summary = "a flat array",
    ARRAY_READING_OPS,
    .set = set,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .made_line = made_line,
    .patterns = count_patterns,
};
