/*
 * Connect Four on the solver's plain twin: cells row by row, a size that is given at run time, and
 * a judge that walks along each line until it meets the edge or another mark.
 */
#include "bench/boards/connect4/connect4.h"
#include "bench/boards/parts/index.h"

struct square {
    lines_grid grid;
    uint8_t heights[WIDTH];
};

static const board_shape shape = {.width = WIDTH, .height = HEIGHT, .k = RUN};

static inline void play(square *b, square_move move, square_mark mark)
{
    grid_set(&b->grid, move.cell, (board_side)(mark - MARK_FIRST));
    b->heights[move.cell % WIDTH]++;
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    (void)mark;
    grid_clear(&b->grid, move.cell);
    b->heights[move.cell % WIDTH]--;
}

static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return grid_has_line(&shape, &b->grid, (board_side)(mark - MARK_FIRST));
}

static inline bool made_line(const square *b, square_move move, square_mark mark)
{
    (void)mark;
    return grid_line_through(&shape, &b->grid, move.cell);
}

static inline int list_moves(const square *b, square_move moves[CELLS])
{
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
        if (b->heights[column] < HEIGHT) {
            moves[count++].cell = (uint8_t)((HEIGHT - 1 - b->heights[column]) * WIDTH + column);
        }
    }
    return count;
}

static const square_ops square_board = {
    .summary = "the plain twin: an array of any size, judged by walking along the lines",
    .is_reference = true,
    .move_at = index_move_at,
    .place_of = index_place_of,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .made_line = made_line,
    .moves = list_moves,
};
