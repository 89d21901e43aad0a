/*
 * The line games (m,n,k and Connect Four) as a plain grid of marks. It is their set-up, which the
 * notation reads and writes, and the storage of their array boards.
 *
 * Cell row * width + column is in that row from the top and that column from the left.
 */
#ifndef BOARD_LINES_GRID_H
#define BOARD_LINES_GRID_H

#include "board/board.h"

enum { LINES_MAX_CELLS = 128 };
enum { LINES_MISERE = 1 }; /* a board_shape's variant: whoever makes a line loses */

/* A side's mark is the side + 1. */
typedef enum { MARK_EMPTY, MARK_FIRST, MARK_SECOND } lines_mark;

typedef struct {
    uint8_t cells[LINES_MAX_CELLS]; /* lines_mark */
    uint8_t stones;
    bool o_first; /* the first mover is drawn as O; the rules never look at this */
} lines_grid;

static inline int lines_cells(const board_shape *shape)
{
    return shape->width * shape->height;
}

static inline lines_mark grid_get(const lines_grid *grid, int cell)
{
    return (lines_mark)grid->cells[cell];
}

/* Puts a side's mark on an empty cell. */
static inline void grid_set(lines_grid *grid, int cell, board_side side)
{
    grid->cells[cell] = (uint8_t)(side + 1);
    grid->stones++;
}

/* Empties an occupied cell. */
static inline void grid_clear(lines_grid *grid, int cell)
{
    grid->cells[cell] = MARK_EMPTY;
    grid->stones--;
}

static inline board_side grid_to_move(const lines_grid *grid)
{
    return (board_side)(grid->stones % 2);
}

/* Whether the mark on this occupied cell is one of K or more in a row. */
bool grid_line_through(const board_shape *shape, const lines_grid *grid, int cell);

bool grid_has_line(const board_shape *shape, const lines_grid *grid, board_side side);

board_verdict grid_judge(const board_shape *shape, const lines_grid *grid);

/* The board_ops of any position that begins with a lines_grid. */
void grid_ops_store(const board *b, const void *position, void *setup);
board_side grid_ops_to_move(const board *b, const void *position);
board_verdict grid_ops_judge(const board *b, const void *position);

#endif
