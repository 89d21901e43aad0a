/* Rules and tori as Life files write them: B36/S23, 23/36, B3/S23:T72,48. */
#ifndef BOARD_LIFE_RULE_H
#define BOARD_LIFE_RULE_H

#include "board/life/life.h"

enum { LIFE_RULE_TEXT = sizeof "B012345678/S012345678:T1000000000,1000000000" };

/* Reads digits and advances past them. A number above LIFE_MAX_SIDE reads as one more than that. */
bool life_read_number(const char **cursor, int64_t *number);

/* Each reads all of `length` bytes. One that is not supported is refused by its name. */
bool life_read_rule(const char *text, size_t length, life_rule *rule, board_reading *reading);
/* Golly's name for a bounded grid, which follows a rule's colon. */
bool life_read_grid(const char *text, size_t length, life_torus *torus, board_reading *reading);

/* Reads "72x48", "72,48" or "72", and advances past it. False unless the sides are in range. */
bool life_read_torus(const char **cursor, life_torus *torus);

/* The rule, and the torus if there is one. */
void life_write_space(life_space space, char text[LIFE_RULE_TEXT]);

#endif
