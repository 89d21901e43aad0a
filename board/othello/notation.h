/* Othello's notation, for othello_game: transcripts, and boards in OBF with their answers. */
#ifndef BOARD_OTHELLO_NOTATION_H
#define BOARD_OTHELLO_NOTATION_H

#include "board/othello/setup.h"

bool othello_read(const board *b, void *position, const char *text, board_reading *reading);
void othello_write(const board *b, const void *position, char text[BOARD_TEXT]);
bool othello_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                       board_reading *reading);
void othello_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);

#endif
