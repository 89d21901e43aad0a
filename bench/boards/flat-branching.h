/*
 * A flat array that is judged in the usual way, leaving a line at the first cell that is not the
 * player's. It does the least work, and its speed depends on the branch predictor.
 */
#include "bench/boards/parts/square.h"

#include "bench/boards/parts/index.h"

struct square {
    uint8_t cells[CELLS];
};

static inline void play(square *b, square_move move, square_mark mark)
{
    b->cells[move.cell] = (uint8_t)mark;
}

static inline bool holds(const square *b, int line, square_mark mark)
{
    for (int i = 0; i < SIDE; i++) {
        if (b->cells[square_line_cell(line, i)] != mark) {
            return false;
        }
    }
    return true;
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
#pragma GCC unroll 18
    for (int line = 0; line < LINES; line++) {
        if (holds(b, line, mark)) {
            return true;
        }
    }
    return false;
}

static const square_ops square_board = {
    .summary = "a flat array whose judge leaves a line at the first wrong cell",
    .move_at = index_move_at,
    .play = play,
    .has_line = has_line,
};
