#include "cli/input/fields.h"

#include <csv.h>
#include <string.h>

#include "cli/output/text.h"

typedef struct {
    field_list *fields;
    bool ended;
} row_state;

void fields_clear(field_list *fields)
{
    fields->count = fields->total = 0;
    fields->used = 0;
}

void fields_add(field_list *fields, const char *text, size_t length)
{
    if (fields->total == MOST_COLUMNS || length >= sizeof fields->bytes - fields->used) {
        return;
    }
    char *field = memcpy(fields->bytes + fields->used, text, length);
    field[length] = '\0';
    fields->used += length + 1;
    field = text_trim(field);
    field += *field == '\'';
    fields->at[fields->total++] = field;
    fields->count = *field != '\0' ? fields->total : fields->count;
}

static void on_field(void *text, size_t length, void *state)
{
    fields_add(((row_state *)state)->fields, length > 0 ? text : "", length);
}

static void on_row(int ending, void *state)
{
    (void)ending;
    ((row_state *)state)->ended = true;
}

static int is_space(unsigned char c)
{
    return c == ' ';
}

static bool split(field_list *fields, const char *row, char separator, char quote)
{
    struct csv_parser parser;
    row_state state = {fields, *row == '\0'};
    fields_clear(fields);
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, (unsigned char)quote);
    csv_set_space_func(&parser, is_space);
    /* ="0123" is how a spreadsheet is told to keep digits as text. */
    for (const char *start = row, *sign; (sign = strstr(row, "=\"")) != NULL; row = sign + 1) {
        bool opens = sign == start || sign[-1] == separator;
        csv_parse(&parser, row, (size_t)(sign - row) + !opens, on_field, on_row, &state);
    }
    csv_parse(&parser, row, strlen(row), on_field, on_row, &state);
    csv_parse(&parser, "\n", 1, on_field, on_row, &state);
    fields->out_of_memory |= csv_error(&parser) != CSV_SUCCESS;
    csv_free(&parser);
    return state.ended;
}

bool fields_split(field_list *fields, const char *row, char separator)
{
    if (split(fields, row, separator, '"')) {
        return true;
    }
    bool open = false;
    for (const char *c = row; *c != '\0'; c++) {
        open ^= *c == '"';
    }
    /* Quotes that pair up without enclosing their cell are its text: "Tiger" opening. */
    return !open && split(fields, row, separator, '\0');
}
