#include "cli/output/csv.h"

#include <string.h>

#include "cli/output/text.h"

const char *csv_find_column(const char *columns, const char *name)
{
    while (*columns != '\0') {
        size_t same = 0;
        while (name[same] != '\0' && name[same] == columns[same]) {
            same++;
        }
        if (name[same] == '\0' && (columns[same] == ',' || columns[same] == '\0')) {
            return columns;
        }
        columns += strcspn(columns, ",");
        columns += *columns == ',';
    }
    return NULL;
}

bool csv_has_column(const char *columns, const char *name)
{
    return csv_find_column(columns, name) != NULL;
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
