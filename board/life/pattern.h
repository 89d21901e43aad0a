/* Life files: RLE with Golly's extensions, plaintext, and Life 1.05 and 1.06. */
#ifndef BOARD_LIFE_PATTERN_H
#define BOARD_LIFE_PATTERN_H

#include "board/life/cells.h"

/*
 * Checks a whole file, and allocates nothing. `rule` and `torus` are NULL, or replace the file's.
 * An error names the line where there is one. A file that may be cut short gets a warning.
 */
bool life_read_pattern(life_pattern *pattern, const char *text, const life_rule *rule,
                       const life_torus *torus, board_reading *reading);

/* A world that holds the pattern, or NULL when memory runs out. */
life_world *life_place_pattern(const life_pattern *pattern, const life_board *representation,
                               size_t memory);

#endif
