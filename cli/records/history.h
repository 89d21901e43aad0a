/* A game so far: its moves, and the position before and after each. For games that can be solved.
 */
#ifndef CLI_RECORDS_HISTORY_H
#define CLI_RECORDS_HISTORY_H

#include "solver/search/game.h"

enum { HISTORY_TEXT = GAME_MAX_PLIES * BOARD_MOVE_TEXT };

typedef struct {
    const board *board;
    int plies; /* passes included; lower it to take moves back */
    board_move moves[GAME_MAX_PLIES];
    void *positions;
} game_history;

/* Begins at the game's start. False when memory runs out. */
bool history_open(game_history *history, const board *b);
void history_close(game_history *history);

/* The position after this many plies. */
void *history_at(const game_history *history, int ply);
void *history_now(const game_history *history);
board_side history_side(const game_history *history, int ply);
const char *history_side_name(const game_history *history, int ply);
/* The number that players give the move at this index: from 1, and passes have none. */
int history_move_number(const game_history *history, int ply);
bool history_is_over(const game_history *history);
bool history_must_pass(const game_history *history);

void history_restart(game_history *history);
/* Reads a position, and keeps any moves that lead to it. After a failure it is at the start. */
bool history_read(game_history *history, const char *text, board_reading *reading);

/* The move must be legal. */
void history_play(game_history *history, board_move move);
/*
 * Plays the one move in `text`, after any pass that must come first. After a failure nothing has
 * changed, and reading->error gives the cause.
 */
bool history_play_text(game_history *history, const char *text, board_reading *reading);
/* The same, for a move that is said to be this side's. */
bool history_play_as(game_history *history, board_side side, const char *text,
                     board_reading *reading);
/* Makes it this side's turn, by a pass that the other side must make if need be. */
bool history_give_turn(game_history *history, board_side side, board_reading *reading);

/* Writes the moves as people do: without the passes, and without spaces where that is clear. */
void history_write(const game_history *history, char text[HISTORY_TEXT]);

#endif
