/* What chess calls its squares, pieces, sides and rights. */
#ifndef BOARD_CHESS_NAMES_H
#define BOARD_CHESS_NAMES_H

#include "board/chess/setup.h"
#include "board/pieces/placement.h"

extern const placement_style chess_style;

/* "White" or "Black". */
const char *chess_colour(int side);

enum { CHESS_RIGHTS_TEXT = 5 };

/* The letter of each chess_right, lowest bit first. */
extern const char chess_right_letters[CHESS_RIGHTS_TEXT];

/* As in FEN: "KQkq", "-". Returns `text`. */
char *chess_write_rights(int rights, char text[CHESS_RIGHTS_TEXT]);
/* As in FEN: "e3", "-". */
const char *chess_write_en_passant(int square, char text[SQUARE_TEXT]);

#endif
