/* Whether a shogi position that was written down can be true. */
#ifndef BOARD_SHOGI_VALIDATE_H
#define BOARD_SHOGI_VALIDATE_H

#include "board/shogi/setup.h"

/*
 * Refuses more pieces than a set has, a piece that could never move, two pawns on a file, and
 * checks that no move gives. The boards rely on all of this. Pieces may be missing, as they are in
 * problems and handicap games, and so may one king.
 */
bool shogi_validate(const shogi_setup *setup, board_reading *reading);

/* Puts in this side's hand every piece of a set that is nowhere else, the kings aside. */
void shogi_deal_spare_pieces(shogi_setup *setup, int side);

#endif
