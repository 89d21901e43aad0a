/* What one line of a picture is, seen alone. picture.c puts the lines together. */
#ifndef BOARD_PICTURE_LINE_H
#define BOARD_PICTURE_LINE_H

#include "board/board.h"

enum { PICTURE_LINE = 1024, PICTURE_OVERRUN = 2 /* cells by which a row may be too wide */ };

typedef enum { LINE_OTHER, LINE_END, LINE_RULE, LINE_LABELS, LINE_SIDE, LINE_ROW } picture_kind;

typedef struct {
    picture_kind kind;
    size_t length; /* with its line end */
    bool is_board; /* a rule that is also the empty board, such as nine dashes */
    /* A row. */
    int count, label; /* no cells if it can't be read; the label is -1 where there is none */
    bool blank;       /* it has only bars, so it is an empty row or padding */
    bool numeric, packed;
    const char *marks[BOARD_MAX_SIDE + PICTURE_OVERRUN];
    char rest[PICTURE_LINE]; /* what follows a row's cells, or the name of a side */
} picture_line;

/* Only the `last` row may have the side to move or answers after it. */
void picture_read_line(const board_shape *shape, const char *text, bool last, picture_line *line);

/* Advances past what makes a float of a whole number: ".", ".0" or NumPy's ".000e+00". */
void picture_skip_fraction(const char **cursor);

/* Any game's mark at *cursor, or NULL. A number gives X, O or a dot, and sets *numeric. */
const char *picture_accept_mark(const char **cursor, bool *numeric);

/* The side that a phrase such as "White to move" names, or NULL. It advances past the name. */
const char *picture_accept_side(const char **cursor);

#endif
