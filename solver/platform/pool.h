/*
 * The workers of one call. Worker 0 is the calling thread, and the others live no longer than the
 * call. A thread that the system refuses is done without, so work must be drawn, not dealt out.
 */
#ifndef SOLVER_PLATFORM_POOL_H
#define SOLVER_PLATFORM_POOL_H

#include "solver/platform/limits.h"
#include "solver/platform/system.h"
#include "solver/platform/thread.h"

typedef void pool_work(void *context, int worker);

/*
 * Runs `work` once on each of up to `threads` workers, and waits for them all. While it waits, it
 * keeps the reports of the limits going.
 */
void pool_run(int threads, pool_work *work, void *context, bitsolve_limits *limits);
/* For worker 0: condition_wait, which also keeps the reports going. Call it in a loop. */
void pool_wait(thread_condition *condition, thread_mutex *mutex, bitsolve_limits *limits);

/* Tasks numbered from 0, which are begun in order. They make up a part of a stage. */
typedef struct {
    uint64_t count;
    int threads; /* the most workers; 0 for as many as the limits allow */
    /* No two tasks with the same worker run at once. */
    bitsolve_status (*run)(void *context, int worker, uint64_t task, bitsolve_error *error);
    void *context;
    /* Optional: the stage has `total` units, of which `done` precede these tasks' `share`. */
    const char *stage;
    double done, share, total;
} pool_tasks;

/* Runs the tasks until one fails or the limits say stop, and gives the first such status. */
bitsolve_status pool_run_tasks(const pool_tasks *tasks, bitsolve_limits *limits,
                               bitsolve_error *error);

/* Beneath those two: a pool that takes on workers while the calling thread is at work itself. */
typedef struct thread_pool {
    pool_work *work;
    void *context;
    int size; /* with the calling thread */
    struct pool_worker {
        const struct thread_pool *pool;
        thread_id thread;
    } workers[SYSTEM_MAX_THREADS];
} thread_pool;

void pool_open(thread_pool *pool, pool_work *work, void *context);
/* Starts worker number pool->size. False if it can't be had. */
bool pool_add(thread_pool *pool);
/* Waits for those that were added. */
void pool_close(thread_pool *pool);

#endif
