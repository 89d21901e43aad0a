/* Chess as text: FEN and EPD for positions, UCI for moves. SAN is read too. */
#ifndef BOARD_CHESS_NOTATION_H
#define BOARD_CHESS_NOTATION_H

#include "board/chess/names.h"

/* For board_game. */
bool chess_read(const board *b, void *position, const char *text, board_reading *reading);
void chess_write(const board *b, const void *position, char text[BOARD_TEXT]);
bool chess_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                     board_reading *reading);
void chess_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);

#endif
