#include "board/picture.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "board/picture_list.h"

enum { TALLEST_CELL = 3 /* lines: its own, and padding above and below */ };

typedef struct {
    const board *b;
    board_layout layout;
    board_picture *picture;
    const char *at; /* the start of `line`, which is the next to be taken */
    picture_line line;
    bool framed, captioned;
    int rows, rules; /* taken so far; the rules between the rows */
    picture_cells cells;
    const char *side;
    char ending[PICTURE_LINE];
} picture_scan;

__attribute__((format(printf, 2, 3))) static void fail(picture_scan *scan, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (scan->picture->fault[0] == '\0') {
        vsnprintf(scan->picture->fault, READING_MESSAGE, format, arguments);
    }
    va_end(arguments);
}

/* Looking for a line that is not there yet is what makes a picture want more. */
static picture_kind look(picture_scan *scan, const char *at, bool last, picture_line *line)
{
    picture_read_line(&scan->b->shape, at, last, line);
    if (line->kind == LINE_END && scan->picture->appetite == PICTURE_SETTLED) {
        scan->picture->appetite = PICTURE_MAY_GO_ON;
    }
    return line->kind;
}

static void insist(picture_scan *scan, const picture_line *line)
{
    if (line->kind == LINE_END) {
        scan->picture->appetite = PICTURE_MUST_GO_ON;
    }
}

static void step(picture_scan *scan)
{
    scan->at += scan->line.length;
    look(scan, scan->at, scan->rows == scan->b->shape.height - 1, &scan->line);
}

static bool take(picture_scan *scan, picture_kind kind)
{
    bool found = scan->line.kind == kind;
    if (found) {
        step(scan);
    }
    return found;
}

static void take_side(picture_scan *scan)
{
    const char *name = scan->line.rest;
    if (scan->line.kind == LINE_SIDE && scan->side == NULL && scan->ending[0] == '\0') {
        scan->side = picture_accept_side(&name);
        step(scan);
    }
}

/* "0 1 2" reads as a row of numbers, but above a row of marks it is labels. */
static void take_labels(picture_scan *scan)
{
    picture_line next;
    const char *at = scan->at + scan->line.length;
    if (scan->line.numeric && strncmp(reading_skip_space(scan->at), "0 ", 2) == 0) {
        at += look(scan, at, false, &next) == LINE_RULE ? next.length : 0;
        if (look(scan, at, false, &next) == LINE_ROW && !next.numeric) {
            step(scan);
        }
    }
    take(scan, LINE_LABELS);
}

/* Numbers that could be a list of moves are one, and so is a row that is alone and does not fit. */
static bool opens_picture(picture_scan *scan, bool under_dashes)
{
    const picture_line *row = &scan->line;
    if (row->kind != LINE_ROW || (under_dashes && row->packed)) {
        return false;
    }
    bool fits = row->count == scan->b->shape.width;
    if (row->numeric) {
        size_t length = row->length;
        bool has_no_move = strcspn(scan->at, "0-") < length || strcspn(scan->at, ",") >= length;
        return fits && row->count > 2 && has_no_move &&
               (!scan->b->zero_based || scan->layout != LAYOUT_UNKNOWN);
    }
    picture_line next;
    const char *at = scan->at + row->length;
    if (fits || (row->count == 1 && row->packed)) {
        return fits;
    }
    at += look(scan, at, false, &next) == LINE_RULE && !next.is_board ? next.length : 0;
    return look(scan, at, false, &next) == LINE_ROW;
}

static bool take_head(picture_scan *scan)
{
    take_side(scan);
    bool under_dashes = scan->line.is_board;
    scan->framed = take(scan, LINE_RULE);
    const char *before = scan->at;
    take_labels(scan);
    scan->framed |= (!scan->framed || scan->at != before) && take(scan, LINE_RULE);
    return opens_picture(scan, under_dashes);
}

/* A board that is drawn upside down would be answered with the wrong moves. */
static void check_label(picture_scan *scan, int label)
{
    int height = scan->b->shape.height, rows = scan->b->game->pictured;
    int own = rows == ROWS_FROM_BOTTOM ? height - scan->rows : scan->rows + 1;
    if (rows != ROWS_UNNAMED && label != own && label != own - 1) {
        fail(scan, "row %d from the top is labelled %d, but in this game it is row %d",
             scan->rows + 1, label, own);
    }
}

