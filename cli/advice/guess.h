/* A move in a line game that is too deep to solve. */
#ifndef CLI_ADVICE_GUESS_H
#define CLI_ADVICE_GUESS_H

#include "cli/advice/advisor.h"

/*
 * The quickest win that can be found by the deadline; else the most promising move that is not
 * found to lose; else the slowest loss. The bounds in the opinion are proven.
 */
score_opinion guess_line_move(game_advisor *advisor, const void *position, double deadline);

#endif
