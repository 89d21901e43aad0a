/* Whether a chess position that was written down can be true. */
#ifndef BOARD_CHESS_VALIDATE_H
#define BOARD_CHESS_VALIDATE_H

#include "board/chess/setup.h"

/*
 * Refuses what no game can reach by its material, its pawns' ranks or its checks, and Chess960.
 * Castling rights and an en passant square that cannot be true are dropped, with a warning. The
 * boards rely on all of this.
 */
bool chess_validate(chess_setup *setup, board_reading *reading);

#endif
