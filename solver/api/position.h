/* What the library uses of positions beyond the public header. */
#ifndef SOLVER_API_POSITION_H
#define SOLVER_API_POSITION_H

#include <string.h>

#include "solver/search/numbering.h"

/* A copy of a board's position, or zeros for a NULL one. NULL when memory runs out. */
bitsolve_position *position_new(const bitsolve_game *game, const void *state);

/* bitsolve_position_from_cells into room that is there already, for a game with stones. */
bool position_load_cells(const bitsolve_game *game, void *state, const int8_t *cells, int side,
                         board_reading *reading);

/* Copies as much of a list as the caller has room for, and returns its whole length. */
static inline size_t list_give(void *to, size_t room, const void *list, size_t count, size_t each)
{
    if (room > 0) {
        memcpy(to, list, (count < room ? count : room) * each);
    }
    return count;
}

#endif
