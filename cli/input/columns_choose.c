/* Deciding, from the first lines of a file, where its positions are. */
#include <stdlib.h>
#include <string.h>

#include "cli/input/columns.h"
#include "cli/output/text.h"

enum { NO_COLUMN = -1, SEVERAL_COLUMNS = -2, AFTER_CELLS = 2 /* the side, and a label */ };

enum { LARGEST_NUMBER = 1000000 };

static const char separators[] = "\t;,|";

static int count_cells(const cli_source *source)
{
    return bitsolve_game_describe(source->game)->width *
           bitsolve_game_describe(source->game)->height;
}

/* The column that --column gives by its number, or NO_COLUMN. */
static int numbered_column(const cli_source *source)
{
    const char *text = source->options.column;
    if (text == NULL) {
        return NO_COLUMN;
    }
    int number = text_take_number(&text);
    return *text == '\0' ? (number < LARGEST_NUMBER ? number : LARGEST_NUMBER) - 1 : NO_COLUMN;
}

/* The name that --column gives, or NULL. */
static const char *named_column(const cli_source *source)
{
    return numbered_column(source) == NO_COLUMN ? source->options.column : NULL;
}

/* The field that heads the positions, or NO_COLUMN. */
static int find_heading(const column_reader *reader, const char *name)
{
    int found = NO_COLUMN;
    column_role best = COLUMN_INPUT - 1;
    for (int i = 0; i < reader->count; i++) {
        column_role role = name == NULL ? heading_role(reader->fields[i])
                           : heading_equals(reader->fields[i], name) ? COLUMN_POSITION
                                                                     : COLUMN_OTHER;
        if (role > best) {
            best = role;
            found = i;
        }
    }
    return found;
}

static void keep_header(column_reader *reader, char separator, int column)
{
    reader->has_header = reader->count > 1;
    reader->named = column != NO_COLUMN;
    reader->first = column;
    reader->separator = separator;
    reader->width = reader->count;
    memset(reader->roles, 0, sizeof reader->roles);
    for (int i = 0; i < reader->count; i++) {
        reader->roles[i] = heading_role(reader->fields[i]);
    }
}

/* Whether the line is a header that names the positions' column, or else if `any`, any header. */
static bool read_header(column_reader *reader, const cli_source *source, const char *line, bool any)
{
    for (const char *separator = separators; *separator != '\0'; separator++) {
        if (strchr(line, *separator) == NULL && (*separator != ',' || any)) {
            continue;
        }
        columns_split(reader, line, *separator);
        int column = any ? NO_COLUMN : find_heading(reader, named_column(source));
        if (any ? heading_is_header(reader->fields, reader->count, count_cells(source))
                : column != NO_COLUMN) {
            keep_header(reader, *separator, column);
            return true;
        }
    }
    return false;
}

/* How many fields from this one on make up a board with a column for each cell, or 0. */
static int cells_span(column_reader *reader, const cli_source *source, int first)
{
    int cells = count_cells(source);
    for (int span = cells + AFTER_CELLS; span >= cells && span > 1; span--) {
        if (first + span <= reader->count && *reader->fields[first] != '\0' &&
            columns_probe(source, columns_join(reader, first, span)) == TEXT_BOARD) {
            return span;
        }
    }
    return 0;
}

static bool may_hold_position(const column_reader *reader, int column)
{
    return !reader->has_header || reader->roles[column] == COLUMN_OTHER;
}

/* The one column that reads as `least` or better; else NO_COLUMN or SEVERAL_COLUMNS. */
static int only_column(const column_reader *reader, const cli_source *source, text_kind least)
{
    int found = NO_COLUMN;
    for (int i = 0; i < reader->count; i++) {
        if (may_hold_position(reader, i) && columns_probe(source, reader->fields[i]) >= least) {
            found = found == NO_COLUMN ? i : SEVERAL_COLUMNS;
        }
    }
    return found;
}

static int guess_column(column_reader *reader, const cli_source *source)
{
    for (int i = 0; i + count_cells(source) <= reader->count; i++) {
        if (may_hold_position(reader, i) && cells_span(reader, source, i) > 0) {
            return i;
        }
    }
    int column = only_column(reader, source, TEXT_MOVES);
    return column == NO_COLUMN && reader->has_header ? only_column(reader, source, TEXT_SLIGHT)
                                                     : column;
}

static bool is_number(const char *text)
{
    char *end;
    strtod(text, &end);
    return end != text && *end == '\0';
}

/* In a file that does not call itself a table, "b2 a1, z9" is a bad move and not a second column.
 */
static bool others_are_labels(const column_reader *reader, int column)
{
    for (int i = 0; i < reader->count; i++) {
        const char *field = reader->fields[i];
        if (i != column && *field != '\0' && !is_number(field) && !heading_is_wordy(field) &&
            strchr(field, ':') == NULL) {
            return false;
        }
    }
    return true;
}

