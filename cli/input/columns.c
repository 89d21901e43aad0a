#include "cli/input/columns.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "cli/input/values.h"

enum { AFTER_CELLS = 2 /* the side, and a label */ };

bool columns_read_headings(column_reader *reader, const cli_source *source)
{
    const char *name = source->column_name;
    int ranks[COLUMN_NUMBERING];
    for (int role = 0; role < COLUMN_NUMBERING; role++) {
        reader->of[role] = NO_COLUMN;
        ranks[role] = INT_MAX;
    }
    for (int i = 0; i < MOST_COLUMNS; i++) {
        int rank = -1;
        const char *heading = fields_get(&reader->headings, i);
        column_role role = i >= reader->headings.count ? COLUMN_OTHER
                           : name != NULL && heading_equals(heading, name)
                               ? COLUMN_POSITION
                               : heading_role(heading, &rank);
        /* Where moves are counted the score tells the plies, so the word may mean those played. */
        if (role == COLUMN_PLIES && bitsolve_game_describe(source->game)->moves > 0) {
            role = COLUMN_OTHER;
        }
        reader->roles[i] = role;
        if (role < COLUMN_NUMBERING && rank <= ranks[role] &&
            (role != COLUMN_POSITION || name == NULL || rank < 0)) {
            reader->of[role] = rank < ranks[role] ? i : SEVERAL_COLUMNS;
            ranks[role] = rank;
        }
    }
    bool named = reader->of[COLUMN_POSITION] != NO_COLUMN;
    if (source->column_number != NO_COLUMN) {
        reader->of[COLUMN_POSITION] = source->column_number;
    }
    reader->span = 0;
    reader->width = reader->headings.count > 0 ? reader->headings.count : MOST_COLUMNS;
    return named;
}

static char *join(column_reader *reader, int first, int span)
{
    char *end = reader->text;
    *end = '\0';
    for (int i = first; i < first + span && i < reader->row.count; i++) {
        /* The board's reader would pass over an empty field, and shift the cells after it. */
        const char *field = *reader->row.at[i] == '\0' && span > 1 ? "?" : reader->row.at[i];
        end = stpcpy(stpcpy(end, i > first ? "," : ""), field);
    }
    return reader->text;
}

/* How many columns from this one on make up a board with one for each cell, or 0. */
static int cells_span(column_reader *reader, const cli_source *source, int first)
{
    int cells = source_cells(source), most = cells;
    /* A number after the cells is a score, and so is of no use unless it is to be checked. */
    while (most < cells + AFTER_CELLS && first + most < reader->row.count &&
           (reader->roles[first + most] == COLUMN_OTHER ||
            (reader->roles[first + most] == COLUMN_NUMBERING &&
             heading_is_wordy(reader->row.at[first + most]))) &&
           (source->options.check || isalpha((unsigned char)*reader->row.at[first + most]))) {
        most++;
    }
    for (int span = most; span >= cells && cells > 1; span--) {
        if (first + span <= reader->row.count && *reader->row.at[first] != '\0' &&
            value_probe(source, join(reader, first, span)) == VALUE_BOARD) {
            return span;
        }
    }
    return 0;
}

/* The first column with no other role, whose heading is of a kind with the next: c1 and c2. */
static bool may_start_cells(const column_reader *reader, int column)
{
    const char *own = fields_get(&reader->headings, column);
    const char *next = fields_get(&reader->headings, column + 1);
    return reader->roles[column] == COLUMN_OTHER &&
           (strpbrk(own, "0123456789") == NULL) == (strpbrk(next, "0123456789") == NULL);
}

