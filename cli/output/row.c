#include "cli/output/row.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/csv.h"
#include "cli/output/text.h"

enum { MICROSECOND_DIGITS = 6, MICROSECONDS = 1000000 };

void row_begin(cli_row *row, cli_output *out)
{
    row->out = out;
    row->count = 0;
    if (out->format == FORMAT_CSV) {
        row->next_column = out->columns;
        row->next_index = 0;
        row->values = (cli_output){0};
        memset(row->spans, 0, sizeof row->spans);
    }
}

/* Fields mostly come in the order of the columns, so the search starts after the last one. */
static int find_column(cli_row *row, const char *name)
{
    size_t length = strlen(name);
    for (int rounds = 0; rounds < 2;) {
        const char *column = row->next_column;
        const char *end = strchrnul(column, ',');
        int index = row->next_index;
        row->next_column = *end == ',' ? end + 1 : row->out->columns;
        row->next_index = *end == ',' ? index + 1 : 0;
        rounds += *end != ',';
        if ((size_t)(end - column) == length && memcmp(column, name, length) == 0) {
            return index;
        }
    }
    return ROW_MOST_COLUMNS;
}

/* Where the field's value is to be written. */
static cli_output *open_field(cli_row *row, const char *name)
{
    if (row->out->format == FORMAT_CSV) {
        return &row->values;
    }
    output_write(row->out, row->count++ == 0 ? "{\"" : ",\"", 2);
    output_text(row->out, name);
    output_write(row->out, "\":", 2);
    return row->out;
}

static void close_field(cli_row *row, const char *name)
{
    if (row->out->format != FORMAT_CSV) {
        return;
    }
    int index = find_column(row, name);
    if (index < ROW_MOST_COLUMNS) {
        row->spans[index].start = (uint32_t)row->count;
        row->spans[index].end = (uint32_t)row->values.size;
    }
    row->count = (int)row->values.size;
}

void row_null(cli_row *row, const char *name)
{
    if (row->out->format != FORMAT_CSV) {
        output_text(open_field(row, name), "null");
    }
}

static void write_json_text(cli_output *out, const char *printable)
{
    output_write(out, "\"", 1);
    for (size_t length; printable[length = strcspn(printable, "\"\\")] != '\0';
         printable += length + 1) {
        output_write(out, printable, length);
        output_write(out, printable[length] == '"' ? "\\\"" : "\\\\", 2);
    }
    output_text(out, printable);
    output_write(out, "\"", 1);
}

void row_text(cli_row *row, const char *name, const char *text)
{
    if (text == NULL) {
        row_null(row, name);
        return;
    }
    char *copy = NULL;
    if (!text_is_plain_ascii(text)) {
        if ((copy = strdup(text)) == NULL) {
            output_fail(row->out, ENOMEM);
            return;
        }
        text_make_printable(copy);
        text = copy;
    }
    cli_output *out = open_field(row, name);
    if (row->out->format == FORMAT_CSV) {
        csv_write_text(out, text);
    } else {
        write_json_text(out, text);
    }
    close_field(row, name);
    free(copy);
}

void row_integer(cli_row *row, const char *name, int64_t number)
{
    char text[TEXT_NUMBER];
    output_text(open_field(row, name), text_integer(number, text));
    close_field(row, name);
}

void row_seconds(cli_row *row, const char *name, double seconds)
{
    char text[TEXT_NUMBER];
    int64_t micro = llround(seconds * MICROSECONDS);
    cli_output *out = open_field(row, name);
    output_text(out, text_integer(micro / MICROSECONDS, text));
    /* The leading 1 keeps the zeros, and makes room for the point. */
    text_integer(MICROSECONDS + micro % MICROSECONDS, text);
    text[0] = '.';
    output_write(out, text, 1 + MICROSECOND_DIGITS);
    close_field(row, name);
}

static void add_value(cli_row *row, const char *name, json_t *value)
{
    if (value == NULL) {
        output_fail(row->out, ENOMEM);
    } else if (json_is_string(value) || json_is_null(value)) {
        row_text(row, name, json_string_value(value));
    } else if (json_is_integer(value)) {
        row_integer(row, name, json_integer_value(value));
    } else {
        cli_output *out = open_field(row, name);
        if (row->out->format == FORMAT_CSV) {
            csv_write_value(out, value);
        } else {
            output_json(out, value);
        }
        close_field(row, name);
    }
}

void row_json(cli_row *row, const char *name, json_t *value)
{
    add_value(row, name, value);
    json_decref(value);
}

void row_fields(cli_row *row, json_t *object)
{
    const char *name;
    json_t *value;
    if (object == NULL) {
        output_fail(row->out, ENOMEM);
    }
    json_object_foreach(object, name, value)
    {
        add_value(row, name, value);
    }
    json_decref(object);
}

void row_abandon(cli_row *row)
{
    if (row->out->format == FORMAT_CSV) {
        free(row->values.bytes);
    }
}

bool row_end(cli_row *row)
{
    cli_output *out = row->out;
    if (out->format != FORMAT_CSV) {
        return output_text(out, row->count > 0 ? "}\n" : "{}\n");
    }
    output_fail(out, row->values.error);
    output_header(out);
    const char *column = out->columns;
    for (int i = 0; column != NULL && i < ROW_MOST_COLUMNS; i++) {
        if (row->spans[i].end > row->spans[i].start) {
            output_write(out, row->values.bytes + row->spans[i].start,
                         row->spans[i].end - row->spans[i].start);
        }
        column = strchr(column + 1, ',');
        output_write(out, column != NULL ? "," : "\n", 1);
    }
    free(row->values.bytes);
    return out->error == 0;
}
