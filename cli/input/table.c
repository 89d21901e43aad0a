#include "cli/input/table.h"

#include <ctype.h>
#include <string.h>

#include "cli/input/values.h"

enum { MOST_LINES_IN_A_ROW = 256, MOST_TITLES = 32 };

static const char separators[] = "\t;,|";

/* The separator with which the line names the positions' column, or 0. */
static char find_heading(table_reader *table, const cli_source *source, const char *line)
{
    const char *name = source->column_name;
    field_list *row = &table->columns.row;
    for (const char *separator = separators; *separator != '\0'; separator++) {
        bool splits = (*separator == ',' || strchr(line, *separator) != NULL) &&
                      fields_split(row, line, *separator);
        for (int i = 0; splits && i < row->count; i++) {
            if (name != NULL ? heading_equals(row->at[i], name)
                             : heading_role(row->at[i], NULL) == COLUMN_POSITION) {
                return *separator;
            }
        }
    }
    return '\0';
}

static void drop_names(table_reader *table, const cli_source *source)
{
    if (table->names != 0) {
        source_note_title(source, table->names);
    }
    table->names = 0;
}

bool table_read_header(table_reader *table, const cli_source *source, const char *line, long number)
{
    column_reader *columns = &table->columns;
    char named = find_heading(table, source, line), found = named;
    for (const char *separator = separators; *separator != '\0' && !found && number > 0;
         separator++) {
        if (fields_split(&columns->row, line, *separator) &&
            heading_is_header(&columns->row, source_cells(source))) {
            found = *separator;
        }
    }
    if (found) {
        drop_names(table, source);
        fields_split(&columns->headings, line, table->separator = found);
        columns_read_headings(columns, source);
        table->names = named ? 0 : number;
        table->named |= named != 0;
        table->begun = named && columns->headings.count > 1;
    }
    return found;
}

bool table_header_follows(table_reader *table, const cli_source *source, line_queue *queue)
{
    size_t start = strcspn(queue->text, "\n") + 1;
    bool found = false;
    for (int i = 0; i < MOST_TITLES && !found && (start < queue->size || queue_extend_now(queue));
         i++) {
        char *line = queue->text + start, *end = strchr(line, '\n');
        *end = '\0';
        found = find_heading(table, source, line);
        *end = '\n';
        start = (size_t)(end + 1 - queue->text);
    }
    return found;
}

bool table_begin_under_names(table_reader *table, const cli_source *source, const char *line)
{
    column_reader *columns = &table->columns;
    if (table->names != 0) {
        fields_split(&columns->row, line, table->separator);
        table->begun = columns->row.total > 1 && columns->row.count <= columns->headings.count;
        table->names = table->begun ? 0 : table->names;
        drop_names(table, source);
    }
    return table->begun;
}

/* In a file that does not call itself a table, "b2 a1, z9" has a bad move, not a second column. */
static bool others_are_labels(const field_list *row, int column)
{
    for (int i = 0; i < row->count; i++) {
        const char *field = row->at[i];
        if (i != column && field[strspn(field, "0123456789+-.eE")] != '\0' &&
            !heading_is_wordy(field) && strchr(field, ':') == NULL) {
            return false;
        }
    }
    return true;
}

/* Where spaces and commas both separate moves, "1,5,7 1" is a faulty list, not the moves "7 1". */
static bool cuts_a_list(const cli_source *source, const table_reader *table, int column)
{
    const field_list *row = &table->columns.row;
    return table->separator == ',' && column > 0 && strchr(row->at[column], ' ') != NULL &&
           bitsolve_game_describe(source->game)->moves == 0 &&
           value_probe(source, row->at[column]) == VALUE_MOVES &&
           value_probe(source, row->at[0]) >= VALUE_SLIGHT;
}

/* Either number of "1<tab>44" could be the position. */
static bool has_two_slight(const cli_source *source, const field_list *row)
{
    return row->count > 1 && strlen(row->at[1]) > 1 && isdigit((unsigned char)*row->at[1]) &&
           value_probe(source, row->at[0]) == VALUE_SLIGHT &&
           value_probe(source, row->at[1]) == VALUE_SLIGHT;
}

bool table_begin_bare(table_reader *table, const cli_source *source, const char *line, bool whole)
{
    column_reader *columns = &table->columns;
    const field_list *row = &columns->row;
    int wanted = source->column_number;
    bool declared =
        source_is_named(source, ".csv") || source_is_named(source, ".tsv") || wanted != NO_COLUMN;
    whole &= wanted == NO_COLUMN;
    fields_clear(&columns->headings);
    columns_read_headings(columns, source);
    for (const char *separator = separators; *separator != '\0' && !table->begun; separator++) {
        /* A semicolon also comes before a position's answers, or the move to review. */
        if (strchr(line, *separator) == NULL || !(declared || strchr(",\t", *separator) != NULL) ||
            !fields_split(&columns->row, line, table->separator = *separator)) {
            continue;
        }
        int found = wanted == NO_COLUMN && has_two_slight(source, row) ? SEVERAL_COLUMNS
                    : whole                                            ? NO_COLUMN
                            : columns_find(columns, source);
        if (wanted != NO_COLUMN) {
            table->begun =
                found == wanted || value_probe(source, fields_get(row, wanted)) >= VALUE_FLAWED;
        } else if (found == SEVERAL_COLUMNS && (declared || *separator == '\t') &&
                   !(whole && *separator == ',')) {
            columns->of[COLUMN_POSITION] = found;
            table->begun = true;
        } else {
            table->ambiguous |= found == SEVERAL_COLUMNS;
            table->begun =
                found >= 0 && !table->ambiguous &&
                (declared ||
                 (!cuts_a_list(source, table, found) &&
                  (row->count >= source_cells(source) || others_are_labels(row, found))));
        }
    }
    return table->begun;
}

size_t table_take_row(table_reader *table, cli_source *source, line_queue *queue, char *line,
                      source_item *item)
{
    size_t first = strlen(line), size = first + 1;
    for (int lines = 1; !fields_split(&table->columns.row, line, table->separator); lines++) {
        bool more = lines < MOST_LINES_IN_A_ROW && (size < queue->size || queue_extend(queue));
        size += more ? strcspn(queue->text + size, "\n") + 1 : 0;
        if (!more || size > INPUT_LONGEST_LINE) {
            line[first] = '\0';
            source_fault(source, item, "a quote is not closed");
            return first + 1;
        }
        memcpy(line, queue->text, size - 1);
        line[size - 1] = '\0';
    }
    columns_take_row(&table->columns, source, item);
    return size;
}
