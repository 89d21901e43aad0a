/* The cells of m,n,k and Connect Four, as numbers. */
#ifndef SOLVER_GAMES_LINES_STONES_H
#define SOLVER_GAMES_LINES_STONES_H

#include "solver/search/game.h"

extern const game_stones lines_placed_stones, lines_dropped_stones;

#endif
