/* The notation and drawing that m,n,k and Connect Four share, as parts for their board_game. */
#ifndef BOARD_LINES_NOTATION_H
#define BOARD_LINES_NOTATION_H

#include "board/lines/grid.h"

/* Reads a move list or a board, and in a file the answer after it. */
bool lines_read(const board *b, void *position, const char *text, bool gravity,
                board_reading *reading);

void lines_start(const board *b, void *position);

/* Writes rows with slashes between, then the side to move if it can't be told from the cells. */
void lines_write(const board *b, const void *position, char text[BOARD_TEXT]);

const char *lines_side_name(const board *b, const void *position, board_side side);

/* Draws the cells, but not their labels. */
void lines_draw(const board *b, const void *position, board_diagram *diagram);

#endif
