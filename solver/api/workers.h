/* Workers: solvers that answer different positions at once, each on its own thread. */
#ifndef SOLVER_API_WORKERS_H
#define SOLVER_API_WORKERS_H

#include "solver/api/solver.h"
#include "solver/platform/pool.h"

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

/* The workers of one call, whose time limit is for all of it. */
typedef struct {
    bitsolve_solver *parent;
    int count;
    bitsolve_solver *solvers[SYSTEM_MAX_THREADS];
    pool_tasks tasks; /* under way */
    atomic_uint_least64_t unfinished;
} worker_group;

/* Makes at least 1 and no more than `most`. Close it even after a failure. */
bitsolve_status workers_open(worker_group *group, bitsolve_solver *parent, uint64_t most,
                             bitsolve_error *error);
void workers_close(worker_group *group);
/* Runs each task as a call of its worker's solver. The last ones share the idle threads. */
bitsolve_status workers_run(worker_group *group, pool_tasks tasks, bitsolve_error *error);

#endif