int columns_find(column_reader *reader, const cli_source *source)
{
    const field_list *row = &reader->row;
    bool headed = reader->headings.count > 0, sure = false;
    bool wide = source_cells(source) > 1 && row->count >= source_cells(source);
    for (int i = 0; wide && i + source_cells(source) <= row->count; i++) {
        if (may_start_cells(reader, i) && cells_span(reader, source, i) > 0) {
            return i;
        }
    }
    int found = NO_COLUMN, flawed = NO_COLUMN, score;
    for (int i = 0; i < row->count; i++) {
        value_kind kind =
            reader->roles[i] == COLUMN_OTHER ? value_probe(source, row->at[i]) : VALUE_OTHER;
        flawed = kind == VALUE_FLAWED && !wide ? i : flawed;
        /* Without a header, a small number is the row's before a position, and its score after. */
        bool is_rival = kind == VALUE_SLIGHT && !wide &&
                        (headed || (sure && isdigit((unsigned char)*row->at[i]) &&
                                    !value_read_score(source, row->at[i], &score)));
        if (kind >= VALUE_MOVES || is_rival) {
            found = found == NO_COLUMN ? i : SEVERAL_COLUMNS;
            sure |= kind >= VALUE_MOVES;
        }
    }
    /* Beside a flawed position, a small number is more likely a label. */
    return sure || flawed == NO_COLUMN ? found : flawed;
}

static bool is_wanted(const cli_source *source, column_role role)
{
    return role == COLUMN_MOVE ? source->options.moves
           : role == COLUMN_SCORE || role == COLUMN_RESULT || role == COLUMN_PLIES
               ? source->options.check
               : role < COLUMN_NUMBERING;
}

static void note_unused(column_reader *reader, const cli_source *source, int span)
{
    char names[2 * TEXT_MESSAGE] = "", quoted[TEXT_QUOTE];
    int first = reader->of[COLUMN_POSITION];
    bool headed = reader->headings.count > 0;
    for (int i = 0; i < (headed ? reader->headings.count : reader->row.count); i++) {
        column_role role = reader->roles[i];
        const char *heading = fields_get(&reader->headings, i);
        size_t used = strlen(names);
        if ((i < first || i >= first + span) &&
            !(is_wanted(source, role) && reader->of[role] == i) &&
            (*heading != '\0' || *fields_get(&reader->row, i) != '\0')) {
            snprintf(names + used, sizeof names - used, "%s%s", used > 0 ? ", " : "",
                     *heading != '\0' ? text_quote(quoted, heading) : text_integer(i + 1, quoted));
        }
    }
    const char *file = input_name(source->input);
    if (!headed && span == 1 && source->options.column == NULL) {
        report_note("%s has no header: taking column %d for the positions (--column chooses)", file,
                    first + 1);
    }
    if (headed && span == 1 && source->options.column == NULL &&
        reader->roles[first] != COLUMN_POSITION) {
        const char *heading = fields_get(&reader->headings, first);
        report_note("%s: taking column '%s' for the positions (--column chooses)", file,
                    *heading != '\0' ? text_quote(quoted, heading)
                                     : text_integer(first + 1, quoted));
    }
    if (headed && span > 1 && source->options.layout == BITSOLVE_LAYOUT_UNKNOWN) {
        report_note(
            "%s: taking the cells in the usual order, whatever their headings (--layout chooses)",
            file);
    }
    if (*names != '\0') {
        report_note("%s: columns that were not used: %s", file, names);
    }
    reader->noted = true;
}

static bool refuse_rivals(const column_reader *reader, cli_source *source)
{
    static const char *const held[] = {"positions: choose one with --column",
                                       "side to move: rename one",
                                       "score: rename one",
                                       "result: rename one",
                                       "plies: rename one",
                                       "move: rename one"};
    for (int role = 0; role < COLUMN_NUMBERING; role++) {
        if (reader->of[role] == SEVERAL_COLUMNS && is_wanted(source, role)) {
            source->status = report(STATUS_FAILED, "%s: several columns could hold the %s",
                                    input_name(source->input), held[role]);
            return true;
        }
    }
    return false;
}

/* No column of this row reads as a position. Where it has one for each cell, they say why. */
static void explain(column_reader *reader, cli_source *source, source_item *item)
{
    for (int i = 0; source_cells(source) > 1 && i + source_cells(source) <= reader->row.count;
         i++) {
        if (may_start_cells(reader, i)) {
            item->text = join(reader, i, source_cells(source));
            return;
        }
    }
    source_fault(source, item, "no column reads as a position: choose one with --column");
}

