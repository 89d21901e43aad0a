/* A guess at an Othello position that is too deep to solve. */
#ifndef SOLVER_GAMES_OTHELLO_ESTIMATE_H
#define SOLVER_GAMES_OTHELLO_ESTIMATE_H

#include "board/board.h"

/*
 * Looks further and further ahead for about `seconds`, and gives the mover's likely score in discs
 * and a move: MOVE_NONE if the game is over. False when memory runs out.
 */
bool othello_estimate(const board *b, const void *position, double seconds, double *score,
                      board_move *move);

#endif
