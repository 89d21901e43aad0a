/*
 * A line that gives a chess or shogi position, as engines and test suites write one:
 *
 *     [position] [startpos | [fen | sfen] BOARD] [[moves] MOVES] [OPERATION; ...]
 *
 * Of EPD's operations, `Dn COUNT`, a bare count, `bm #N` and `dm N` become claims.
 */
#ifndef BOARD_PIECES_RECORD_H
#define BOARD_PIECES_RECORD_H

#include "board/board.h"

/* The most bytes of moves that operations may follow. Without operations there is no limit. */
enum { RECORD_MOVES_TEXT = 8192 };

/* Reads the fields of a FEN or an SFEN into `position`, and advances past them. */
typedef bool record_board_reader(const board *b, void *position, const char **cursor,
                                 board_reading *reading);

/* `position` holds the start. */
bool record_read(const board *b, void *position, const char *text, record_board_reader *read_board,
                 board_reading *reading);

/* A field ends at white space, a semicolon or the end of the text. */
bool record_field_ends(const char *text);
/* If the next field is this word, in either case, or a number, these advance past it. */
bool record_accept(const char **cursor, const char *word);
bool record_accept_number(const char **cursor, int *number);

/* Reads the number of the operation of this name, such as "hmvc", if the text has one. */
bool record_find_number(const char *text, const char *name, int *number, board_reading *reading);

/* Fails with "expected WHAT", and the field that was found in its place. */
bool record_expected(board_reading *reading, const char *what, const char *text);

/* Reads the field "w" or "b". `first` is the one that stands for SIDE_FIRST. */
bool record_read_side(const char **cursor, char first, uint8_t *side, board_reading *reading);

#endif