/* Returns the position's columns in this row. A slight one does not settle them for the rest. */
static int settle(column_reader *reader, cli_source *source, bool named, source_item *item)
{
    int *first = &reader->of[COLUMN_POSITION];
    if (!named) {
        int found = columns_find(reader, source);
        *first = found == NO_COLUMN                       ? *first
                 : *first == NO_COLUMN || *first == found ? found
                                                          : SEVERAL_COLUMNS;
    }
    if (refuse_rivals(reader, source) || *first == NO_COLUMN) {
        explain(reader, source, item);
        return 0;
    }
    int cells = cells_span(reader, source, *first), span = cells > 0 ? cells : 1;
    if (named || cells > 0 ||
        value_probe(source, fields_get(&reader->row, *first)) >= VALUE_MOVES) {
        reader->span = span;
    }
    if (reader->headings.count == 0) {
        reader->width = named ? MOST_COLUMNS : reader->row.count;
        /* As on a plain line, one number after the position is its score. */
        const char *next = fields_get(&reader->row, *first + 1);
        if (*first + 2 == reader->row.count && isdigit((unsigned char)next[strspn(next, "+-")]) &&
            next[strspn(next, "+-.,0123456789")] == '\0') {
            reader->roles[reader->of[COLUMN_SCORE] = *first + 1] = COLUMN_SCORE;
        }
    }
    if (!reader->noted) {
        note_unused(reader, source, span);
    }
    return span;
}

/* NULL if no such value is wanted, or the cell says that there is none. */
static const char *value_of(const column_reader *reader, const cli_source *source, column_role role)
{
    const char *value = fields_get(&reader->row, reader->of[role]);
    bool missing = *value == '\0' ||
                   (isalpha((unsigned char)*value) && heading_is_among(value, "NA NaN null None"));
    return missing || !is_wanted(source, role) || reader->of[role] == reader->of[COLUMN_POSITION]
               ? NULL
               : value;
}

void columns_take_row(column_reader *reader, cli_source *source, source_item *item)
{
    int first = reader->of[COLUMN_POSITION], count = reader->row.count;
    bool named = source->options.column != NULL || first == SEVERAL_COLUMNS ||
                 (first >= 0 && reader->roles[first] == COLUMN_POSITION);
    int span = reader->span > 0 ? reader->span : settle(reader, source, named, item);
    if (span == 0) {
        return;
    }
    first = reader->of[COLUMN_POSITION];
    bool headed = reader->headings.count > 0;
    if (count > reader->width || (!headed && count < first + span)) {
        source_fault(source, item, "this row has %d column%s, but %s", count, text_plural(count),
                     headed                  ? "the header has fewer"
                     : count > reader->width ? "the first has fewer"
                                             : "more are needed");
        return;
    }
    if (*join(reader, first, span) == '\0') {
        source_fault(source, item, "column %d is empty; write start for the first position",
                     first + 1);
        return;
    }
    item->input = item->text = reader->text;
    value_undo_number(source, reader->text, item);
    value_join_digits(reader->text);
    const char *value;
    if ((value = value_of(reader, source, COLUMN_SIDE)) != NULL &&
        !(heading_equals(reader->headings.at[reader->of[COLUMN_SIDE]], "turn") &&
          value_counts_turns(source, reader->text, value, item))) {
        value_take_side(source, reader->text, value, item);
    }
    if ((value = value_of(reader, source, COLUMN_SCORE)) != NULL) {
        value_take_score(source, value, item);
    }
    if ((value = value_of(reader, source, COLUMN_RESULT)) != NULL) {
        value_take_result(source, value, item);
    }
    if ((value = value_of(reader, source, COLUMN_PLIES)) != NULL) {
        value_take_plies(source, value, item);
    }
    if (source->options.moves && reader->of[COLUMN_MOVE] >= 0 && reader->of[COLUMN_MOVE] != first) {
        snprintf(reader->move, sizeof reader->move, "%s",
                 fields_get(&reader->row, reader->of[COLUMN_MOVE]));
        value_undo_number(source, reader->move, item);
        item->move = reader->move;
    }
}
