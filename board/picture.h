/*
 * A board of stones that is drawn over several lines, or printed as a list in brackets. Without its
 * frame, labels and brackets it gives exactly the board's cells, or one fault.
 *
 *       a b c       X |   | O      +---+        [[ 1  0 -1]      [['X', ' ', 'O'],
 *     1 X . O      ---+---+---     |X.O|         [ 0  1  0]       [' ', 'X', ' '], ...
 */
#ifndef BOARD_PICTURE_H
#define BOARD_PICTURE_H

#include "board/picture_line.h"

/* Whether a line after the text could change how it is read. */
typedef enum { PICTURE_SETTLED, PICTURE_MAY_GO_ON, PICTURE_MUST_GO_ON } picture_appetite;

typedef struct {
    size_t length; /* of its whole lines; 0 if the text does not start with a picture */
    picture_appetite appetite;
    char text[4 * BOARD_MAX_CELLS + 2 * PICTURE_LINE]; /* the position in the game's notation */
    char fault[READING_MESSAGE];
} board_picture;

/* Reads the picture that `text` starts with, if any. */
void picture_read(const board *b, const char *text, board_layout layout, board_picture *picture);

#endif
