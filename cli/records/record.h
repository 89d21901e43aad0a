/*
 * What the readers of Othello's game records share. Each replays a record move by move, and hands
 * it on in the game's own notation: the first board, unless that is the start, and a transcript.
 */
#ifndef CLI_RECORDS_RECORD_H
#define CLI_RECORDS_RECORD_H

#include "cli/input/source.h"
#include "cli/records/history.h"

enum { RECORD_ANY_SIDE = -1 };

/* After the first fault the functions below change nothing, so a reader need not look. */
typedef struct {
    game_history history;
    char board[BOARD_TEXT]; /* "" for the usual start */
    char fault[READING_MESSAGE];
    char text[BOARD_TEXT + HISTORY_TEXT];
} game_record;

/* Whether the source's game is Othello, the one game that has these records. */
bool record_applies(const cli_source *source);
/*
 * Copies the file's first bytes without taking them, and keeps only the ASCII, so that the text is
 * the same in any encoding. Every line, the first too, has a \n before it and is not indented.
 */
void record_peek(const cli_source *source, char *text, size_t size);

/* Empties a record, which at first must be zeroed. False when memory runs out. */
bool record_begin(game_record *record, const board *b);
/* A source_format's `finish`, for a state that begins with its game_record. */
void record_finish(cli_source *source);

__attribute__((format(printf, 2, 3))) void record_fail(game_record *record, const char *format,
                                                       ...);
/* Fails unless the game's board is a square with this side. */
void record_expect_size(game_record *record, int side);
/* Sets the first position, from a board in the game's notation. */
void record_set_board(game_record *record, const char *text);
/* Plays a move. `side` is a board_side, or RECORD_ANY_SIDE where the record does not say. */
void record_play(game_record *record, int side, const char *move);

source_item record_item(game_record *record, long line);

/* Reads the GGF game that `text` starts with, into a record that has just begun. */
void ggf_read(game_record *record, const char *text);

#endif
