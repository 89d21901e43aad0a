/*
 * Which column of a table, or key of a JSON object, holds what. A column is used because of its
 * heading or --column, or because it is the only one that can hold positions.
 */
#ifndef CLI_INPUT_COLUMNS_H
#define CLI_INPUT_COLUMNS_H

#include "cli/input/heading.h"
#include "cli/input/source_state.h"

typedef struct {
    field_list headings, row; /* without a header there are no headings */
    column_role roles[MOST_COLUMNS];
    int of[COLUMN_NUMBERING]; /* the column that has each role */
    int span;                 /* the position's columns: 1, or one for each cell; 0 until settled */
    int width;                /* the most columns that a row may have */
    bool noted;
    char text[FOLDED_LINE + 2 * MOST_COLUMNS], move[TEXT_MESSAGE];
} column_reader;

/* Gives the columns their roles by the headings. True if one of those names the position's. */
bool columns_read_headings(column_reader *reader, const cli_source *source);
/* The one column of the row that can hold positions, or NO_COLUMN or SEVERAL_COLUMNS. */
int columns_find(column_reader *reader, const cli_source *source);

/* Fills in the item from the row. Two candidates for a role are reported, and end the reading. */
void columns_take_row(column_reader *reader, cli_source *source, source_item *item);

#endif
