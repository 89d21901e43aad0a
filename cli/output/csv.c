#include "cli/output/csv.h"

#include <string.h>

#include "cli/output/text.h"

/* An apostrophe is guarded too, so that the guard can always be taken off again. */
static bool needs_guard(const char *text)
{
    return *text != '\0' && strchr("=+-@'", *text) != NULL;
}

void csv_write_text(cli_output *out, const char *text)
{
    /* Some spreadsheets split at semicolons as well, and would find a formula after one. */
    bool quoted = strpbrk(text, "\",;") != NULL;
    output_write(out, "\"", quoted);
    output_write(out, "'", needs_guard(text + strspn(text, " ")));
    for (const char *quote; (quote = strchr(text, '"')) != NULL; text = quote + 1) {
        output_write(out, text, (size_t)(quote + 1 - text));
        output_write(out, "\"", 1);
    }
    output_text(out, text);
    output_write(out, "\"", quoted);
}

void csv_write_value(cli_output *out, json_t *value)
{
    size_t index = 0;
    const char *key;
    json_t *item;
    if (json_is_array(value)) {
        for (; (item = json_array_get(value, index)) != NULL; index++) {
            output_write(out, " ", index > 0);
            csv_write_value(out, item);
        }
    } else if (json_is_object(value)) {
        json_object_foreach(value, key, item)
        {
            output_write(out, "=", index++ > 0);
            csv_write_value(out, item);
        }
    } else if (json_is_string(value)) {
        output_text(out, json_string_value(value));
    } else if (!json_is_null(value)) {
        output_json(out, value);
    }
}

bool csv_has_column(const char *columns, const char *name)
{
    while (*columns != '\0') {
        size_t length = strcspn(columns, ",");
        if (length == strlen(name) && strncmp(columns, name, length) == 0) {
            return true;
        }
        columns += length + (columns[length] == ',');
    }
    return false;
}

/* Unquotes the field at `field`, and returns the start of the next, or NULL after the last. */
static char *cut_field(char *field, char separator)
{
    char *next = field + strspn(field, " ");
    /* ="0123" is how a spreadsheet is told to keep digits as text. */
    next += next[0] == '=' && next[1] == '"';
    bool quoted = *next == '"';
    char *end = field;
    for (next += quoted; *next != '\0' && (quoted || *next != separator); next++) {
        if (quoted && *next == '"' && next[1] != '"') {
            quoted = false;
        } else {
            next += quoted && *next == '"';
            *end++ = *next;
        }
    }
    bool last = *next == '\0';
    *end = '\0';
    return last ? NULL : next + 1;
}

bool csv_ends_in_quotes(const char *line, char separator)
{
    bool quoted = false, may_open = true;
    for (; *line != '\0'; line++) {
        if (*line == '"' && (quoted || may_open)) {
            /* The second of a pair opens it again. */
            quoted = !quoted;
            may_open = true;
        } else if (!quoted) {
            may_open = *line == separator || (may_open && *line == ' ');
        }
    }
    return quoted;
}

int csv_split(char *line, char separator, char **fields, int most)
{
    int count = 0;
    for (char *field = line; field != NULL; count++) {
        char *next = cut_field(field, separator);
        field = text_trim(field);
        if (count < most) {
            fields[count] = field + (*field == '\'');
        }
        field = next;
    }
    return count;
}
