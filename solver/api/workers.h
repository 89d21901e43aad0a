/* What the commands, tests and benchmarks use of a solver beyond the public header. */
#ifndef SOLVER_API_WORKERS_H
#define SOLVER_API_WORKERS_H

#include "solver/bitsolve_solve.h"
#include "solver/search/alphabeta/tuning.h"
#include "solver/search/proof.h"

/*
 * Makes one of `count` solvers that answer different positions at once, each on its own thread.
 * It has the parent's options and table file, and one thread until it is given more, which its
 * progress function may do in mid-search. The workers share the parent's search table, or under
 * BITSOLVE_FRESH divide its memory. The parent must outlive them, and keep its options meanwhile.
 */
bitsolve_status solver_new_worker(bitsolve_solver *parent, int count, bitsolve_solver **worker,
                                  bitsolve_error *error);

/* The most workers that the parent's memory allows, up to its number of threads. */
int solver_worker_limit(const bitsolve_solver *parent);

/*
 * Narrows a proof that the caller has begun, within the solver's time limit. The position may be
 * finished. proof->best is a move that is worth the lower bound where the search met one, and may
 * be MOVE_NONE even in a settled proof. `nodes` may be NULL; the search's nodes are added to it.
 */
bitsolve_status solver_prove(bitsolve_solver *solver, const void *position, score_proof *proof,
                             uint64_t *nodes, bitsolve_error *error);

/* Switches techniques of the fast search off, and forgets what it has proven. */
void solver_tune(bitsolve_solver *solver, fast_tuning tuning);

#endif
