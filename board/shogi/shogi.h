/* Shogi as a board_game. setup.h has its squares and moves. */
#ifndef BOARD_SHOGI_SHOGI_H
#define BOARD_SHOGI_SHOGI_H

#include "board/shogi/setup.h"

extern const board_game shogi_game;

#endif
