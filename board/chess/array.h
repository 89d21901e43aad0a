/* The plain chess board: a chess_setup, and the rules written out square by square. */
#ifndef BOARD_CHESS_ARRAY_H
#define BOARD_CHESS_ARRAY_H

#include "board/chess/setup.h"

extern const board_ops chess_array;

/* How many pieces attack this side's king, which must be on the board. */
int chess_array_checkers(const chess_setup *p, int side);

#endif
