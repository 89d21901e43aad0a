/*
 * Finding the position on a line of a file: the whole line, one column of a CSV or TSV file, or a
 * column for each cell. The header or --column says which; failing that, the first row that holds
 * a position does. The choice then stands, so that a short row can't be read in another way.
 */
#ifndef CLI_INPUT_COLUMNS_H
#define CLI_INPUT_COLUMNS_H

#include "cli/input/heading.h"
#include "cli/input/source_state.h"

/* Columns after these are ignored. */
enum { MOST_COLUMNS = 256 };

/* Room for a line, which may grow as it is made plain. */
enum { COLUMNS_LINE = 2 * INPUT_LONGEST_LINE + 16 };

/* Start from zero. */
typedef struct {
    bool started; /* an item has been given, so titles and headers are over */
    bool settled;
    int first, span; /* the position's columns; a span of 0 is the whole line */

    char separator;
    int width; /* the columns of the header, or else of the row that settled it */
    bool has_header, named;
    column_role roles[MOST_COLUMNS];

    /* The line at hand, split. Empty fields at its end are not counted. */
    int count;
    char *fields[MOST_COLUMNS];
    char split[COLUMNS_LINE], text[COLUMNS_LINE + TEXT_MOVE_ROOM], fault[TEXT_MESSAGE];
} column_reader;

typedef enum { TEXT_NO_POSITION, TEXT_SLIGHT, TEXT_MOVES, TEXT_BOARD } text_kind;

bool columns_is_position(const cli_source *source, const char *text);
/* What this text reads as. TEXT_SLIGHT is one move or two digits, as a label or a score may be. */
text_kind columns_probe(const cli_source *source, const char *text);

/* Splits the line into reader->fields. */
void columns_split(column_reader *reader, const char *line, char separator);
/* Joins these fields with commas, in reader->text. */
const char *columns_join(column_reader *reader, int first, int span);

/* These fill in the item: from the fields, once they are settled, or from a whole line. */
void columns_take_row(column_reader *reader, const cli_source *source, source_item *item);
void columns_take_line(column_reader *reader, const cli_source *source, char *line,
                       source_item *item);

/* Makes the item an error. */
__attribute__((format(printf, 3, 4))) void columns_fault(column_reader *reader, source_item *item,
                                                         const char *format, ...);

/*
 * Reads a line before the columns are settled, and settles them if it can. False if the line is a
 * title or a header, or after reporting and setting source->status.
 */
bool columns_choose(column_reader *reader, cli_source *source, char *line, source_item *item);

#endif
