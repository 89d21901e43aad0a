/* What the mate search, its twin and its checker need of shogi. */
#ifndef SOLVER_GAMES_SHOGI_PROBLEMS_H
#define SOLVER_GAMES_SHOGI_PROBLEMS_H

#include "solver/search/mate.h"

extern const mate_game shogi_problems;

#endif
