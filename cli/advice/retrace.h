/* Judging a game from its end back, where each position's score helps to prove the one before. */
#ifndef CLI_ADVICE_RETRACE_H
#define CLI_ADVICE_RETRACE_H

#include "cli/advice/advisor.h"
#include "cli/records/history.h"

typedef struct {
    score_opinion opinion; /* its move is the best that is known or estimated, if any */
    score_opinion played;  /* of the move that was made here */
    int best_count;        /* 0 when not all of the best moves are known */
    board_move best_moves[ADVISOR_MOVES];
} retraced_position;

/* For the positions from ply `first` to the last, each at the index of its ply. */
typedef struct {
    int first;
    bool weak; /* set by the caller: prove results alone, so that the best moves all keep them */
    retraced_position positions[GAME_MAX_PLIES + 1];
} retraced_game;

/*
 * Gives each position `seconds`, until one needs more. Those before it get only a moment, for what
 * a book holds or the later moves prove, and an estimate where the game has them.
 */
void retrace_game(game_advisor *advisor, const game_history *history, int first, double seconds,
                  retraced_game *game);

#endif
