#include "cli/common/csv.h"

#include <string.h>

#include "cli/common/text.h"

enum { LONGEST_COLUMN_NAME = 64 };

/* An apostrophe is guarded too, so that the guard can always be taken off again. */
static bool needs_guard(const char *text)
{
    return *text != '\0' && strchr("=+-@'", *text) != NULL;
}

static void write_text(FILE *stream, const char *text)
{
    /* Some spreadsheets split at semicolons as well, and would find a formula after one. */
    bool quoted = strpbrk(text, "\",;\n\r") != NULL;
    fputs(quoted ? "\"" : "", stream);
    fputs(needs_guard(text + strspn(text, " ")) ? "'" : "", stream);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            fputc('"', stream);
        }
        fputc(*text, stream);
    }
    fputs(quoted ? "\"" : "", stream);
}

/* Lists and objects hold only numbers and the program's own words, which need no quotes. */
static void write_plain(FILE *stream, json_t *value)
{
    size_t index = 0;
    const char *key;
    json_t *item;
    if (json_is_array(value)) {
        for (; (item = json_array_get(value, index)) != NULL; index++) {
            fputs(index > 0 ? " " : "", stream);
            write_plain(stream, item);
        }
    } else if (json_is_object(value)) {
        json_object_foreach(value, key, item)
        {
            fputs(index++ > 0 ? "=" : "", stream);
            write_plain(stream, item);
        }
    } else if (json_is_string(value)) {
        fputs(json_string_value(value), stream);
    } else if (value != NULL && !json_is_null(value)) {
        json_dumpf(value, stream, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    }
}

void csv_write_row(FILE *stream, const char *columns, const json_t *row)
{
    while (*columns != '\0') {
        char name[LONGEST_COLUMN_NAME];
        size_t length = strcspn(columns, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, columns);
        json_t *value = json_object_get(row, name);
        if (json_is_string(value)) {
            write_text(stream, json_string_value(value));
        } else {
            write_plain(stream, value);
        }
        columns += length;
        fputc(*columns == ',' ? *columns++ : '\n', stream);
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
