#include "solver/api/workers.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/platform/error.h"

int solver_worker_limit(const bitsolve_solver *parent)
{
    size_t shares = solver_memory(parent) / LIMITS_LEAST_MEMORY;
    return shares < (size_t)parent->limits.threads ? (int)shares : parent->limits.threads;
}

bitsolve_status solver_new_worker(bitsolve_solver *parent, int count, bitsolve_solver **worker,
                                  bitsolve_error *error)
{
    assert(count > 0);
    *worker = NULL;
    bool shares = !parent->options.fresh && parent->game->adapter->scoring != NULL;
    bitsolve_status status = shares ? solver_prepare(parent, error) : BITSOLVE_OK;
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_solver *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->game = parent->game;
    made->options = parent->options;
    limits_init_child(&made->limits, &parent->limits, false);
    made->limits.seconds = parent->limits.seconds;
    made->limits.memory = made->engine_memory = solver_memory(parent) / (size_t)count;
    made->table = parent->table;
    made->book = parent->book;
    made->transpositions = shares ? parent->transpositions : NULL;
    made->kept = shares ? parent->kept : NULL;
    *worker = made;
    return BITSOLVE_OK;
}

static int claim_threads(void *context)
{
    const worker_group *group = context;
    uint64_t busy = group->unfinished;
    return group->parent->limits.threads /
           (busy < (uint64_t)group->count ? (int)busy : group->count);
}

bitsolve_status workers_open(worker_group *group, bitsolve_solver *parent, uint64_t most,
                             bitsolve_error *error)
{
    int limit = solver_worker_limit(parent);
    *group = (worker_group){.parent = parent, .count = most < (uint64_t)limit ? (int)most : limit};
    for (int i = 0; i < group->count; i++) {
        bitsolve_status status = solver_new_worker(parent, group->count, &group->solvers[i], error);
        if (status != BITSOLVE_OK) {
            return status;
        }
        bitsolve_limits *limits = &group->solvers[i]->limits;
        limits->seconds = 0;
        limits->on_parents_thread = i == 0;
        limits->claim_threads = claim_threads;
        limits->claim_context = group;
    }
    /* The reference search's table is for one thread, so only the caller's worker borrows it. */
    if (!parent->options.fresh) {
        group->solvers[0]->reference = parent->reference;
    }
    return BITSOLVE_OK;
}

void workers_close(worker_group *group)
{
    if (group->solvers[0] != NULL && group->solvers[0]->reference == group->parent->reference) {
        group->solvers[0]->reference = NULL;
    }
    for (int i = 0; i < group->count; i++) {
        bitsolve_solver_free(group->solvers[i]);
    }
}

static bitsolve_status run_task(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    worker_group *group = context;
    bitsolve_limits *limits = &group->solvers[worker]->limits;
    limits->threads = claim_threads(group);
    limits_begin(limits);
    bitsolve_status status = group->tasks.run(group->tasks.context, worker, task, error);
    group->unfinished--;
    return limits_end(limits, status);
}

bitsolve_status workers_run(worker_group *group, pool_tasks tasks, bitsolve_error *error)
{
    group->tasks = tasks;
    group->unfinished = tasks.count;
    tasks.threads = group->count;
    tasks.run = run_task;
    tasks.context = group;
    return pool_run_tasks(&tasks, &group->parent->limits, error);
}
