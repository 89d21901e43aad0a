/* The cells of a Life file, which follow its comments and its header. */
#ifndef BOARD_LIFE_CELLS_H
#define BOARD_LIFE_CELLS_H

#include "board/life/world.h"

/* A file that has been checked. It points into the file's text. */
typedef struct {
    life_space space;
    int64_t x, y; /* of its top left corner */
    bool is_rle;
    const char *text, *cells;
} life_pattern;

/* Visits the live cells, from the top left corner. False on a fault, or if told to stop. */
bool life_read_cells(const life_pattern *pattern, life_visitor *visit, void *context,
                     board_reading *reading);

/* Puts the line number of this place before reading->error, and returns false. */
bool life_fail_at(const life_pattern *pattern, const char *place, board_reading *reading);

static inline const char *life_line_end(const char *at)
{
    while (*at != '\n' && *at != '\0') {
        at++;
    }
    return at;
}

#endif
