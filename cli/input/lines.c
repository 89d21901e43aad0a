/* Which reader takes each line of a text file, and the reader of plain lines. */
#include "cli/input/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/input/foreign.h"
#include "cli/input/object.h"
#include "cli/input/table.h"
#include "cli/input/values.h"

typedef struct lines_state {
    line_queue queue;
    size_t taken; /* of the queue, by the item at hand */
    bool started; /* an item has been given, so titles are over */
    bool plain;   /* a whole line was a position, so this is no table */
    bool digits_are_moves;
    table_reader table;
    char line[FOLDED_LINE], text[FOLDED_LINE], header[TEXT_MESSAGE];
} lines_state;

/* "#N/A" is a spreadsheet's error, and "#,moves" and "#1,4453" are rows. */
static bool is_comment(const char *line)
{
    const char *after = line + 1 + strspn(line + 1, "0123456789");
    size_t capitals = strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    if (*line == '#' && (strncmp(line, "#N/A", 4) == 0 ||
                         (capitals >= 3 && strspn(line + 1 + capitals, "!?") > 0))) {
        return false;
    }
    return *line == '#' || *line == '%' ? strspn(after, ",;\t") == 0 : strncmp(line, "//", 2) == 0;
}

static bool is_skipped(const lines_state *state, const char *line)
{
    if (line[strspn(line, " \t,;\"\x1a")] == '\0' || strncmp(line, "```", 3) == 0 ||
        strcmp(line, state->header) == 0) { /* Files that were joined repeat their header. */
        return true;
    }
    if (state->table.begun) {
        return state->table.separator == '|' && line[strspn(line, "-+|: ")] == '\0' &&
               strstr(line, "--") != NULL;
    }
    return is_comment(line) || (!state->started && strncmp(line, "sep=", 4) == 0);
}

static bool read_picture(cli_source *source, lines_state *state, source_item *item)
{
    const bitsolve_picture *picture;
    do {
        picture = bitsolve_parser_picture(source->parser, state->queue.text);
    } while (picture->must_go_on ? queue_extend(&state->queue)
                                 : picture->may_go_on && queue_extend_now(&state->queue));
    /* Under a header, "44<tab>X" is no row of a picture. */
    if (picture->length == 0 || (picture->fault != NULL && state->table.names != 0)) {
        return false;
    }
    state->taken = picture->length;
    item->input = item->text = *picture->text != '\0' ? picture->text : item->input;
    item->fault = picture->fault;
    return true;
}

