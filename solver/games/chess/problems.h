/* What the mate search, its twin and its checker need of chess. */
#ifndef SOLVER_GAMES_CHESS_PROBLEMS_H
#define SOLVER_GAMES_CHESS_PROBLEMS_H

#include "solver/search/mate.h"

extern const mate_game chess_problems;

#endif
