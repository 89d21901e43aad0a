#include "solver/retrograde/searches.h"

#include <stdlib.h>

#include "solver/platform/error.h"

typedef struct {
    bitsolve_solver *solver;
    const job_plan *job;
} search_watch;

static void watch_job(void *context, uint64_t nodes, double seconds, int lower, int upper)
{
    (void)nodes, (void)seconds, (void)lower, (void)upper;
    const search_watch *watch = context;
    if (job_check(watch->job, NULL) != BITSOLVE_OK) {
        bitsolve_solver_cancel(watch->solver);
    }
}

bitsolve_status search_prove(bitsolve_solver *solver, const job_plan *job, const void *position,
                             score_range window, score_proof *proof, bitsolve_error *error)
{
    search_watch watch = {solver, job};
    *proof = (score_proof){window, WINDOW_EXACT, MOVE_NONE};
    bitsolve_solver_on_progress(solver, watch_job, &watch);
    bitsolve_status status = solver_prove(solver, position, proof, NULL, error);
    bitsolve_solver_on_progress(solver, NULL, NULL);
    bitsolve_status reason = status == BITSOLVE_CANCELLED ? job_check(job, error) : BITSOLVE_OK;
    return reason != BITSOLVE_OK ? reason : status;
}

bitsolve_status search_move_reaches(bitsolve_solver *solver, const job_plan *job, const board *b,
                                    const void *position, board_move move, int score, void *child,
                                    bool *reaches, bitsolve_error *error)
{
    score_proof reply;
    board_child(b, child, position, move);
    bitsolve_status status =
        search_prove(solver, job, child, (score_range){-score, 1 - score}, &reply, error);
    *reaches = -reply.range.upper >= score;
    return status;
}

bitsolve_status solver_group_open(solver_group *group, const board *b, bitsolve_solver *parent,
                                  const job_plan *job, uint64_t tasks, bitsolve_error *error)
{
    int count = score_min(job->threads, solver_worker_limit(parent));
    count = tasks < (uint64_t)count ? score_max((int)tasks, 1) : count;
    *group = (solver_group){.job = *job, .scratch = board_new_positions(b, (size_t)count)};
    group->job.threads = count;
    bitsolve_status status = group->scratch != NULL
                                 ? bitsolve_solver_set(parent, BITSOLVE_BOOK, 0, error)
                                 : error_no_memory(error);
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        status = solver_new_worker(parent, count, &group->solvers[i], error);
        if (status == BITSOLVE_OK) {
            int threads = job->threads / count;
            status = bitsolve_solver_set(group->solvers[i], BITSOLVE_THREADS, threads, error);
        }
    }
    return status;
}

void solver_group_close(solver_group *group)
{
    for (int i = 0; i < group->job.threads; i++) {
        bitsolve_solver_free(group->solvers[i]);
    }
    free(group->scratch);
}
