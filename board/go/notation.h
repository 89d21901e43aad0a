/* Go as text: boards, vertices and komi. */
#ifndef BOARD_GO_NOTATION_H
#define BOARD_GO_NOTATION_H

#include "board/go/rules.h"

/* Reads a komi such as "6.5" or "-0,75", in hundredths, and advances past it. */
bool go_read_komi(const char **cursor, int *komi);

/* Loads a set-up, unless one of its chains has no liberty. */
bool go_load_checked(const board *b, void *position, const go_setup *setup, board_reading *reading);

/* Reads a position that is written as its rows. */
bool go_read_board(const board *b, void *position, const char *text, board_reading *reading);

/* For board_game. */
void go_write(const board *b, const void *position, char text[BOARD_TEXT]);
bool go_read_move(const board *b, const void *position, const char **cursor, board_move *move,
                  board_reading *reading);
void go_write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT]);
void go_draw(const board *b, const void *position, board_diagram *diagram);

#endif
