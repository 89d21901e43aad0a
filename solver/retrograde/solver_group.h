/* Solvers that search different positions at once, as the workers of one call. */
#ifndef SOLVER_RETROGRADE_SOLVER_GROUP_H
#define SOLVER_RETROGRADE_SOLVER_GROUP_H

#include "solver/api/solver.h"
#include "solver/api/workers.h"
#include "solver/platform/pool.h"

/* They share their parent's search table, stop when its limits do, and use no built-in book. */
typedef struct {
    const board *board;
    int count;
    bitsolve_solver *solvers[SYSTEM_MAX_THREADS];
    void *scratch; /* room for a position for each */
} solver_group;

/* Runs tasks that use the group, which lasts as long as they do. */
bitsolve_status group_run(solver_group *group, bitsolve_solver *parent, pool_tasks tasks,
                          bitsolve_limits *limits, bitsolve_error *error);

/* Proves a position's score. */
bitsolve_status group_solve(const solver_group *group, int worker, const void *position,
                            score_proof *proof, bitsolve_error *error);
/* Whether a move is worth this score or more. It uses the worker's scratch. */
bitsolve_status group_move_reaches(const solver_group *group, int worker, const void *position,
                                   board_move move, int score, bool *reaches,
                                   bitsolve_error *error);

/* One of `count` workers, whose searches have no time limit but that of the parent's call. */
bitsolve_status group_new_worker(bitsolve_solver *parent, int count, int number,
                                 bitsolve_solver **worker, bitsolve_error *error);

#endif
