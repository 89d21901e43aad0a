/* The cells of a Life file, which follow its comments and its header. */
#ifndef BOARD_LIFE_CELLS_H
#define BOARD_LIFE_CELLS_H

#include "board/life/world.h"

typedef enum { LIFE_PLAINTEXT, LIFE_RLE, LIFE_105, LIFE_106 } life_format;

/* A file that has been checked. It points into the file's text. */
typedef struct {
    life_space space;
    int64_t x, y; /* of its top left corner; in Life 1.0x, of its origin */
    int64_t generation;
    life_format format;
    bool has_history; /* its rule is such as LifeHistory, whose states also tell of the past */
    const char *text, *cells;
} life_pattern;

/* Visits the live cells, counted from there. False on a fault, or if told to stop. */
bool life_read_cells(const life_pattern *pattern, life_visitor *visit, void *context,
                     board_reading *reading);

/* Reads a number with any sign, within LIFE_MAX_SIDE of 0. */
bool life_read_coordinate(const char **cursor, int64_t *coordinate);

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
