/* Rows of comma-separated values, as in RFC 4180, that are safe to open in a spreadsheet. */
#ifndef CLI_OUTPUT_CSV_H
#define CLI_OUTPUT_CSV_H

#include "cli/output/output.h"

/* Writes a printable field. One that a spreadsheet would run as a formula gets an apostrophe. */
void csv_write_text(cli_output *out, const char *text);
/* Writes a field of numbers and the program's own words, which need no quotes. */
void csv_write_value(cli_output *out, json_t *value);

bool csv_has_column(const char *columns, const char *name);

/* Whether a quoted field goes on after the end of this line. */
bool csv_ends_in_quotes(const char *line, char separator);

/*
 * Splits a line in place, and returns the number of fields, of which the first `most` are stored.
 * Quotes, the spaces around a field and the apostrophe that guards one are taken off.
 */
int csv_split(char *line, char separator, char **fields, int most);

#endif
