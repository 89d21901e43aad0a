/* What the commands still use of a history, beyond board/history.h. */
#ifndef CLI_RECORDS_HISTORY_H
#define CLI_RECORDS_HISTORY_H

#include "board/history.h"
#include "solver/search/game.h"

enum { HISTORY_TEXT = GAME_MAX_PLIES * BOARD_MOVE_TEXT };

static inline const char *history_side_name(const game_history *history, int ply)
{
    const board *b = history->board;
    return b->game->side_name(b, history_at(history, ply), history_side(history, ply));
}

static inline bool history_must_pass(const game_history *history)
{
    board_move moves[BOARD_MAX_MOVES];
    return history->board->ops->moves(history->board, history_now(history), moves) == 1 &&
           moves[0] == MOVE_PASS;
}

static inline bool history_play_text(game_history *history, const char *text,
                                     board_reading *reading)
{
    return history_play_as(history, HISTORY_ANY_SIDE, text, reading);
}

static inline bool history_give_turn(game_history *history, board_side side, board_reading *reading)
{
    if (history_is_over(history) || history_side(history, history->plies) == side) {
        return true;
    }
    if (!history_must_pass(history)) {
        return reading_fail(reading, "it is %s's turn", history_side_name(history, history->plies));
    }
    return history_play(history, MOVE_PASS);
}

static inline void history_write(const game_history *history, char text[HISTORY_TEXT])
{
    history_join(history, history->plies, history_runs_together(history) ? "" : ",", text,
                 HISTORY_TEXT);
}

#endif
