/* The scoring that the line games share, as parts for their game_scoring. */
#ifndef SOLVER_GAMES_LINES_SCORING_H
#define SOLVER_GAMES_LINES_SCORING_H

#include "solver/search/game.h"

score_range lines_range(const board *b, const void *position);
int lines_plies(const board *b, const void *position, int score);

#endif
