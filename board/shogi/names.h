/* What shogi calls its squares, pieces and sides. */
#ifndef BOARD_SHOGI_NAMES_H
#define BOARD_SHOGI_NAMES_H

#include "board/pieces/placement.h"
#include "board/shogi/setup.h"

extern const placement_style shogi_style;

/* "Black" or "White". */
const char *shogi_colour(int side);
/* Of an unpromoted kind: "pawn", "lance". */
const char *shogi_kind_name(int kind);

#endif
