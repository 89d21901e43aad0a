/* Workers: solvers that answer different positions at once, each on its own thread. */
#ifndef SOLVER_API_WORKERS_H
#define SOLVER_API_WORKERS_H

#include "solver/api/solver.h"

/*
 * Makes one of `count` workers. It has the parent's options, table file and time limit, stops when
 * the parent's limits do, and has one thread until it is given more. The workers share the parent's
 * search table, or under BITSOLVE_FRESH divide its memory. The parent must outlive them, and keep
 * its options meanwhile.
 */
bitsolve_status solver_new_worker(bitsolve_solver *parent, int count, bitsolve_solver **worker,
                                  bitsolve_error *error);

/* The most workers that the parent's memory allows, up to its number of threads. */
int solver_worker_limit(const bitsolve_solver *parent);

#endif