/* Words beside a labelled board are a caption, of which only the side to move counts. */
static void read_rest(picture_scan *scan, const char *rest)
{
    const char *after = rest, *side = picture_accept_side(&after);
    if (side != NULL &&
        (reading_accept(&after, " to move") || reading_accept(&after, " to play"))) {
        scan->side = side;
    } else if (scan->rows == scan->b->shape.height - 1 && !scan->captioned) {
        snprintf(scan->ending, sizeof scan->ending, "%s", rest);
    }
    scan->captioned |= *rest != '\0';
}

static void keep_row(picture_scan *scan, const picture_line *row)
{
    int width = scan->b->shape.width;
    if (row->kind != LINE_ROW || row->count == 0 ||
        (scan->rows > 0 && row->numeric != scan->cells.numeric)) {
        fail(scan, "row %d holds something that is no cell", scan->rows + 1);
    } else if (row->count != width) {
        fail(scan, "row %d has %d cell%s, but the board is %d wide", scan->rows + 1, row->count,
             row->count == 1 ? "" : "s", width);
    } else if (row->label >= 0) {
        check_label(scan, row->label);
    }
    for (int column = 0; column < row->count && scan->cells.count < BOARD_MAX_CELLS; column++) {
        scan->cells.marks[scan->cells.count++] = row->marks[column];
    }
    scan->cells.numeric |= row->numeric;
    read_rest(scan, row->rest);
    scan->rows++;
}

/* The lines in the first row of a grid whose cells are padded; 0 if they are not. */
static int padded_height(picture_scan *scan)
{
    picture_line line;
    const char *at = scan->at;
    int lines = 0, marked = 0;
    bool padded = scan->line.blank;
    for (; lines < TALLEST_CELL && look(scan, at, false, &line) == LINE_ROW; at += line.length) {
        marked += !line.blank;
        padded &= line.blank || lines == 1;
        lines++;
    }
    if (lines < 2 || marked > 1 || look(scan, at, false, &line) != LINE_RULE ||
        look(scan, at + line.length, false, &line) != LINE_ROW) {
        return 0;
    }
    /* As many lines as the board has rows may be a board of their own. */
    return lines != scan->b->shape.height || (padded && line.blank) ? lines : 0;
}

static void take_padded_row(picture_scan *scan, int height)
{
    picture_line row = scan->line;
    int lines = 0, marked = 0;
    for (; lines < TALLEST_CELL && scan->line.kind == LINE_ROW; lines++) {
        if (!scan->line.blank && marked++ == 0) {
            row = scan->line;
        }
        step(scan);
    }
    if (marked > 1) {
        fail(scan, "row %d has marks on more than one line", scan->rows + 1);
    }
    if (lines < height) {
        insist(scan, &scan->line);
    }
    keep_row(scan, &row);
}

static void take_rows(picture_scan *scan)
{
    int height = scan->b->shape.height, padded = padded_height(scan);
    /* A line as long as the row above is meant as a row, whatever it holds. */
    for (size_t length = 0;
         scan->rows < height &&
         (scan->line.kind == LINE_ROW || (length > 0 && strcspn(scan->at, "\n") == length));) {
        length = strcspn(scan->at, "\n");
        if (padded > 0 && scan->line.kind == LINE_ROW) {
            take_padded_row(scan, padded);
        } else {
            keep_row(scan, &scan->line);
            step(scan);
        }
        scan->rules += scan->rows < height && take(scan, LINE_RULE);
    }
    if (scan->rows < height) {
        insist(scan, &scan->line);
    } else if (scan->rules != 0 && scan->rules != height - 1) {
        fail(scan, "there are rules between some rows only, so the cells can't be told");
    }
}

/* Rows that follow at once are the next board if they fill one, and else too many for this. */
static void take_surplus(picture_scan *scan)
{
    picture_line line;
    const char *at = scan->at, *end = at;
    int height = scan->b->shape.height, rows = 0;
    for (bool ruled = scan->rules > 0; rows < height; at += line.length) {
        picture_kind kind = look(scan, at, rows == height - 1, &line);
        if (kind == LINE_ROW && line.numeric == scan->cells.numeric) {
            rows++;
            end = at + line.length;
        } else if (kind != LINE_RULE || !ruled || at != end) {
            break;
        }
    }
    if (rows > 0 && rows < height) {
        insist(scan, &line);
        scan->rows += rows;
        look(scan, scan->at = end, false, &scan->line);
    }
}

static void take_foot(picture_scan *scan)
{
    if (scan->framed) {
        insist(scan, &scan->line);
    }
    if (!scan->line.is_board || scan->framed || scan->rules > 0) {
        take(scan, LINE_RULE);
    }
    if (take(scan, LINE_LABELS) && !scan->line.is_board) {
        take(scan, LINE_RULE);
    }
}

