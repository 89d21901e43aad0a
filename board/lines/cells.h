/* Reading a line game's board from text, before anything is known of who moved first. */
#ifndef BOARD_LINES_CELLS_H
#define BOARD_LINES_CELLS_H

#include "board/lines/grid.h"

typedef enum { LETTER_EMPTY, LETTER_X, LETTER_O, LETTER_NONE } lines_letter;

typedef struct {
    uint8_t cells[LINES_MAX_CELLS]; /* lines_letter, in the order of lines_grid */
    lines_letter to_move;           /* LETTER_NONE unless the text says */
    bool circle_starts;             /* the marks were 〇 and ×, as in Japan */
} lines_letters;

/* Whether the text is a board rather than a move list. `gravity` says that moves are digits. */
bool cells_recognise(const board *b, const char *text, bool gravity, board_layout layout);

/* Reads the cells and any side to move, and advances past them. */
bool cells_read(const board_shape *shape, const char **cursor, bool gravity, lines_letters *letters,
                board_reading *reading);

#endif
