/* Standard algebraic notation, as in books and PGN: e4, Nbd7, exd6, O-O, a8=Q+. */
#ifndef BOARD_CHESS_SAN_H
#define BOARD_CHESS_SAN_H

#include "board/chess/setup.h"

enum { SAN_TEXT = 8, SAN_NUMBERED_TEXT = 24 };

/* As board_game's read_move. It also takes Ng1-f3, 0-0, figurines, and marks such as !? after it.
 */
bool chess_read_san(const board *b, const void *position, const char **cursor, board_move *move,
                    board_reading *reading);
/* Whether the text is only a game's result, such as 1-0. */
bool chess_is_result(const char *text);
/* Advances past "12." or "12...", and past the marks or the final result that may follow a move. */
void chess_skip_move_number(const char **cursor);
void chess_skip_marks(const char **cursor);

void chess_write_san(const board *b, const void *position, board_move move, char text[SAN_TEXT]);
/* With the move's number before it, if it is White's or `opens` a line. */
void chess_write_numbered_san(const board *b, const void *position, board_move move, bool opens,
                              char text[SAN_NUMBERED_TEXT]);

#endif
