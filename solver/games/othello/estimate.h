/* A guess at an Othello position that is too deep to solve. */
#ifndef SOLVER_GAMES_OTHELLO_ESTIMATE_H
#define SOLVER_GAMES_OTHELLO_ESTIMATE_H

#include "board/board.h"
#include "solver/platform/limits.h"

/*
 * Looks further and further ahead until the limits say stop, and gives the mover's likely score in
 * discs and a move: MOVE_NONE if the game is over. False when memory runs out.
 */
bool othello_estimate(const board *b, const void *position, bitsolve_limits *limits, double *score,
                      board_move *move);

#endif
