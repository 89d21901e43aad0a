/* A game so far: its moves, and the position before and after each. It grows as needed. */
#ifndef BOARD_HISTORY_H
#define BOARD_HISTORY_H

#include "board/board.h"

enum { HISTORY_ANY_SIDE = -1 };

typedef struct {
    const board *board;
    int plies; /* passes included; lower it to take moves back */
    int room;  /* the plies that fit */
    board_move *moves;
    void *positions;
    bool out_of_memory; /* it has failed to grow */
} game_history;

/* Begins at the game's start. False when memory runs out; it must be closed even then. */
bool history_open(game_history *history, const board *b);
void history_close(game_history *history);
/* Makes room for a game of this many plies, which may move the positions. */
bool history_reserve(game_history *history, int plies);

/* The position after this many plies. */
void *history_at(const game_history *history, int ply);
void *history_now(const game_history *history);
board_side history_side(const game_history *history, int ply);
/* The number that players give the move at this index: from 1, and passes have none. */
int history_move_number(const game_history *history, int ply);
bool history_is_over(const game_history *history);

void history_restart(game_history *history);
/* Reads a position, and keeps any moves that lead to it. After a failure it is at the start. */
bool history_read(game_history *history, const char *text, board_reading *reading);

/* The move must be legal. False when memory runs out. */
bool history_play(game_history *history, board_move move);
/*
 * Plays the one move in `text` as this side's, or HISTORY_ANY_SIDE's, after any pass that must come
 * first. After a failure nothing has changed, and reading->error gives the cause.
 */
bool history_play_as(game_history *history, int side, const char *text, board_reading *reading);

/* Whether the moves still read as themselves with nothing between them. Columns 1 and 10 don't. */
bool history_runs_together(const game_history *history);
/* Writes the first `plies` moves as snprintf does, without the passes that go without saying. */
size_t history_join(const game_history *history, int plies, const char *separator, char *text,
                    size_t size);

#endif
