/* A row is put together in out->bytes, and goes to any stream whole. */
#include "cli/output/row.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/text.h"

enum { MICROSECOND_DIGITS = 6, MICROSECONDS = 1000000 };

static bool is_csv(const cli_row *row)
{
    return row->out->format == FORMAT_CSV;
}

static inline void put(cli_row *row, const char *bytes, size_t size)
{
    cli_output *out = row->out;
    if (!row->hidden && (out->size + size < out->room || output_make_room(out, size))) {
        memcpy(out->bytes + out->size, bytes, size);
        out->size += size;
    }
}

static void put_text(cli_row *row, const char *text)
{
    put(row, text, strlen(text));
}

void row_begin(cli_row *row, cli_output *out)
{
    output_header(out);
    *row = (cli_row){.out = out, .start = out->size, .columns = out->columns};
}

/* Passes to the next column. */
static void step_column(cli_row *row)
{
    if (row->levels[0].has_items) {
        put(row, ",", 1);
    }
    row->levels[0].has_items = true;
    while (*row->columns != '\0' && *row->columns++ != ',') {
    }
}

const char *row_find_column(const char *columns, const char *name)
{
    for (size_t length = strlen(name); *columns != '\0'; columns += *columns == ',') {
        if (*columns == *name && strncmp(columns, name, length) == 0 &&
            (columns[length] == ',' || columns[length] == '\0')) {
            return columns;
        }
        columns += strcspn(columns, ",");
    }
    return NULL;
}

static void open_column(cli_row *row, const char *name)
{
    const char *column = name != NULL ? row_find_column(row->columns, name) : row->columns;
    assert(column != NULL || row_find_column(row->out->columns, name) == NULL);
    row->hidden = column == NULL || *column == '\0';
    while (!row->hidden && row->columns <= column) {
        step_column(row);
    }
}

/* Writes all that comes before a value. */
static void open_field(cli_row *row, const char *name)
{
    if (is_csv(row) && row->depth == 0) {
        open_column(row, name);
        return;
    }
    bool is_list = row->levels[row->depth].is_list, follows = row->levels[row->depth].has_items;
    row->levels[row->depth].has_items = true;
    assert(is_list == (name == NULL));
    if (name != NULL && !is_csv(row)) {
        put(row, follows ? ",\"" : "{\"", 2);
        put_text(row, name);
        put(row, "\":", 2);
    } else if (follows) {
        put(row, !is_csv(row) ? "," : is_list ? " " : "=", 1);
    }
}

static void open_level(cli_row *row, const char *name, bool is_list)
{
    assert(row->depth + 1 < ROW_MOST_DEPTH);
    open_field(row, name);
    row->depth++;
    row->levels[row->depth].is_list = is_list;
    row->levels[row->depth].has_items = false;
    if (is_list && !is_csv(row)) {
        put(row, "[", 1);
    }
}

void row_open_list(cli_row *row, const char *name)
{
    open_level(row, name, true);
}

void row_open_object(cli_row *row, const char *name)
{
    open_level(row, name, false);
}

void row_close(cli_row *row)
{
    bool is_list = row->levels[row->depth].is_list, has_items = row->levels[row->depth].has_items;
    row->depth--;
    if (is_csv(row)) {
        return;
    }
    if (!is_list && !has_items) {
        put(row, "{", 1);
    }
    put(row, is_list ? "]" : "}", 1);
}

bool row_end(cli_row *row)
{
    assert(row->depth == 0);
    cli_output *out = row->out;
    row->hidden = false;
    while (is_csv(row) && *row->columns != '\0') {
        step_column(row);
    }
    row_close(row);
    put(row, "\n", 1);
    if (out->stream != NULL) {
        output_write(out, out->bytes, out->size);
        out->size = 0;
    }
    return out->error == 0;
}

void row_abandon(cli_row *row)
{
    row->out->size = row->start;
}

void row_null(cli_row *row, const char *name)
{
    row_digits(row, name, is_csv(row) ? "" : "null");
}

void row_boolean(cli_row *row, const char *name, bool value)
{
    row_digits(row, name, value ? "true" : "false");
}

