/*
 * A board typed over several lines, a row on each. It may have spaces or bars between the cells,
 * rules between the rows, and the labels that `bitsolve show` draws.
 */
#ifndef CLI_INPUT_TYPED_BOARD_H
#define CLI_INPUT_TYPED_BOARD_H

#include "board/board.h"

enum { TYPED_BOARD_TEXT = 4 * BOARD_MAX_CELLS + 2 * BOARD_MAX_SIDE + READING_MESSAGE };

typedef struct {
    board_diagram frame;         /* the game's size and labels */
    int rows;                    /* gathered so far */
    bool has_ending;             /* the side to move, or a score, follows the last row */
    char text[TYPED_BOARD_TEXT]; /* the rows with slashes between */
} typed_board;

/* Whether the line is a rule such as "-+-+-" or "=====". */
bool typed_board_is_rule(const typed_board *typed, const char *line);
/* Whether it is the labels of the columns, such as "a b c". */
bool typed_board_is_labels(const typed_board *typed, const char *line);

/* Adds the line if it is the next row. Set `rows` to 0 for a new board. */
bool typed_board_add_row(typed_board *typed, const char *line);

/* Adds the line if it is the side to move, such as "O" or "O to move". */
bool typed_board_add_side(typed_board *typed, const char *line);

#endif
