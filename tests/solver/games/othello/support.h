/* What the tests of the Othello searches share. */
#ifndef TESTS_SOLVER_GAMES_OTHELLO_SUPPORT_H
#define TESTS_SOLVER_GAMES_OTHELLO_SUPPORT_H

#include "solver/games/othello/searches.h"
#include "tests/support/support.h"

/* A worker with the built-in weights, which never stops early. It lives until the test ends. */
othello_worker *test_othello_worker(const board *b);

/* An unfinished position with this many empties, from a random game. */
othello_position test_othello_position(const board *b, int empties, random_state *random);

#endif
