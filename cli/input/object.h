/* A line of JSON: an object, whose keys are the headings of a table. */
#ifndef CLI_INPUT_OBJECT_H
#define CLI_INPUT_OBJECT_H

#include "cli/input/columns.h"

/* Fills in the item from the line, which it may change. */
void object_read(column_reader *reader, cli_source *source, char *line, source_item *item);

#endif
