/* Chess games in PGN. */
#ifndef BOARD_CHESS_PGN_H
#define BOARD_CHESS_PGN_H

#include "board/archive.h"

extern const archive_format chess_pgn;

#endif
