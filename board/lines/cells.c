#include "board/lines/cells.h"

#include <ctype.h>
#include <string.h>

#include "board/picture_line.h"

typedef struct {
    const char *text;
    lines_letter letter;
} spelling;

static const spelling drawn[] = {
    {"x", LETTER_X},     {"o", LETTER_O},     {".", LETTER_EMPTY},  {"-", LETTER_EMPTY},
    {"_", LETTER_EMPTY}, {"·", LETTER_EMPTY}, {"・", LETTER_EMPTY}, {NULL, LETTER_NONE},
};
static const spelling japanese[] = {
    {"〇", LETTER_O}, {"○", LETTER_O}, {"◯", LETTER_O},
    {"×", LETTER_X},  {"✕", LETTER_X}, {NULL, LETTER_NONE},
};
static const spelling blank[] = {{"b", LETTER_EMPTY}, {NULL, LETTER_NONE}};
static const spelling numeric[] = {
    {"0", LETTER_EMPTY}, {"1", LETTER_X},      {"2", LETTER_O},
    {"-1", LETTER_O},    {"-0", LETTER_EMPTY}, {NULL, LETTER_NONE},
};

static const char list_separators[] = ",; \t\r\n";

static lines_letter accept_spelling(const char **cursor, const spelling *spellings)
{
    while (spellings->text != NULL && !reading_accept(cursor, spellings->text)) {
        spellings++;
    }
    return spellings->letter;
}

static lines_letter accept_mark(const char **cursor, lines_letters *letters)
{
    lines_letter letter = accept_spelling(cursor, japanese);
    letters->circle_starts |= letter != LETTER_NONE;
    return letter != LETTER_NONE ? letter : accept_spelling(cursor, drawn);
}

static lines_letter accept_number(const char **cursor)
{
    lines_letter letter = accept_spelling(cursor, numeric);
    if (letter != LETTER_NONE) {
        picture_skip_fraction(cursor);
    }
    return letter;
}

static bool starts_with_number(const char *text)
{
    return isdigit((unsigned char)text[0]) ||
           (text[0] == '-' && (text[1] == '0' || text[1] == '1'));
}

/* Whether the text is a list of letters, as in the UCI data sets: "x,o,b,...". */
static bool starts_with_list(const char *text)
{
    lines_letters ignored = {0};
    if (accept_spelling(&text, blank) != LETTER_NONE) {
        return *text != '\0' && strchr(list_separators, *text) != NULL;
    }
    return accept_mark(&text, &ignored) != LETTER_NONE &&
           (*reading_skip_space(text) == ',' || *reading_skip_space(text) == ';');
}

/* A full set of numbers is no list of moves if one is -1, or a 0 that can't be a column. */
static bool is_numeric_board(const board *b, const char *text, board_layout layout)
{
    const board_shape *shape = &b->shape;
    bool telling = layout != LAYOUT_UNKNOWN;
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        text += strspn(text, list_separators);
        telling |= (*text == '0' && (!b->zero_based || shape->width > 3)) || *text == '-';
        if (accept_number(&text) == LETTER_NONE ||
            (shape->width > 9 && layout == LAYOUT_UNKNOWN && isdigit((unsigned char)*text))) {
            return false;
        }
    }
    return telling;
}

bool cells_recognise(const board *b, const char *text, bool gravity, board_layout layout)
{
    if (starts_with_number(text)) {
        return is_numeric_board(b, text, gravity ? layout : LAYOUT_ROWS) ||
               (!gravity && layout != LAYOUT_UNKNOWN && !b->zero_based);
    }
    lines_letters ignored = {0};
    return starts_with_list(text) ||
           (accept_mark(&text, &ignored) != LETTER_NONE && !isdigit((unsigned char)*text));
}

static bool refuse_count(const board_shape *shape, int count, board_reading *reading)
{
    return reading_fail(reading, "the board has %d cell%s, but %dx%d needs %d", count,
                        count == 1 ? "" : "s", shape->width, shape->height, lines_cells(shape));
}

static bool refuse_cell(int index, const char *text, const char *allowed, board_reading *reading)
{
    char quoted[READING_QUOTE];
    size_t length = 1;
    while ((text[length] & 0xc0) == 0x80) {
        length++;
    }
    return reading_fail(reading, "cell %d: '%s' is not %s", index + 1,
                        reading_quote(quoted, text, length), allowed);
}

