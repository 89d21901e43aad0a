#include "board/pieces/placement.h"

#include <ctype.h>
#include <string.h>

#include "board/pieces/record.h"

int placement_read_piece(const placement_style *style, const char **cursor)
{
    for (int code = 1; code < PLACEMENT_CODES; code++) {
        const char *name = style->names[code];
        if (*name != '\0' && *name == **cursor && strncmp(*cursor, name, strlen(name)) == 0) {
            *cursor += strlen(name);
            return code;
        }
    }
    return 0;
}

static bool read_rank(const placement_style *style, const char **cursor, int row, uint8_t *cells,
                      board_reading *reading)
{
    int column = 0;
    while (**cursor != '/' && !record_field_ends(*cursor)) {
        int code = placement_read_piece(style, cursor);
        if (code == 0 && (**cursor < '1' || **cursor > '9')) {
            char quoted[READING_QUOTE];
            return reading_fail(reading, "rank %c: no piece at '%s'", style->rows[row],
                                reading_quote(quoted, *cursor, strcspn(*cursor, "/ \t")));
        }
        column += code != 0 ? 1 : *(*cursor)++ - '0';
        if (column > style->size) {
            return reading_fail(reading, "rank %c has more than %d squares", style->rows[row],
                                style->size);
        }
        cells[row * style->size + column - 1] = (uint8_t)code;
    }
    return column == style->size || reading_fail(reading, "rank %c has %d of its %d squares",
                                                 style->rows[row], column, style->size);
}

bool placement_read(const placement_style *style, const char **cursor, uint8_t *cells,
                    board_reading *reading)
{
    int ranks = 1;
    for (const char *next = *cursor; !record_field_ends(next); next++) {
        ranks += *next == '/' && !record_field_ends(next + 1);
    }
    if (ranks != style->size) {
        return reading_fail(reading, "the board has %d rank%s, not %d", ranks,
                            ranks == 1 ? "" : "s", style->size);
    }
    for (int row = 0; row < style->size; row++) {
        if (!read_rank(style, cursor, row, cells, reading)) {
            return false;
        }
        *cursor += **cursor == '/';
    }
    return true;
}

char *placement_write(const placement_style *style, const uint8_t *cells, char *text)
{
    for (int square = 0; square < style->size * style->size; square++) {
        bool starts_rank = square % style->size == 0;
        if (starts_rank && square > 0) {
            *text++ = '/';
        }
        if (cells[square] != 0) {
            text = stpcpy(text, style->names[cells[square]]);
        } else if (starts_rank || cells[square - 1] != 0) {
            *text++ = '1';
        } else {
            text[-1]++;
        }
    }
    *text = '\0';
    return text;
}

void placement_draw(const placement_style *style, const uint8_t *cells, board_diagram *diagram)
{
    diagram->width = diagram->height = style->size;
    for (int i = 0; i < style->size; i++) {
        diagram->columns[i][0] = style->columns[i];
        diagram->rows[i][0] = style->rows[i];
    }
    for (int square = 0; square < style->size * style->size; square++) {
        const char *name = style->names[cells[square]];
        bool capital = isupper((unsigned char)name[*name == '+']) != 0;
        memcpy(diagram->cells[square].text, name, sizeof style->names[0]);
        diagram->cells[square].light = cells[square] != 0 && capital == style->capitals_are_light;
    }
}

static int find_label(const char *labels, char label)
{
    const char *found = label != '\0' ? strchr(labels, tolower((unsigned char)label)) : NULL;
    return found != NULL ? (int)(found - labels) : -1;
}

bool placement_read_square(const placement_style *style, const char **cursor, int *square)
{
    int column = find_label(style->columns, (*cursor)[0]);
    int row = column >= 0 ? find_label(style->rows, (*cursor)[1]) : -1;
    if (row < 0) {
        return false;
    }
    *square = row * style->size + column;
    *cursor += 2;
    return true;
}

char *placement_square_name(const placement_style *style, int square, char text[SQUARE_TEXT])
{
    text[0] = style->columns[square % style->size];
    text[1] = style->rows[square / style->size];
    text[2] = '\0';
    return text;
}
