/* Shogi as text: SFEN for positions, USI for moves. The last four functions are board_game's. */
#ifndef BOARD_SHOGI_NOTATION_H
#define BOARD_SHOGI_NOTATION_H

#include "board/shogi/names.h"

/* Of a diagram in KIF or BOD. */
#define SHOGI_DIAGRAM_EDGE "+---------------------------+"

enum { SHOGI_HAND_TEXT = 24 };

/* As in SFEN, such as "RG2P"; "" for an empty hand. Returns `text`. */
char *shogi_write_hand(const shogi_setup *setup, int side, char text[SHOGI_HAND_TEXT]);

bool shogi_read(const board *b, void *position, const char *text, board_reading *reading);
void shogi_write(const board *b, const void *position, char text[BOARD_TEXT]);
bool shogi_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                     board_reading *reading);
void shogi_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);

#endif
