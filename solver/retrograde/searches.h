/* Searches that are a part of a job, and stop when it does. */
#ifndef SOLVER_RETROGRADE_SEARCHES_H
#define SOLVER_RETROGRADE_SEARCHES_H

#include "solver/api/workers.h"
#include "solver/platform/system.h"
#include "solver/retrograde/job.h"

/* Settles a proof for this window. */
bitsolve_status search_prove(bitsolve_solver *solver, const job_plan *job, const void *position,
                             score_range window, score_proof *proof, bitsolve_error *error);

/* Whether a move is worth this score or more. `child` is room for one position. */
bitsolve_status search_move_reaches(bitsolve_solver *solver, const job_plan *job, const board *b,
                                    const void *position, board_move move, int score, void *child,
                                    bool *reaches, bitsolve_error *error);

/* A solver for each of a job's workers. They share one search table, and use no built-in book. */
typedef struct {
    job_plan job; /* with as many threads as there are solvers */
    bitsolve_solver *solvers[SYSTEM_MAX_THREADS];
    void *scratch; /* room for a position for each */
} solver_group;

/* Whatever this returns, the group must be released. */
bitsolve_status solver_group_open(solver_group *group, const board *b, bitsolve_solver *parent,
                                  const job_plan *job, uint64_t tasks, bitsolve_error *error);
void solver_group_close(solver_group *group);

#endif