static void put_escaped(cli_row *row, const char *text)
{
    bool csv = is_csv(row);
    /* Some spreadsheets split at semicolons as well, and would find a formula after one. */
    bool quoted = !csv || strpbrk(text, "\",;") != NULL;
    /* An apostrophe is guarded too, so that the guard can always be taken off again. */
    char first = text[strspn(text, " ")];
    put(row, "\"", quoted);
    put(row, "'", csv && first != '\0' && strchr("=+-@'", first) != NULL);
    for (; *text != '\0'; text++) {
        if (*text == '"' || (*text == '\\' && !csv)) {
            put(row, csv ? "\"" : "\\", 1);
        }
        put(row, text, 1);
    }
    put(row, "\"", quoted);
}

/* Nearly all text is of characters that need no care in either format. */
static size_t plain_length(const char *text)
{
    size_t length = 0;
    for (char c; (c = text[length]) >= ' ' && c <= '~'; length++) {
        if (c == '"' || c == '\\' || c == ',' || c == ';') {
            break;
        }
    }
    return length;
}

static void put_word(cli_row *row, const char *word, size_t length)
{
    if (is_csv(row)) {
        put(row, word, length);
    } else {
        put(row, "\"", 1);
        put(row, word, length);
        put(row, "\"", 1);
    }
}

void row_text(cli_row *row, const char *name, const char *text)
{
    if (text == NULL) {
        row_null(row, name);
        return;
    }
    open_field(row, name);
    size_t length = plain_length(text);
    bool may_need_guard = is_csv(row) && row->depth == 0 && strchr(" =+-@'", *text) != NULL;
    if (text[length] == '\0' && !may_need_guard) {
        put_word(row, text, length);
        return;
    }
    char *printable = strdup(text);
    if (printable == NULL) {
        output_fail(row->out, ENOMEM);
        return;
    }
    text_make_printable(printable);
    put_escaped(row, printable);
    free(printable);
}

void row_digits(cli_row *row, const char *name, const char *digits)
{
    open_field(row, name);
    put_text(row, digits);
}

void row_integer(cli_row *row, const char *name, int64_t number)
{
    char text[TEXT_NUMBER];
    row_digits(row, name, text_integer(number, text));
}

void row_integer_if(cli_row *row, const char *name, bool known, int64_t number)
{
    if (known) {
        row_integer(row, name, number);
    } else {
        row_null(row, name);
    }
}

void row_real(cli_row *row, const char *name, double number)
{
    char text[TEXT_NUMBER];
    snprintf(text, sizeof text, "%.12g", number);
    char *exponent = strchr(text, 'e');
    if (exponent != NULL) {
        /* Without its plus sign and its leading zeros. */
        char power[TEXT_NUMBER];
        text_integer(strtol(exponent + 1, NULL, 10), power);
        memcpy(exponent + 1, power, strlen(power) + 1);
    }
    row_digits(row, name, text);
    put_text(row, strpbrk(text, ".e") == NULL ? ".0" : "");
}

void row_seconds(cli_row *row, const char *name, double seconds)
{
    char text[TEXT_NUMBER];
    int64_t micro = llround(seconds * MICROSECONDS);
    row_integer(row, name, micro / MICROSECONDS);
    /* The leading 1 keeps the zeros, and makes room for the point. */
    text_integer(MICROSECONDS + micro % MICROSECONDS, text);
    text[0] = '.';
    put(row, text, 1 + MICROSECOND_DIGITS);
}

void row_words(cli_row *row, const char *name, const char *text)
{
    if (text == NULL) {
        row_null(row, name);
        return;
    }
    row_open_list(row, name);
    while (*(text += strspn(text, " ")) != '\0') {
        size_t length = strcspn(text, " ");
        open_field(row, NULL);
        put_word(row, text, length);
        text += length;
    }
    row_close(row);
}

void row_position(cli_row *row, const bitsolve_position *position)
{
    char text[TEXT_BOARD_ROOM];
    bitsolve_position_board(position, text, sizeof text);
    row_text(row, "game", bitsolve_game_name(bitsolve_position_game(position)));
    row_text(row, "board", text);
    row_text(row, "to_move", bitsolve_position_to_move(position));
}