static void settle(column_reader *reader, const cli_source *source, char separator, int column)
{
    int span = cells_span(reader, source, column);
    reader->settled = true;
    reader->first = column;
    reader->span = span > 0 ? span : 1;
    reader->separator = separator;
    if (reader->has_header && span > 0 && source->options.layout == BITSOLVE_LAYOUT_UNKNOWN) {
        report_note(
            "%s: taking the cells in the usual order, whatever their headings (--layout chooses)",
            input_name(source->input));
    }
    if (reader->has_header) {
        return;
    }
    bool chosen = source->options.column != NULL;
    reader->width = chosen ? MOST_COLUMNS : reader->count;
    memset(reader->roles, 0, sizeof reader->roles);
    /* As on a plain line, one number after the position is its score. */
    if (column + 2 == reader->count && is_number(reader->fields[column + 1])) {
        reader->roles[column + 1] = COLUMN_SCORE;
    }
    if (!chosen && span == 0) {
        report_note("%s has no header: taking column %d for the positions (--column chooses)",
                    input_name(source->input), column + 1);
    }
}

/* Each of the next three settles the columns if this row shows them, and says what it found. */

static int choose_under_header(column_reader *reader, const cli_source *source, const char *line)
{
    columns_split(reader, line, reader->separator);
    int column = numbered_column(source) != NO_COLUMN ? numbered_column(source)
                 : reader->named                      ? reader->first
                                                      : guess_column(reader, source);
    if (column >= 0) {
        settle(reader, source, reader->separator, column);
    }
    return column;
}

static int choose_without_header(column_reader *reader, const cli_source *source, const char *line)
{
    bool table = source_is_named(source, ".csv") || source_is_named(source, ".tsv");
    int wanted = numbered_column(source), found = NO_COLUMN;
    for (const char *separator = separators; *separator != '\0'; separator++) {
        /* A semicolon also comes before a position's answers, or the move to review. */
        bool usual = *separator == ',' || *separator == '\t';
        if (strchr(line, *separator) == NULL || !(usual || table || wanted != NO_COLUMN)) {
            continue;
        }
        columns_split(reader, line, *separator);
        int column = wanted != NO_COLUMN ? wanted : guess_column(reader, source);
        bool cells = column >= 0 && cells_span(reader, source, column) > 0;
        if (wanted != NO_COLUMN
                ? cells || (wanted < reader->count &&
                            columns_probe(source, reader->fields[wanted]) != TEXT_NO_POSITION)
                : column >= 0 && (cells || table || others_are_labels(reader, column))) {
            settle(reader, source, *separator, column);
            return column;
        }
        found = column == SEVERAL_COLUMNS && table ? column : found;
    }
    return found;
}

static int choose(column_reader *reader, const cli_source *source, char *line, source_item *item)
{
    if (reader->has_header && !reader->named) {
        /* A title with a comma looks like a header, until the rows do not fit it. */
        columns_split(reader, line, reader->separator);
        reader->has_header = reader->count > 1 && reader->count <= reader->width;
    }
    if (reader->has_header) {
        return choose_under_header(reader, source, line);
    }
    if (numbered_column(source) == NO_COLUMN ||
        (numbered_column(source) == 0 && strpbrk(line, separators) == NULL)) {
        source_item whole = *item;
        columns_take_line(reader, source, line, &whole);
        if (whole.fault == NULL && columns_probe(source, whole.text) != TEXT_NO_POSITION) {
            reader->settled = true;
            return 0;
        }
    }
    return choose_without_header(reader, source, line);
}

/* A co-process that sent a bad line waits for its error, so a guess needs more lines to follow. */
static bool is_preamble(column_reader *reader, const cli_source *source, const char *line,
                        long number)
{
    if (reader->started || !input_has_more(source->input)) {
        return false;
    }
    if (read_header(reader, source, line, true)) {
        return true;
    }
    if (!heading_is_title(line)) {
        return false;
    }
    report_note("%s, line %ld: skipped as a title", input_name(source->input), number);
    return true;
}

static void explain(column_reader *reader, const cli_source *source, int column, source_item *item)
{
    if (column == SEVERAL_COLUMNS) {
        columns_fault(reader, item, "several columns read as positions: choose one with --column");
    } else if (numbered_column(source) != NO_COLUMN) {
        columns_fault(reader, item, "column %d does not hold a position",
                      numbered_column(source) + 1);
    } else if (reader->has_header && reader->count < count_cells(source)) {
        columns_fault(reader, item, "no column reads as a position: choose one with --column");
    }
}

bool columns_choose(column_reader *reader, cli_source *source, char *line, source_item *item)
{
    if (!reader->started && read_header(reader, source, line, false)) {
        return false;
    }
    bool lacks_name = named_column(source) != NULL && !reader->named;
    int column = lacks_name ? NO_COLUMN : choose(reader, source, line, item);
    if (!reader->settled && is_preamble(reader, source, line, item->line)) {
        return false;
    }
    if (lacks_name) {
        source->status = report(STATUS_USAGE, "%s has no column headed '%s'",
                                input_name(source->input), named_column(source));
        return false;
    }
    if (reader->span > 0) {
        item->input = text_trim(line);
        columns_take_row(reader, source, item);
        return true;
    }
    columns_take_line(reader, source, line, item);
    if (!reader->settled) {
        explain(reader, source, column, item);
    }
    return true;
}
