/*
 * One row of JSON or CSV, written field by field. Building a json_t for each answer and dumping it
 * would cost several times as much as solving a late position, so plain values go straight out.
 */
#ifndef CLI_OUTPUT_ROW_H
#define CLI_OUTPUT_ROW_H

#include "cli/output/output.h"

enum { ROW_MOST_COLUMNS = 48 };

typedef struct {
    cli_output *out;
    int count; /* of the fields so far */

    /* For CSV, whose fields wait for their turn: the next column expected, and where each is. */
    const char *next_column;
    int next_index;
    cli_output values;
    struct {
        uint32_t start, end;
    } spans[ROW_MOST_COLUMNS];
} cli_row;

/* In CSV a field that is not among out->columns is left out. A failure is recorded in `out`. */
void row_begin(cli_row *row, cli_output *out);
bool row_end(cli_row *row);
/* Instead of row_end. What was written is left for the caller to discard. */
void row_abandon(cli_row *row);

void row_null(cli_row *row, const char *name);
/* Any text: it is made printable. NULL gives null. */
void row_text(cli_row *row, const char *name, const char *text);
void row_integer(cli_row *row, const char *name, int64_t number);
/* To the microsecond. */
void row_seconds(cli_row *row, const char *name, double seconds);
/* These two release the value. NULL counts as a lack of memory. */
void row_json(cli_row *row, const char *name, json_t *value);
void row_fields(cli_row *row, json_t *object);

#endif
