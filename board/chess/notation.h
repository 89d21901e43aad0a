/* Chess as text: FEN and EPD for positions, UCI for moves. */
#ifndef BOARD_CHESS_NOTATION_H
#define BOARD_CHESS_NOTATION_H

#include "board/chess/chess.h"
#include "board/pieces/placement.h"

extern const placement_style chess_style;

/* "White" or "Black". */
const char *chess_colour(int side);

/* For board_game. */
bool chess_read(const board *b, void *position, const char *text, board_reading *reading);
void chess_write(const board *b, const void *position, char text[BOARD_TEXT]);
bool chess_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                     board_reading *reading);
void chess_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);

enum { CHESS_RIGHTS_TEXT = 5 };

/* As in FEN: "KQkq", "-". Returns `text`. */
char *chess_write_rights(int rights, char text[CHESS_RIGHTS_TEXT]);
/* As in FEN: "e3", "-". */
const char *chess_write_en_passant(int square, char text[SQUARE_TEXT]);

#endif
