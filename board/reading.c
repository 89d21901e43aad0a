#include "board/reading.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_NUMBER = 1000000 };

bool reading_fail(board_reading *reading, const char *format, ...)
{
    char message[READING_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(reading->error, message, strlen(message) + 1);
    return false;
}

int reading_cell_at(board_layout layout, int width, int height, int index)
{
    bool by_rows = layout == LAYOUT_ROWS || layout == LAYOUT_ROWS_UP;
    int row = by_rows ? index / width : index % height;
    int column = by_rows ? index % width : index / height;
    if (layout == LAYOUT_ROWS_UP || layout == LAYOUT_COLUMNS_UP) {
        row = height - 1 - row;
    }
    return row * width + column;
}

/* The length of the printable character at `text`, or 0 if there is none. */
static size_t printable_length(const unsigned char *text)
{
    if (text[0] < 0x80) {
        return isprint(text[0]) ? 1 : 0;
    }
    if (text[0] < 0xc2 || text[0] > 0xf4 || (text[0] == 0xc2 && text[1] < 0xa0)) {
        return 0;
    }
    size_t length = text[0] < 0xe0 ? 2 : text[0] < 0xf0 ? 3 : 4;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) {
            return 0;
        }
    }
    return length;
}

const char *reading_quote(char quoted[READING_QUOTE], const char *text, size_t length)
{
    const size_t room = READING_QUOTE - sizeof "...";
    size_t used = 0;
    while (used < length && text[used] != '\0') {
        size_t step = printable_length((const unsigned char *)text + used);
        if (used + (step > 0 ? step : 1) > room) {
            memcpy(quoted + used, "...", sizeof "...");
            return quoted;
        }
        if (step == 0) {
            quoted[used++] = '?';
        } else {
            memcpy(quoted + used, text + used, step);
            used += step;
        }
    }
    quoted[used] = '\0';
    return quoted;
}

const char *reading_skip_space(const char *text)
{
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool reading_accept(const char **cursor, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*cursor, word, length) != 0) {
        return false;
    }
    *cursor += length;
    return true;
}

bool reading_number(const char **cursor, int *number)
{
    if (!isdigit((unsigned char)**cursor)) {
        return false;
    }
    for (*number = 0; isdigit((unsigned char)**cursor); ++*cursor) {
        int longer = *number * 10 + (**cursor - '0');
        *number = longer < LARGEST_NUMBER ? longer : LARGEST_NUMBER;
    }
    return true;
}

int reading_dimensions(const char **cursor, int *numbers, int most)
{
    int count = 0;
    for (const char *next = *cursor; count < most && reading_number(&next, &numbers[count]);) {
        count++;
        *cursor = next;
        if (!reading_accept(&next, "x")) {
            break;
        }
    }
    return count;
}
