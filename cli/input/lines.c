#include "cli/input/lines.h"

#include <stdlib.h>
#include <string.h>

#include "cli/input/columns.h"
#include "cli/input/typed_board.h"
#include "cli/output/csv.h"
#include "cli/output/text.h"

enum { MOST_LINES_IN_A_ROW = 256 };

typedef struct lines_state {
    bool holding; /* `line` was read too soon, and is to be given again */
    input_line line;
    typed_board typed;
    column_reader columns;
    char plain[COLUMNS_LINE], header[TEXT_MESSAGE];
} lines_state;

static exit_status refuse_packed(cli_input *input)
{
    static const struct {
        const char *start, *kind;
    } kinds[] = {
        {"PK\3\4", "a spreadsheet or a zip archive: save it as CSV, or unpack it"},
        {"\xd0\xcf\x11\xe0", "a spreadsheet or a document: save it as CSV or text"},
        {"\x1f\x8b", "compressed: unpack it with gzip -d"},
        {"\x1f\x9d", "compressed: unpack it with gzip -d"},
        {"{\\rtf", "rich text: save it as plain text"},
    };
    size_t size;
    const unsigned char *bytes = input_peek(input, &size);
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        size_t length = strlen(kinds[i].start);
        if (size >= length && memcmp(bytes, kinds[i].start, length) == 0) {
            return report(STATUS_FAILED, "%s is %s", input_name(input), kinds[i].kind);
        }
    }
    return STATUS_DONE;
}

static bool read_line(cli_source *source, lines_state *state)
{
    if (state->holding) {
        state->holding = false;
        return true;
    }
    if (!input_next_line(source->input, &state->line)) {
        return false;
    }
    text_copy_plain(state->plain, state->line.text);
    state->line.text = state->plain;
    /* Tabs stay at the start, where they are empty columns. */
    text_trim(state->plain);
    state->line.text += strspn(state->plain, " ");
    return true;
}

/* Adds the lines that a quoted field runs on to. */
static void finish_quotes(cli_source *source, lines_state *state)
{
    char *text = state->line.text;
    for (int lines = 1; csv_ends_in_quotes(text, state->columns.separator); lines++) {
        input_line more;
        size_t used = strlen(state->plain);
        if (lines == MOST_LINES_IN_A_ROW || !input_next_line(source->input, &more) ||
            more.fault != NULL || used + strlen(more.text) >= INPUT_LONGEST_LINE) {
            text[strcspn(text, "\n")] = '\0';
            state->line.fault =
                "a quote is not closed, so the lines after it were not read as rows";
            return;
        }
        state->plain[used] = '\n';
        text_copy_plain(state->plain + used + 1, more.text);
    }
}

static bool is_comment(lines_state *state, const char *line)
{
    if (*line != '#' && *line != '%' && strncmp(line, "//", 2) != 0) {
        return false;
    }
    /* A column of numbers may be headed "#", and its cells may be such as "#1". */
    column_reader *columns = &state->columns;
    if (*line == '#' && columns->has_header && columns->first != 0) {
        columns_split(columns, line, columns->separator);
        return columns->count <= columns->first || columns->count == 1 || line[1] == ' ';
    }
    return !(*line == '#' && !columns->started && line[1] != '\0' && strchr(",;\t", line[1]));
}

static bool is_empty(lines_state *state, const char *line)
{
    return line[strspn(line, " \t,;\"\x1a")] == '\0' || is_comment(state, line) ||
           strncmp(line, "```", 3) == 0 ||
           (!state->columns.started && strncmp(line, "sep=", 4) == 0);
}

/* Its labels or its first row have been read. The line that ends the board is held for the next
 * item. */
static void read_typed_board(cli_source *source, lines_state *state, source_item *item)
{
    typed_board *typed = &state->typed;
    if (typed->rows == 0) {
        snprintf(typed->text, sizeof typed->text, "%s", item->input);
    }
    item->input = item->text = typed->text;
    while (typed->rows < typed->frame.height && read_line(source, state)) {
        const char *line = text_skip_space(state->line.text);
        if (state->line.fault != NULL ||
            !(typed_board_is_rule(typed, line) || typed_board_add_row(typed, line))) {
            state->holding = true;
            break;
        }
    }
    if (typed->rows == 0) {
        columns_fault(&state->columns, item,
                      "these are the columns' labels, but no board follows; in a file, write moves "
                      "without spaces");
        return;
    }
    if (typed->rows < typed->frame.height) {
        columns_fault(&state->columns, item, "the board has %d row%s, but needs %d", typed->rows,
                      text_plural(typed->rows), typed->frame.height);
        return;
    }
    /* Do not keep a co-process waiting for a side to move that the board does not need. */
    while (!typed->has_ending &&
           (input_has_more(source->input) || !columns_is_position(source, typed->text)) &&
           read_line(source, state)) {
        const char *line = text_skip_space(state->line.text);
        /* The labels may be below the board. */
        if (!typed_board_is_rule(typed, line) && !typed_board_is_labels(typed, line)) {
            state->holding = !typed_board_add_side(typed, line);
            break;
        }
    }
}

/* False if the line holds no item. */
static bool read_item(cli_source *source, lines_state *state, source_item *item)
{
    column_reader *columns = &state->columns;
    char *line = state->line.text;
    const char *start = text_skip_space(line);
    *item = (source_item){.line = state->line.number, .input = start, .text = start};
    if (state->line.fault == NULL && is_empty(state, start)) {
        return false;
    }
    bool in_rows = columns->span > 0 || (columns->has_header && columns->named);
    if (state->line.fault == NULL && in_rows) {
        finish_quotes(source, state);
    }
    if (state->line.fault != NULL) {
        item->fault = state->line.fault;
        return true;
    }
    /* Files that were joined repeat their header. */
    if (strcmp(start, state->header) == 0) {
        return false;
    }
    state->typed.rows = 0;
    if (!in_rows && typed_board_is_rule(&state->typed, start)) {
        return false;
    }
    if (!in_rows &&
        (typed_board_add_row(&state->typed, start) ||
         (typed_board_is_labels(&state->typed, start) && input_has_more(source->input)))) {
        read_typed_board(source, state, item);
    } else if (columns->span > 0) {
        columns_split(columns, line, columns->separator);
        columns_take_row(columns, source, item);
    } else if (columns->settled) {
        columns_take_line(columns, source, line, item);
    } else if (!columns_choose(columns, source, line, item)) {
        snprintf(state->header, sizeof state->header, "%s", start);
        return false;
    }
    return true;
}

exit_status lines_begin(cli_source *source)
{
    bitsolve_parser_options options = {sizeof options, source->options.layout, .claims = 1};
    const bitsolve_position *start;
    if ((source->lines = calloc(1, sizeof *source->lines)) == NULL ||
        bitsolve_parser_new(source->game, &options, &source->parser, NULL) != BITSOLVE_OK ||
        bitsolve_parser_read(source->parser, "start", &start, NULL) != BITSOLVE_OK ||
        !typed_board_begin(&source->lines->typed, start)) {
        return report_no_memory();
    }
    return refuse_packed(source->input);
}

bool lines_next(cli_source *source, source_item *item)
{
    lines_state *state = source->lines;
    while (source->status == STATUS_DONE && read_line(source, state)) {
        if (read_item(source, state, item)) {
            state->columns.started = true;
            return true;
        }
    }
    return false;
}

bool lines_hold_more(const cli_source *source)
{
    return source->lines->holding && *source->lines->line.text != '\0';
}
