/*
 * What the readers of Othello's game records share. Each replays a record move by move, and hands
 * it on in the game's own notation: the first board, unless that is the start, and a transcript.
 */
#ifndef BOARD_OTHELLO_REPLAY_H
#define BOARD_OTHELLO_REPLAY_H

#include "board/othello/formats.h"
#include "board/othello/othello.h"

enum { REPLAY_TEXT = BOARD_TEXT + 2 * OTHELLO_SQUARES + 1, REPLAY_OUTLINE = 4096 };

/* After the first fault the functions below change nothing, so a reader need not look. */
typedef struct {
    game_history history;
    char board[BOARD_TEXT]; /* "" for the usual start */
    char fault[READING_MESSAGE];
    char text[REPLAY_TEXT];
} othello_replay;

/* Empties a replay, which at first must be zeroed. False when memory runs out. */
bool replay_begin(othello_replay *replay, archive_file *file);
/* An archive_format's `finish`, for a state that begins with its replay. */
void replay_finish(void *state);

__attribute__((format(printf, 2, 3))) void replay_fail(othello_replay *replay, const char *format,
                                                       ...);
/* Fails unless the game's board is a square with this side. */
void replay_expect_size(othello_replay *replay, int side);
/* Sets the first position, from a board in the game's notation. */
void replay_set_board(othello_replay *replay, const char *text);
/* Plays a move. `side` is a board_side, or HISTORY_ANY_SIDE where the record does not say. */
void replay_play(othello_replay *replay, int side, const char *move);

/* Hands on the game that starts at this line. False if memory ran out while it was replayed. */
bool replay_end(othello_replay *replay, archive_file *file, long line, archive_game *game);

#endif
