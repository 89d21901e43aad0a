/* Othello as a board_game. setup.h has its squares and moves. */
#ifndef BOARD_OTHELLO_OTHELLO_H
#define BOARD_OTHELLO_OTHELLO_H

#include "board/othello/setup.h"

extern const board_game othello_game;

#endif
