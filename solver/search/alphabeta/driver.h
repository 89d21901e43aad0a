/* The fast engine: asks a game's alpha-beta search one question after another, on many threads. */
#ifndef SOLVER_SEARCH_ALPHABETA_DRIVER_H
#define SOLVER_SEARCH_ALPHABETA_DRIVER_H

#include "solver/search/alphabeta/instance.h"

typedef struct fast_solver fast_solver;

/* A table of the kind that this game's search needs. NULL when memory runs out. */
transposition_table *fast_new_table(const bitsolve_game *game, size_t memory);

/* The table stays the caller's, and several solvers may share it. NULL when memory runs out. */
fast_solver *fast_new(const bitsolve_game *game, transposition_table *table, fast_tuning tuning);
void fast_free(fast_solver *solver);

/* Forgets what the game's hooks have learnt. The table is not touched. */
void fast_forget(fast_solver *solver);

/*
 * Settles the proof for an unfinished position, unless a limit stops it, and adds to the limits'
 * nodes. Their number of threads may rise meanwhile.
 */
bitsolve_status fast_search(fast_solver *solver, const void *position, score_proof *proof,
                            bitsolve_limits *limits);

#endif
