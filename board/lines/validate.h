/* Turning a typed board into a position, unless play could not have led to it. */
#ifndef BOARD_LINES_VALIDATE_H
#define BOARD_LINES_VALIDATE_H

#include "board/lines/cells.h"

/*
 * Decides who moved first, and checks the stone counts, the lines and, with gravity, that no stone
 * floats. It does not ask whether the columns could have been filled in turn.
 */
bool grid_validate(const board_shape *shape, const lines_letters *letters, bool gravity,
                   lines_grid *grid, board_reading *reading);

/* "X" or "O". */
static inline const char *grid_side_name(const lines_grid *grid, board_side side)
{
    return (side == SIDE_FIRST) == grid->o_first ? "O" : "X";
}

#endif
