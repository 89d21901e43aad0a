/* A table of CSV or TSV: where it starts, and its rows. */
#ifndef CLI_INPUT_TABLE_H
#define CLI_INPUT_TABLE_H

#include "cli/input/columns.h"
#include "cli/input/queue.h"

typedef struct {
    bool begun;     /* every further line is a row */
    bool named;     /* a header has named the positions' column, even as the only one */
    bool ambiguous; /* a line could have been read in two ways, so no later one decides */
    long names;     /* the number of a line of names that may be a header, or 0 */
    char separator;
    column_reader columns;
} table_reader;

/* Whether the line is a header. One of unknown names needs its `number`, and a row that fits it. */
bool table_read_header(table_reader *table, const cli_source *source, const char *line,
                       long number);
/* Whether a line that is waiting names the positions' column. */
bool table_header_follows(table_reader *table, const cli_source *source, line_queue *queue);
/* These begin the table if this line is its first row: under such names, or under nothing. */
bool table_begin_under_names(table_reader *table, const cli_source *source, const char *line);
bool table_begin_bare(table_reader *table, const cli_source *source, const char *line,
                      bool whole /* it reads as one position too */);

/* Takes the row that the queue starts with, whose first line is in `line`. Returns its size. */
size_t table_take_row(table_reader *table, cli_source *source, line_queue *queue, char *line,
                      source_item *item);

#endif
