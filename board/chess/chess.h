/* Chess as a board_game. setup.h has its squares and moves. */
#ifndef BOARD_CHESS_CHESS_H
#define BOARD_CHESS_CHESS_H

#include "board/chess/setup.h"

extern const board_game chess_game;

#endif
