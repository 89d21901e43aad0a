/* Reading comma-separated values, as in RFC 4180 and as row.h writes them. */
#ifndef CLI_OUTPUT_CSV_H
#define CLI_OUTPUT_CSV_H

#include <stdbool.h>

/* Where this name is in a header such as "input,line", or NULL. */
const char *csv_find_column(const char *columns, const char *name);
bool csv_has_column(const char *columns, const char *name);

/* Whether a quoted field goes on after the end of this line. */
bool csv_ends_in_quotes(const char *line, char separator);

/*
 * Splits a line in place, and returns the number of fields, of which the first `most` are stored.
 * Quotes, the spaces around a field and the apostrophe that guards one are taken off.
 */
int csv_split(char *line, char separator, char **fields, int most);

#endif
