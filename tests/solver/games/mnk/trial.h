/* Trials of the m,n,k search against an oracle, for the tests and for tests/programs/mnk_tables.c.
 */
#ifndef TESTS_SOLVER_GAMES_MNK_TRIAL_H
#define TESTS_SOLVER_GAMES_MNK_TRIAL_H

#include "board/bits/random.h"
#include "board/lines/grid.h"
#include "solver/api/workers.h"

/*
 * Makes an unfinished position with this many stones. Its players make no line, and most often
 * block one, since a position with a winning cell tests little.
 */
void trial_position(const board_shape *shape, int stones, random_state *random, lines_grid *grid);

typedef struct {
    const bitsolve_game *game;
    bitsolve_solver *oracle, *fast;
    int least_empty, most_empty;
    random_state random;
    int results[3];             /* how many losses, draws and wins there have been */
    char fault[2 * BOARD_TEXT]; /* after a failure */
} mnk_trial;

/*
 * Asks the fast solver about this many positions: for the score, the result and a bound near the
 * score, with all its techniques and with a random few. Every bound and move that it gives must
 * agree with the oracle. Returns whether they did.
 */
bool trial_run(mnk_trial *trial, int count);

#endif
