#include "board/picture_list.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char gaps[] = ", \t\r\n";
static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz_0123456789";

static bool opens(char c)
{
    return c == '[' || c == '(';
}

static bool closes(char c)
{
    return c == ']' || c == ')';
}

/* NumPy prints an item of a plain list with its type: np.int64(1). Returns what will close it. */
static const char *accept_type(const char **cursor)
{
    if (!reading_accept(cursor, "np.")) {
        return "";
    }
    *cursor += strspn(*cursor, name_letters);
    reading_accept(cursor, "(");
    return ")";
}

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
    const char *at = *cursor, *close = accept_type(&at);
    char quote[] = {(char)(*at == '\'' || *at == '"' ? *at : '\0'), '\0'};
    at += *quote != '\0' ? 1 + strspn(at + 1, " ") : 0;
    const char *mark = reading_accept(&at, "None") || reading_accept(&at, "null") ||
                               (*quote != '\0' && *at == *quote)
                           ? "."
                           : picture_accept_mark(&at, &cells->numeric);
    if (mark == NULL || !reading_accept(&at, quote) || !reading_accept(&at, close)) {
        return false;
    }
    add_mark(cells, mark);
    *cursor = at;
    return true;
}

/* A whole row in quotes, as in ['X.O', ' X ', '...']. */
static bool accept_row(const char **cursor, int across, picture_cells *cells)
{
    const char *at = *cursor + 1, *mark = **cursor == '\'' || **cursor == '"' ? "" : NULL;
    int first = cells->count;
    bool numeric = false;
    while (mark != NULL && cells->count < first + across) {
        mark = reading_accept(&at, " ") ? "." : picture_accept_mark(&at, &numeric);
        add_mark(cells, mark);
    }
    bool found = mark != NULL && !numeric && *at == **cursor;
    cells->count = found ? cells->count : first;
    *cursor = found ? at + 1 : *cursor;
    return found;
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
    return opens(*reading_skip_space(list + 1));
}

/* Reads lists for as long as the board lacks cells. Returns where it stopped. */
static const char *read_cells(const char *at, int wanted, int across, picture_cells *cells)
{
    bool nested = is_nested(at);
    int depth = 0, first = -1, lists = 0;
    const char *end = at;
    for (; depth > 0 || (opens(*at) && (at == end || (cells->count < wanted && !nested)));
         end = at, at += strspn(at, gaps)) {
        if (opens(*at)) {
            at++;
            depth++;
            first = cells->count;
        } else if (closes(*at)) {
            at++;
            if (first >= 0) {
                close_group(cells, first);
                lists++;
            }
            depth--;
            first = -1;
        } else if (!accept_row(&at, across, cells) && !accept_cell(&at, cells)) {
            break;
        }
    }
    /* Rows may come as one list on each line. */
    bool lacks_rows = *at == '\0' && cells->count < wanted && cells->count % across == 0;
    cells->unclosed = depth > 0 || (lacks_rows && !nested);
    cells->group = lists > 1 ? cells->group : 0;
    return end;
}

/* A list of whole games, such as [4453, 44], must not be run together as one. */
static bool is_one_move(const board *b, const char *item, size_t length)
{
    int moves = b->shape.width * (b->game->pictured == ROWS_UNNAMED ? 1 : b->shape.height);
    if ((item[-1] == '"' || item[-1] == '\'') && item[length] != item[-1]) {
        return false;
    }
    return !isdigit((unsigned char)*item)
               ? length <= strlen("j10") || strncmp(item, "pass", length) == 0
               : length == 1 || (*item != '0' && strtol(item, NULL, 10) <= moves - b->zero_based);
}

/* One flat list on one line, in which each item has a digit or is a pass. */
static const char *read_moves(const board *b, const char *at, picture_cells *cells)
{
    static const char between[] = ", \t'\"";
    size_t used = 0;
    for (at += 1 + strspn(at + 1, between); !closes(*at); at += strspn(at, between)) {
        const char *close = accept_type(&at);
        size_t length = strcspn(at, ", \t'\"[]()\n");
        bool is_move = strcspn(at, "0123456789") < length || strncmp(at, "pass", 4) == 0;
        if (!is_move || used + length + 2 > sizeof cells->moves) {
            cells->moves[0] = '\0';
            return NULL;
        }
        cells->of_games |= !is_one_move(b, at, length);
        used +=
            (size_t)sprintf(cells->moves + used, "%s%.*s", used > 0 ? "," : "", (int)length, at);
        at += length;
        reading_accept(&at, close);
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
    bool stops_at_item = !closes(end[-1]) && end[strspn(end, gaps)] != '\0';
    if (is_nested(text)) {
        return true;
    }
    if (stops_at_item || text[1] == ']') {
        return false;
    }
    return !cells->numeric || layout != LAYOUT_UNKNOWN ||
           strcspn(text, b->zero_based ? "-" : "-0") < length ||
           (cells->count == b->shape.width * b->shape.height && b->shape.width > 3);
}

/* Passes over "board = " and "np.array(". "(1)" is no tuple. */
static const char *find_list(const char *text, bool *called)
{
    text += strspn(text, " \t");
    const char *value = text + strspn(text, name_letters);
    text = reading_accept(&value, " = ") ? value : text;
    const char *call = text;
    reading_accept(&text, "np.");
    *called = reading_accept(&text, "array(") || reading_accept(&text, "tensor(");
    bool is_list =
        *text == '[' || (*text == '(' && strcspn(text + 1, ",(") < strcspn(text + 1, ";)\n"));
    return is_list && (text == call || *called) ? text : NULL;
}

const char *picture_read_list(const board *b, const char *text, board_layout layout,
                              picture_cells *cells)
{
    bool called;
    if ((text = find_list(text, &called)) == NULL) {
        return NULL;
    }
    const char *end =
        read_cells(text, b->shape.width * b->shape.height,
                   layout >= LAYOUT_COLUMNS ? b->shape.height : b->shape.width, cells);
    if (!is_board(b, text, end, layout, cells)) {
        const char *after = read_moves(b, text, cells);
        /* One mark may start a word, as in [Black "name"]. */
        if (after == NULL && cells->count <= 1) {
            cells->count = 0;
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