/* Cuts off a remark, and the empty columns that a spreadsheet pads a row with. */
static void cut_trailing(char *text)
{
    for (char *mark = strchr(text, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        /* In "bm #3" it is no remark. */
        if (mark > text && isspace((unsigned char)mark[-1]) &&
            strspn(mark + 1, "+-0123456789") == 0) {
            *mark = '\0';
            break;
        }
    }
    for (size_t length = strlen(text); length > 1 && strchr(" \t,;", text[length - 1]) != NULL;) {
        text[--length] = '\0';
    }
}

/* Where each digit is a move, "4,4,5,3" is a list, but "4453,1" may be a list and its score. */
static bool mixes_digits_and_commas(const cli_source *source, const char *text)
{
    size_t length = strspn(text += strspn(text, ", "), "0123456789,");
    bool mixes = false;
    for (size_t i = 1; i < length; i++) {
        mixes |= text[i] != ',' && text[i - 1] != ',';
    }
    return mixes && memchr(text, ',', length) != NULL && source->lines->digits_are_moves;
}

static void read_plain(cli_source *source, lines_state *state, source_item *item)
{
    const char *line = item->input;
    if (strchr("\"'=", *line) != NULL) {
        field_list *row = &state->table.columns.headings;
        char separator = text_ends_with(line, ";") ? ';' : strchr(line, '\t') != NULL ? '\t' : ',';
        item->input = fields_split(row, line, separator) && row->count == 1 ? row->at[0] : line;
    }
    item->text = memcpy(state->text, item->input, strlen(item->input) + 1);
    cut_trailing(state->text);
    /* The board's reader wants commas in a list of cells such as "x,b,o", and a TSV has tabs. */
    if (strcasestr(state->text, "\tb") != NULL && value_probe(source, state->text) < VALUE_SLIGHT) {
        for (char *tab = state->text; (tab = strchr(tab, '\t')) != NULL;) {
            *tab = ',';
        }
    }
    value_undo_number(source, state->text, item);
    if (mixes_digits_and_commas(source, state->text)) {
        source_fault(source, item,
                     "a comma here may separate moves or columns: put one between all the moves "
                     "or none, or choose a column with --column");
    }
}

/* A title holds nothing like a position, and has figures in a second cell only above a header. */
static bool is_title(cli_source *source, lines_state *state, const char *line)
{
    bool like_a_row = false;
    for (const char *word = line; *(word += strspn(word, " \t,;:\"")) != '\0';) {
        char alone[TEXT_BOARD_ROOM];
        int length = (int)strcspn(word, " \t,;:\"");
        snprintf(alone, sizeof alone, "%.*s", length, word);
        value_kind kind = heading_is_wordy(alone) ? VALUE_OTHER : value_probe(source, alone);
        bool in_cell = word > line && strchr("\t,;", word[-1]) != NULL && !heading_is_wordy(alone);
        like_a_row |= in_cell || kind >= VALUE_MOVES ||
                      (kind != VALUE_OTHER && !isdigit((unsigned char)*alone)) ||
                      (kind == VALUE_FLAWED && length > (int)strlen("2024"));
        word += length;
    }
    return heading_is_title(line) &&
           (!like_a_row || table_header_follows(&state->table, source, &state->queue));
}

/* Reads a line while the file's kind is open, and settles that if it can. False for no item. */
static bool read_head(cli_source *source, lines_state *state, source_item *item)
{
    table_reader *table = &state->table;
    const char *line = state->line;
    /* A co-process that sent a bad line waits for its error, so more lines must follow a title. */
    bool may_skip = !state->started && lines_hold_more(source);
    source_item whole = *item;
    bool reads = table->names == 0 && (read_plain(source, state, &whole), whole.fault == NULL) &&
                 value_probe(source, whole.text) >= VALUE_SLIGHT;
    if (table_read_header(table, source, line, may_skip && !reads ? item->line : 0)) {
        snprintf(state->header, sizeof state->header, "%s", item->input);
        return false;
    }
    bool lacks_name = source->column_name != NULL && !table->named;
    if (!lacks_name && table_begin_under_names(table, source, line)) {
        return true;
    }
    if (may_skip && !reads && is_title(source, state, item->input)) {
        source_note_title(source, item->line);
        return false;
    }
    if (!lacks_name && table_begin_bare(table, source, line, reads)) {
        return true;
    }
    if (lacks_name) {
        source->status = report(STATUS_USAGE, "%s has no column headed '%s'",
                                input_name(source->input), source->options.column);
    } else if (source->column_number > 0 ||
               (source->column_number == 0 && strpbrk(line, "\t;,|") != NULL)) {
        source_fault(source, item, "column %d does not hold a position", source->column_number + 1);
    } else {
        state->plain = reads;
    }
    return true;
}

/* False if the line that the queue starts with holds no item. */
static bool read_item(cli_source *source, lines_state *state, source_item *item)
{
    char *line = text_trim(state->line);
    *item = (source_item){.line = state->queue.number, .input = line, .text = line};
    const char *foreign = state->started || state->table.begun ? NULL : foreign_text(line);
    if (foreign == NULL && is_skipped(state, line)) {
        return false;
    }
    if (!state->table.begun) {
        if (read_picture(source, state, item)) {
            return true;
        }
        if (foreign != NULL && value_probe(source, line) < VALUE_SLIGHT) {
            source->status = report(STATUS_FAILED, "%s is %s", input_name(source->input), foreign);
            return false;
        }
        if (*line == '{') {
            object_read(&state->table.columns, source, memcpy(state->text, line, strlen(line) + 1),
                        item);
            return true;
        }
        bool is_rule =
            line[strspn(line, "-+=| ")] == '\0' && strpbrk(line, "+=") != NULL && strlen(line) > 2;
        if (is_rule || (!state->plain && !read_head(source, state, item))) {
            return false;
        }
    }
    if (state->table.begun) {
        state->taken = table_take_row(&state->table, source, &state->queue, state->line, item);
    } else if (item->fault == NULL) {
        read_plain(source, state, item);
    }
    return true;
}

exit_status lines_begin(cli_source *source)
{
    bitsolve_parser_options options = {sizeof options, source->options.layout, .claims = 1};
    if ((source->lines = calloc(1, sizeof *source->lines)) == NULL ||
        bitsolve_parser_new(source->game, &options, &source->parser, NULL) != BITSOLVE_OK) {
        return report_no_memory();
    }
    source->lines->queue.input = source->input;
    source->lines->digits_are_moves =
        value_probe(source, "12") == VALUE_SLIGHT && bitsolve_parser_plies(source->parser) == 2;
    return foreign_refuse_binary(source->input);
}

bool lines_next(cli_source *source, source_item *item)
{
    lines_state *state = source->lines;
    line_queue *queue = &state->queue;
    const column_reader *columns = &state->table.columns;
    bool found = false;
    while (!found && source->status == STATUS_DONE) {
        queue_drop(queue, state->taken);
        state->taken = 0;
        if (queue->size == 0 && !queue_extend(queue)) {
            const char *text = queue->faulty.text;
            *item = (source_item){queue->faulty.number, text, text, .fault = queue->faulty.fault};
            queue->faulty.fault = NULL;
            return item->fault != NULL;
        }
        state->taken = strcspn(queue->text, "\n") + 1;
        memcpy(state->line, queue->text, state->taken);
        state->line[state->taken - 1] = '\0';
        found = read_item(source, state, item);
        if (columns->row.out_of_memory || columns->headings.out_of_memory) {
            source->status = report_no_memory();
        }
    }
    state->started = true;
    return source->status == STATUS_DONE;
}

bool lines_hold_more(const cli_source *source)
{
    const line_queue *queue = &source->lines->queue;
    return *text_skip_space(queue->text + source->lines->taken) != '\0' ||
           queue->faulty.fault != NULL || input_has_more(source->input);
}