static bool take_drawing(picture_scan *scan)
{
    const board_shape *shape = &scan->b->shape;
    look(scan, scan->at, false, &scan->line);
    if (shape->height < 2 || !take_head(scan)) {
        return false;
    }
    take_rows(scan);
    if (scan->rows == shape->height && scan->ending[0] == '\0') {
        take_surplus(scan);
    }
    if (scan->rows != shape->height) {
        fail(scan, "the board has %d row%s, but needs %d", scan->rows, scan->rows == 1 ? "" : "s",
             shape->height);
    }
    take_foot(scan);
    scan->cells.group = scan->cells.numeric ? shape->width : 0;
    return true;
}

/* Only numbers and lists follow the layout: marks that are drawn are where they seem to be. */
static board_layout check_order(picture_scan *scan, bool listed)
{
    const board_shape *shape = &scan->b->shape;
    const picture_cells *cells = &scan->cells;
    board_layout layout = listed || cells->numeric ? scan->layout : LAYOUT_UNKNOWN;
    int group = layout >= LAYOUT_COLUMNS ? shape->height : shape->width;
    if (cells->count != shape->width * shape->height) {
        fail(scan, "the board has %d cell%s, but %dx%d needs %d", cells->count,
             cells->count == 1 ? "" : "s", shape->width, shape->height,
             shape->width * shape->height);
    } else if (cells->numeric && layout == LAYOUT_UNKNOWN) {
        fail(scan, "cells given as numbers could be in any order: say which with --layout");
    } else if (cells->group != 0 && cells->group != group) {
        fail(scan, "each %s needs %d cells; --layout says whether rows or columns are given",
             layout >= LAYOUT_COLUMNS ? "column" : "row", group);
    }
    return layout != LAYOUT_UNKNOWN && scan->picture->fault[0] == '\0' ? layout : LAYOUT_ROWS;
}

static char *write_cells(const picture_scan *scan, board_layout layout)
{
    const board_shape *shape = &scan->b->shape;
    const char *marks[BOARD_MAX_CELLS] = {0};
    int count = scan->cells.count < BOARD_MAX_CELLS ? scan->cells.count : BOARD_MAX_CELLS;
    for (int i = 0; i < count; i++) {
        marks[reading_cell_at(layout, shape->width, shape->height, i)] = scan->cells.marks[i];
    }
    char *end = scan->picture->text;
    for (int cell = 0; cell < count && marks[cell] != NULL; cell++) {
        end = stpcpy(stpcpy(end, cell > 0 && cell % shape->width == 0 ? "/" : ""), marks[cell]);
    }
    return end;
}

void picture_read(const board *b, const char *text, board_layout layout, board_picture *picture)
{
    /* This runs for every line of a file, so the large parts are not cleared. */
    picture_scan scan;
    scan.b = b, scan.layout = layout, scan.picture = picture, scan.at = text;
    scan.framed = scan.captioned = scan.cells.numeric = scan.cells.unclosed = false;
    scan.cells.of_games = false;
    scan.rows = scan.rules = scan.cells.count = scan.cells.group = 0;
    scan.side = NULL;
    scan.ending[0] = scan.cells.moves[0] = picture->text[0] = picture->fault[0] = '\0';
    picture->length = 0;
    picture->appetite = PICTURE_SETTLED;

    const char *rest = picture_read_list(b, text, layout, &scan.cells);
    if (rest != NULL) {
        rest += strspn(rest, " \t,");
        snprintf(scan.ending, sizeof scan.ending, "%.*s", (int)strcspn(rest, "\r\n"), rest);
        scan.at = rest + strcspn(rest, "\n");
        look(&scan, scan.at += *scan.at == '\n', false, &scan.line);
        if (scan.cells.unclosed) {
            /* NumPy leaves an empty line between the boards of a stack. */
            look(&scan, reading_skip_space(scan.at), false, &(picture_line){0});
            insist(&scan, &scan.line);
            fail(&scan, "the list stops after %d cells", scan.cells.count);
        } else if (scan.cells.of_games) {
            fail(&scan, "an item of this list is not one move: give each position its own line");
        }
    } else if (!take_drawing(&scan)) {
        return;
    }
    take_side(&scan);
    char *end = scan.cells.moves[0] != '\0' ? stpcpy(picture->text, scan.cells.moves)
                                            : write_cells(&scan, check_order(&scan, rest != NULL));
    if (scan.side != NULL) {
        end = stpcpy(stpcpy(end, " "), scan.side);
    }
    stpcpy(stpcpy(end, scan.ending[0] != '\0' ? " " : ""), scan.ending);
    picture->length = (size_t)(scan.at - text);
}
