/*
 * A board typed over several lines, a row on each. It may have spaces or bars between the cells,
 * rules between the rows, and the labels that `bitsolve show` draws.
 */
#ifndef CLI_INPUT_TYPED_BOARD_H
#define CLI_INPUT_TYPED_BOARD_H

#include <bitsolve.h>

enum { TYPED_MOST_SIDE = 128, TYPED_LABEL = 4, TYPED_BOARD_TEXT = 2048 };

/* The game's size and labels. */
typedef struct {
    int width, height;
    char columns[TYPED_MOST_SIDE][TYPED_LABEL], rows[TYPED_MOST_SIDE][TYPED_LABEL];
} typed_frame;

typedef struct {
    typed_frame frame;
    int rows;                    /* gathered so far */
    bool has_ending;             /* the side to move, or a score, follows the last row */
    char text[TYPED_BOARD_TEXT]; /* the rows with slashes between */
} typed_board;

/* Takes the frame from any position of the game. False when memory runs out. */
bool typed_board_begin(typed_board *typed, const bitsolve_position *position);

/* Whether the line is a rule such as "-+-+-" or "=====". */
bool typed_board_is_rule(const typed_board *typed, const char *line);
/* Whether it is the labels of the columns, such as "a b c". */
bool typed_board_is_labels(const typed_board *typed, const char *line);

/* Adds the line if it is the next row. Set `rows` to 0 for a new board. */
bool typed_board_add_row(typed_board *typed, const char *line);

/* Adds the line if it is the side to move, such as "O" or "O to move". */
bool typed_board_add_side(typed_board *typed, const char *line);

#endif
