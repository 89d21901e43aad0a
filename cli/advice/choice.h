/* Choosing a move, or rating them all, in a given time, which may be INFINITY. */
#ifndef CLI_ADVICE_CHOICE_H
#define CLI_ADVICE_CHOICE_H

#include "cli/advice/advisor.h"
#include "cli/records/history.h"

extern const cli_option option_move_time;

/* The time for a move, from that option. */
double choice_seconds(const cli_arguments *arguments);

typedef struct {
    score_opinion opinion; /* of the move */
    bool guess;            /* it is not proven that no move is better */
} move_choice;

/*
 * A best move in an unfinished game, or else a guess. A guess keeps all that was proven: once a
 * side is known to have a win or a draw, now or at its last choice, so has the move. Finding such
 * a move may take longer than `seconds`.
 */
move_choice choice_make(game_advisor *advisor, const game_history *history, double seconds);

/* What can be had of each legal move's score, in board order. Returns how many there are. */
int choice_rate_all(game_advisor *advisor, const void *position, double seconds,
                    score_opinion moves[ADVISOR_MOVES]);

#endif
