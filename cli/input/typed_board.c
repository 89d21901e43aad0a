#include "cli/input/typed_board.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/output/text.h"

enum { SHORTEST_RULE = 3 };

static const char gaps[] = " \t,;";

bool typed_board_begin(typed_board *typed, const bitsolve_position *position)
{
    const bitsolve_diagram *diagram;
    if (bitsolve_diagram_new(position, &diagram, NULL) != BITSOLVE_OK) {
        return false;
    }
    assert(diagram->width <= TYPED_MOST_SIDE && diagram->height <= TYPED_MOST_SIDE);
    typed->frame.width = diagram->width;
    typed->frame.height = diagram->height;
    for (int column = 0; column < diagram->width; column++) {
        snprintf(typed->frame.columns[column], TYPED_LABEL, "%s", diagram->columns[column]);
    }
    for (int row = 0; row < diagram->height; row++) {
        snprintf(typed->frame.rows[row], TYPED_LABEL, "%s", diagram->rows[row]);
    }
    bitsolve_diagram_free(diagram);
    return true;
}

/* Any game's marks. Its own reader then says which it takes. */
static size_t mark_length(const char *text)
{
    static const int32_t wide_marks[] = {0xb7,   0xd7,   0x25cb, 0x25cf,
                                         0x25ef, 0x2715, 0x3007, 0x30fb};
    const char *end = text;
    int32_t c = *text != '\0' ? text_decode(&end) : -1;
    bool mark =
        c > 0 && c < 0x80 && strchr("xXoObBwW.-_*", c) != NULL && !isdigit((unsigned char)*end);
    for (size_t i = 0; i < sizeof wide_marks / sizeof wide_marks[0]; i++) {
        mark |= c == wide_marks[i];
    }
    return mark ? (size_t)(end - text) : 0;
}

bool typed_board_is_rule(const typed_board *typed, const char *line)
{
    int width = typed->frame.width, length = (int)strlen(line);
    if (line[strspn(line, "-+=| ")] == '\0' && strpbrk(line, "+=") != NULL) {
        return length >= SHORTEST_RULE;
    }
    /* A rule of dashes alone can be told from an empty row or board by its length. */
    return typed->rows > 0 && line[strspn(line, "-")] == '\0' && length > width &&
           length <= 4 * width + 1 && length != width * typed->frame.height;
}

bool typed_board_is_labels(const typed_board *typed, const char *line)
{
    const typed_frame *frame = &typed->frame;
    /* Three at least, and apart, since "1 2" is a move and its score. */
    for (int column = 0; column < frame->width; column++) {
        size_t gap = strspn(line, " \t|");
        line += gap;
        if ((column > 0 && gap == 0) || !text_accept(&line, frame->columns[column])) {
            return false;
        }
    }
    return frame->width > 2 && frame->columns[0][0] != '\0' && line[strspn(line, " \t|")] == '\0';
}

static const char *skip_label(const char *line, const char *label)
{
    const char *after = line + strspn(line, gaps);
    return *label != '\0' && text_accept(&after, label) && strchr(" \t|", *after) != NULL ? after
                                                                                          : line;
}

typedef struct {
    int cells;
    char *end; /* of the marks copied so far */
    const char *rest;
} typed_row;

static void copy_mark(typed_row *row, const char *mark, size_t length)
{
    memcpy(row->end, mark, length);
    row->end += length;
    row->cells++;
}

/* "X| |O" or "| X |   | O |": between bars a space is an empty cell. */
static bool read_barred(typed_row *row, int width)
{
    int bars = 0;
    for (const char *c = row->rest; *c != '\0'; c++) {
        bars += *c == '|';
    }
    bool framed = bars == width + 1;
    if (bars == 0 || (bars != width - 1 && !framed) ||
        (framed && *text_skip_space(row->rest) != '|')) {
        return false;
    }
    typed_row read = *row;
    read.rest = text_skip_space(read.rest) + framed;
    while (read.cells < width) {
        read.rest = text_skip_space(read.rest);
        size_t length = mark_length(read.rest);
        copy_mark(&read, length > 0 ? read.rest : ".", length > 0 ? length : 1);
        read.rest = text_skip_space(read.rest + length);
        if ((read.cells < width || framed) && !text_accept(&read.rest, "|")) {
            return false;
        }
    }
    *row = read;
    return true;
}

/* A row that runs on is copied, by two marks at most, so that the error can name it. */
static void read_marks(typed_row *row, int width)
{
    while (row->cells < width + 2) {
        size_t gap = strspn(row->rest, " \t,;|");
        size_t length = mark_length(row->rest + gap);
        if (length == 0 || (row->cells >= width && gap > 0)) {
            return;
        }
        copy_mark(row, row->rest + gap, length);
        row->rest += gap + length;
    }
}

/* Whether this could be the side to move or a score, and not more rows. */
static bool is_ending(const char *text)
{
    size_t length = mark_length(text);
    return strchr(text, '/') == NULL && (length == 0 || mark_length(text + length) == 0);
}

bool typed_board_add_row(typed_board *typed, const char *line)
{
    const typed_frame *frame = &typed->frame;
    const char *label = frame->rows[typed->rows];
    bool first = typed->rows == 0, last = typed->rows == frame->height - 1;
    char marks[4 * (TYPED_MOST_SIDE + 2)];
    typed_row row = {.end = marks, .rest = skip_label(line, label)};
    bool labelled = row.rest != line;
    if (!read_barred(&row, frame->width)) {
        read_marks(&row, frame->width);
    }
    *row.end = '\0';
    const char *rest = row.rest + strspn(row.rest, "| \t");
    rest = labelled ? skip_label(rest, label) : rest;
    rest += strspn(rest, gaps);
    /* Only a row of the right width starts a board, or has anything after it. */
    bool fits = row.cells == frame->width;
    if (frame->height < 2 || row.cells == 0 || (first && !fits) ||
        (*rest != '\0' && !(last && fits && is_ending(rest)))) {
        return false;
    }
    size_t used = first ? 0 : strlen(typed->text);
    snprintf(typed->text + used, sizeof typed->text - used, "%s%s%s%s", first ? "" : "/", marks,
             *rest != '\0' ? " " : "", rest);
    typed->has_ending = *rest != '\0';
    typed->rows++;
    return true;
}

bool typed_board_add_side(typed_board *typed, const char *line)
{
    const char *rest = line;
    int length = (int)mark_length(line);
    if (text_accept(&rest, "black") || text_accept(&rest, "white")) {
        length = (int)(rest - line);
    }
    rest = line + length;
    if (!text_accept(&rest, " to move")) {
        text_accept(&rest, " to play");
    }
    if (length == 0 || *rest != '\0' || typed->frame.width == 1) {
        return false;
    }
    size_t used = strlen(typed->text);
    snprintf(typed->text + used, sizeof typed->text - used, " %.*s", length, line);
    return true;
}
