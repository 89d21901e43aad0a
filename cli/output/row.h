/*
 * One row of JSON or CSV, written field by field. There may be billions of them, and a tree of JSON
 * values for each would cost several times as much as solving a late position.
 *
 * In CSV the fields come in the order of out->columns. One that is no column is left out, and a
 * column that is null or not given is empty. A list is its items with spaces between, and an object
 * its values with = between; these are the program's own words and numbers, and so are not quoted.
 */
#ifndef CLI_OUTPUT_ROW_H
#define CLI_OUTPUT_ROW_H

#include "cli/output/output.h"

enum { ROW_MOST_DEPTH = 4 };

typedef struct {
    cli_output *out;
    size_t start; /* of the row in out->bytes */
    /* The row itself, and the lists and objects that are open in it. */
    int depth;
    struct {
        bool is_list, has_items;
    } levels[ROW_MOST_DEPTH];
    /* For CSV: the columns still to come, and whether the field at hand is left out. */
    const char *columns;
    bool hidden;
} cli_row;

/* Nothing else may be written to `out` until the row ends. A failure is recorded there. */
void row_begin(cli_row *row, cli_output *out);
bool row_end(cli_row *row);
/* Instead of row_end: takes back the whole row. */
void row_abandon(cli_row *row);

/* `name` is NULL for an item of a list. In a row of CSV, NULL means the next column. */
void row_null(cli_row *row, const char *name);
void row_boolean(cli_row *row, const char *name, bool value);
/* Any text: it is made printable, and safe to open in a spreadsheet. NULL gives null. */
void row_text(cli_row *row, const char *name, const char *text);
void row_integer(cli_row *row, const char *name, int64_t number);
/* Null unless it is known. */
void row_integer_if(cli_row *row, const char *name, bool known, int64_t number);
/* A number that is already text, such as one too wide for 64 bits. */
void row_digits(cli_row *row, const char *name, const char *digits);
/* To 12 digits, and never like an integer: 2.0. */
void row_real(cli_row *row, const char *name, double number);
/* To the microsecond. */
void row_seconds(cli_row *row, const char *name, double seconds);
/* A list of the words in this text, such as moves. NULL gives null. */
void row_words(cli_row *row, const char *name, const char *text);

/* The fields that follow belong to it, until row_close. */
void row_open_list(cli_row *row, const char *name);
void row_open_object(cli_row *row, const char *name);
void row_close(cli_row *row);

/* Where this name is in a header such as "input,line", or NULL. */
const char *row_find_column(const char *columns, const char *name);

/* The fields game, board and to_move. */
void row_position(cli_row *row, const bitsolve_position *position);

#endif
