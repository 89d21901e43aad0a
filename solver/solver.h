/* What the commands use of a solver beyond the public header. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "solver/bitsolve.h"

/*
 * Makes one of `count` solvers that answer different positions at once, each on its own thread.
 * It has the parent's options and table file, and one thread until it is given more. The workers
 * share the parent's search table, or under BITSOLVE_FRESH divide its memory. The parent must
 * outlive them, and keep its options meanwhile.
 */
bitsolve_status solver_new_worker(bitsolve_solver *parent, int count, bitsolve_solver **worker,
                                  bitsolve_error *error);

/* The most workers that the parent's memory allows, up to its number of threads. */
int solver_worker_limit(const bitsolve_solver *parent);

#endif
