/* The plain shogi board: a shogi_setup, and the rules written out square by square. */
#ifndef BOARD_SHOGI_ARRAY_H
#define BOARD_SHOGI_ARRAY_H

#include "board/shogi/setup.h"

extern const board_ops shogi_array;

/* How many pieces attack this side's king; 0 if it has none. */
int shogi_array_checkers(const shogi_setup *p, int side);

/* Whether a piece on this square could never move again: a pawn on the last rank, say. */
bool shogi_array_is_stranded(int piece, int square);

/* How many unpromoted pawns this side has on the square's file. */
int shogi_array_pawns_on_file(const shogi_setup *p, int side, int square);

/* Whether a move would leave the mover's king attacked. */
bool shogi_array_exposes_king(const shogi_setup *p, board_move move);

#endif
