/* A flat array that counts each player's marks in each line as they are played. */
#include "bench/boards/parts/counters.h"

struct square {
    uint8_t cells[CELLS];
    square_counters counters;
};

#include "bench/boards/parts/array.h"

static inline void set(square *b, square_place place, square_mark mark)
{
    counters_add(&b->counters, place, counters_unit(mark) - counters_unit(array_get(b, place)));
    b->cells[square_cell(place)] = (uint8_t)mark;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = (uint8_t)mark;
    counters_add(&b->counters, index_place_of(move), counters_unit(mark));
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = MARK_EMPTY;
    counters_add(&b->counters, index_place_of(move), -counters_unit(mark));
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return counters_have_line(&b->counters, mark);
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    return counters_made_line(&b->counters, index_place_of(move), mark);
}

static inline void count_patterns(const square_tables *tables, const square *b, square_mark last,
                                  square_patterns *patterns)
{
    (void)tables;
    counters_patterns(&b->counters, last, patterns);
}

static const square_ops square_board = {
    .summary = "a flat array with running counters for each line",
    ARRAY_READING_OPS,
    .set = set,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .made_line = made_line,
    .patterns = count_patterns,
};