static bool read_list(const board_shape *shape, const char **cursor, bool numbers,
                      board_layout layout, lines_letters *letters, board_reading *reading)
{
    for (int index = 0; index < lines_cells(shape); index++) {
        *cursor += strspn(*cursor, list_separators);
        if (**cursor == '\0') {
            return refuse_count(shape, index, reading);
        }
        lines_letter letter = numbers ? accept_number(cursor) : accept_spelling(cursor, blank);
        if (letter == LETTER_NONE && !numbers) {
            letter = accept_mark(cursor, letters);
        }
        if (letter == LETTER_NONE) {
            return refuse_cell(index, *cursor, numbers ? "0, 1, 2 or -1" : "x, o or b", reading);
        }
        letters->cells[reading_cell_at(layout, shape->width, shape->height, index)] =
            (uint8_t)letter;
    }
    if (**cursor != '\0' && strchr(list_separators, **cursor) == NULL) {
        return reading_fail(reading, "the board has more than the %d cells of %dx%d",
                            lines_cells(shape), shape->width, shape->height);
    }
    return true;
}

static bool refuse_row(const board_shape *shape, int row, int length, board_reading *reading)
{
    return reading_fail(reading, "row %d has %d cell%s, but the board is %d wide", row, length,
                        length == 1 ? "" : "s", shape->width);
}

/* Reads a picture: rows from the top, run together or with slashes or line breaks between. */
static bool read_picture(const board_shape *shape, const char **cursor, lines_letters *letters,
                         board_reading *reading)
{
    int cells = lines_cells(shape);
    int count = 0;
    int column = 0;
    int row = 1; /* as the slashes and line breaks count them */
    int row_start = 0;
    bool spaced = false; /* some row has spaces between its cells */
    while (true) {
        size_t gap = strspn(*cursor, " \t\r\n/|");
        bool row_ends = strcspn(*cursor, "\n/") < gap;
        if (count >= cells && gap > 0 && **cursor != '/') {
            break;
        }
        if (row_ends && count - row_start != shape->width) {
            return refuse_row(shape, row, count - row_start, reading);
        }
        row += row_ends;
        row_start = row_ends ? count : row_start;
        if (gap > 0 && column != 0 && !spaced) {
            /* One gap late in a board comes before the side to move, so cells are missing. */
            if (count > 1) {
                break;
            }
            spaced = true;
        }
        const char *next = *cursor + gap;
        lines_letter letter = accept_mark(&next, letters);
        if (letter == LETTER_NONE) {
            if (count < cells && *next != '\0') {
                return refuse_cell(count, next, "X, O or .", reading);
            }
            *cursor = next;
            break;
        }
        *cursor = next;
        column = column + 1 < shape->width ? column + 1 : 0;
        if (count++ < cells) {
            letters->cells[count - 1] = (uint8_t)letter;
        }
    }
    return count == cells || refuse_count(shape, count, reading);
}

static void read_side(const char **cursor, lines_letters *letters)
{
    const char *next = *cursor + strspn(*cursor, " \t\r\n,;|");
    lines_letters marks = {0};
    lines_letter letter = accept_mark(&next, &marks);
    if ((letter == LETTER_X || letter == LETTER_O) && strchr(list_separators, *next) != NULL) {
        letters->to_move = letter;
        *cursor = next;
        reading_accept(cursor, " to move");
    }
}

bool cells_read(const board_shape *shape, const char **cursor, bool gravity, lines_letters *letters,
                board_reading *reading)
{
    *letters = (lines_letters){.to_move = LETTER_NONE};
    board_layout layout = reading->layout;
    bool numbers = starts_with_number(*cursor);
    if (numbers && layout == LAYOUT_UNKNOWN) {
        return reading_fail(reading, "cells given as numbers could be in any order: say which "
                                     "with --layout");
    }
    if (layout == LAYOUT_UNKNOWN) {
        layout = gravity ? LAYOUT_COLUMNS_UP : LAYOUT_ROWS;
    }
    bool read = numbers || starts_with_list(*cursor)
                    ? read_list(shape, cursor, numbers, layout, letters, reading)
                    : read_picture(shape, cursor, letters, reading);
    if (read) {
        read_side(cursor, letters);
    }
    return read;
}
