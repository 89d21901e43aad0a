/* What a cell of a table, or a whole line, holds: a position, a side, a score or a result. */
#ifndef CLI_INPUT_VALUES_H
#define CLI_INPUT_VALUES_H

#include "cli/input/source_state.h"

typedef enum {
    VALUE_OTHER,
    VALUE_FLAWED, /* it starts with two legal moves, or is made of marks, but is no position */
    VALUE_SLIGHT, /* one move or two digits, as a label or a score may be too */
    VALUE_MOVES,
    VALUE_BOARD,
} value_kind;

value_kind value_probe(const cli_source *source, const char *text);
int value_empties(const bitsolve_position *position);
/* Whether this is a whole number that the game has as a score. */
bool value_read_score(const cli_source *source, const char *text, int *score);

/* In a cell, "4 4" is two moves, and not a move and its score. This puts commas between. */
void value_join_digits(char *text);

/* Each of the rest makes the item an error if the value can't be read or believed. */

/* A spreadsheet takes moves for a number: 4453.0, 4.453E+03. This turns them back, in place. */
void value_undo_number(cli_source *source, char *text, source_item *item);
/* Whether `turn` is no side, but the number of the position's last move or of its next. */
bool value_counts_turns(cli_source *source, const char *text, const char *turn, source_item *item);
/* Adds the side to a board in `text`, which has room for it, or checks it against the position. */
void value_take_side(cli_source *source, char *text, const char *side, source_item *item);
void value_take_score(cli_source *source, const char *score, source_item *item);
void value_take_result(cli_source *source, const char *result, source_item *item);
void value_take_plies(cli_source *source, const char *plies, source_item *item);

#endif
