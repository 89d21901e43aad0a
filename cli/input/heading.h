/* What the words above a file's positions say: its titles, and the headings of its columns. */
#ifndef CLI_INPUT_HEADING_H
#define CLI_INPUT_HEADING_H

#include "cli/input/fields.h"

typedef enum {
    COLUMN_POSITION,
    COLUMN_SIDE,
    COLUMN_SCORE,
    COLUMN_RESULT,
    COLUMN_PLIES,
    COLUMN_MOVE,
    COLUMN_NUMBERING,
    COLUMN_OTHER,
} column_role;

/* Of two headings with one role, that of the lower rank has it. `rank` may be NULL. */
column_role heading_role(const char *heading, int *rank);

/* Whether two headings are the same but for case, spaces and punctuation. */
bool heading_equals(const char *one, const char *other);
/* Whether it equals one of these names, which have spaces between them. */
bool heading_is_among(const char *heading, const char *names);

/* Whether this is a name or a phrase, such as no notation has. */
bool heading_is_wordy(const char *text);
/* Whether these are all names, for a table of a game with so many cells. */
bool heading_is_header(const field_list *fields, int cells);
/* Whether it starts with a capitalised word or a heading, or speaks of positions or the like. */
bool heading_is_title(const char *line);

#endif
