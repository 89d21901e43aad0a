/* Telling the words above a file's positions, its title and its header, from a bad position. */
#ifndef CLI_INPUT_HEADING_H
#define CLI_INPUT_HEADING_H

#include <stdbool.h>

/* What a column holds. Of two that may hold the position, the later in this list does. */
typedef enum {
    COLUMN_OTHER,
    COLUMN_NUMBERING,
    COLUMN_SCORE,
    COLUMN_RESULT,
    COLUMN_SIDE,
    COLUMN_MOVE,
    COLUMN_INPUT,
    COLUMN_MOVES,
    COLUMN_BOARD,
    COLUMN_POSITION,
} column_role;

column_role heading_role(const char *heading);

/* Whether two headings are the same but for case, spaces and punctuation. */
bool heading_equals(const char *one, const char *other);

/* Whether this is a name or a phrase, such as no notation has. */
bool heading_is_wordy(const char *text);

/* Whether these fields, none of which has a known role, could still be a header. */
bool heading_is_header(char *const *fields, int count, int cells);

/*
 * Whether a line that is no position is a title: it starts with a capitalised word, or a heading,
 * or speaks of positions, boards, games or puzzles. Any other is more likely a mistake.
 */
bool heading_is_title(const char *line);

#endif
