#include "board/picture_list.h"

#include <stdio.h>
#include <string.h>

static const char gaps[] = ", \t\r\n";

static void add_mark(picture_cells *cells, const char *mark)
{
    if (cells->count < BOARD_MAX_CELLS) {
        cells->marks[cells->count] = mark;
    }
    cells->count++;
}

/* A mark or a number, in quotes or not. None and a space in quotes are empty cells. */
static bool accept_cell(const char **cursor, picture_cells *cells)
{
    const char *at = *cursor;
    char quote[] = {(char)(*at == '\'' || *at == '"' ? *at : '\0'), '\0'};
    at += *quote != '\0' ? 1 + strspn(at + 1, " ") : 0;
    const char *mark = reading_accept(&at, "None") || reading_accept(&at, "null") ||
                               (*quote != '\0' && *at == *quote)
                           ? "."
                           : picture_accept_mark(&at, &cells->numeric);
    if (mark == NULL || !reading_accept(&at, quote)) {
        return false;
    }
    add_mark(cells, mark);
    *cursor = at;
    return true;
}

/* In "[X][ ][O]" each pair of brackets is a cell. */
static void close_group(picture_cells *cells, int first)
{
    int size = cells->count - first;
    if (size == 0) {
        add_mark(cells, ".");
    } else if (size > 1) {
        cells->group = cells->group == 0 || cells->group == size ? size : -1;
    }
}

static bool is_nested(const char *list)
{
    return *reading_skip_space(list + 1) == '[';
}

/* Reads lists for as long as the board lacks cells. Returns where it stopped. */
static const char *read_cells(const char *at, int wanted, int across, picture_cells *cells)
{
    bool nested = is_nested(at);
    int depth = 0, first = -1, lists = 0;
    const char *end = at;
    for (; depth > 0 || (*at == '[' && (at == end || (cells->count < wanted && !nested)));
         end = at, at += strspn(at, gaps)) {
        if (reading_accept(&at, "[")) {
            depth++;
            first = cells->count;
        } else if (reading_accept(&at, "]")) {
            if (first >= 0) {
                close_group(cells, first);
                lists++;
            }
            depth--;
            first = -1;
        } else if (!accept_cell(&at, cells)) {
            break;
        }
    }
    /* Rows may come as one list on each line. */
    bool lacks_rows = *at == '\0' && cells->count < wanted && cells->count % across == 0;
    cells->unclosed = depth > 0 || (lacks_rows && !nested);
    cells->group = lists > 1 ? cells->group : 0;
    return end;
}

/* One flat list on one line, in which each item has a digit or is a pass. */
static const char *read_moves(const char *at, picture_cells *cells)
{
    static const char between[] = ", \t'\"";
    size_t used = 0;
    for (at += 1 + strspn(at + 1, between); *at != ']'; at += strspn(at, between)) {
        size_t length = strcspn(at, ", \t'\"[]\n");
        bool is_move = strcspn(at, "0123456789") < length || strncmp(at, "pass", 4) == 0;
        if (!is_move || used + length + 2 > sizeof cells->moves) {
            cells->moves[0] = '\0';
            return NULL;
        }
        used +=
            (size_t)sprintf(cells->moves + used, "%s%.*s", used > 0 ? "," : "", (int)length, at);
        at += length;
    }
    if (used == 0) {
        memcpy(cells->moves, "start", sizeof "start");
    }
    return at + 1;
}

/* A flat list of 0, 1 and 2 could be moves too, unless something in it says otherwise. */
static bool is_board(const board *b, const char *text, const char *end, board_layout layout,
                     const picture_cells *cells)
{
    size_t line = strcspn(text, "\n"), length = (size_t)(end - text);
    length = length < line ? length : line;
    bool stops_at_item = end[-1] != ']' && end[strspn(end, gaps)] != '\0';
    if (is_nested(text)) {
        return true;
    }
    if (stops_at_item || strcspn(text, "3456789") < strcspn(text, "]") || text[1] == ']') {
        return false;
    }
    return !cells->numeric || layout != LAYOUT_UNKNOWN ||
           strcspn(text, b->zero_based ? "-" : "-0") < length ||
           (cells->count == b->shape.width * b->shape.height && b->shape.width > 3);
}

const char *picture_read_list(const board *b, const char *text, board_layout layout,
                              picture_cells *cells)
{
    text += strspn(text, " \t");
    const char *call = text;
    reading_accept(&text, "np.");
    bool called = reading_accept(&text, "array(") || reading_accept(&text, "tensor(");
    if (*text != '[' || (text != call && !called)) {
        return NULL;
    }
    const char *end =
        read_cells(text, b->shape.width * b->shape.height,
                   layout >= LAYOUT_COLUMNS ? b->shape.height : b->shape.width, cells);
    if (!is_board(b, text, end, layout, cells)) {
        const char *after = read_moves(text, cells);
        if (after == NULL && cells->count == 0) {
            return NULL;
        }
        cells->unclosed &= after == NULL;
        end = after != NULL ? after : end;
    }
    /* The type of the cells may follow them. */
    const char *close = called && !cells->unclosed ? strchr(end, ')') : NULL;
    cells->unclosed |= called && close == NULL;
    return close != NULL ? close + 1 : end;
}
