/*
 * Each worker takes the next task under the taking lock, works on it under none, and leaves it in a
 * ring. Whoever fills the ring's oldest slot delivers all that are ready. Taking waits while the
 * ring is full, so a slow task holds back a bounded amount.
 */
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solver/api/workers.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/platform/sized.h"

enum { RING_SLOTS = 16384, RING_BYTES = 4 << 20 };

typedef struct stream_run stream_run;

typedef struct {
    bitsolve_worker shown;
    bitsolve_limits own_limits; /* where there is no solver */
    stream_run *run;
    int threads; /* that its task holds */
} stream_worker;

struct stream_run {
    bitsolve_stream calls;
    bitsolve_limits *limits;

    thread_mutex taking;
    bool ended;

    thread_mutex delivering; /* guards the rest */
    thread_condition room;
    uint64_t taken, delivered;
    bool more;   /* is ready after the last task taken */
    int stalled; /* workers that wait for room in the ring */
    int busy_tasks, busy_threads;
    size_t held_bytes;
    struct {
        void *task; /* NULL until its work is done */
        size_t bytes;
    } ring[RING_SLOTS];

    int count;
    stream_worker workers[];
};

/* The ring keeps a slot for each worker, since they may all get past here at once. */
static void wait_for_room(stream_worker *worker)
{
    stream_run *run = worker->run;
    mutex_lock(&run->delivering);
    run->stalled++;
    while (run->taken - run->delivered + (uint64_t)run->count > RING_SLOTS ||
           run->held_bytes > RING_BYTES) {
        if (worker->shown.number == 0) {
            pool_wait(&run->room, &run->delivering, run->limits);
        } else {
            condition_wait(&run->room, &run->delivering);
        }
    }
    run->stalled--;
    mutex_unlock(&run->delivering);
}

/* Gives a task its place in the order, and its threads. */
static uint64_t admit(stream_worker *worker, bool more)
{
    stream_run *run = worker->run;
    mutex_lock(&run->delivering);
    int threads = run->limits->threads;
    int share = more ? threads / run->count : threads - run->busy_threads;
    worker->threads = share > 1 ? share : 1;
    run->busy_tasks++;
    run->busy_threads += worker->threads;
    run->more = more;
    uint64_t ticket = run->taken++;
    mutex_unlock(&run->delivering);
    return ticket;
}

/* Raises a task's threads by its share of those that have run out of tasks since. */
static int claim_threads(void *context)
{
    stream_worker *worker = context;
    stream_run *run = worker->run;
    int threads = run->limits->threads;
    mutex_lock(&run->delivering);
    assert(run->busy_tasks > 0);
    int idle = run->more && run->stalled == 0 ? 0 : threads - run->busy_threads;
    int due = (threads + run->busy_tasks - 1) / run->busy_tasks - worker->threads;
    if (idle > 0 && due > 0) {
        int claimed = due < idle ? due : idle;
        worker->threads += claimed;
        run->busy_threads += claimed;
    }
    mutex_unlock(&run->delivering);
    return worker->threads;
}

/* Returns how many tasks have been delivered. */
static uint64_t finish(stream_worker *worker, uint64_t ticket, void *task, size_t bytes)
{
    stream_run *run = worker->run;
    mutex_lock(&run->delivering);
    run->busy_tasks--;
    run->busy_threads -= worker->threads;
    assert(run->ring[ticket % RING_SLOTS].task == NULL);
    run->ring[ticket % RING_SLOTS].task = task;
    run->ring[ticket % RING_SLOTS].bytes = bytes;
    run->held_bytes += bytes;
    for (size_t slot; run->ring[slot = run->delivered % RING_SLOTS].task != NULL;
         run->delivered++) {
        run->calls.deliver(run->calls.context, run->ring[slot].task);
        run->held_bytes -= run->ring[slot].bytes;
        run->ring[slot].task = NULL;
    }
    if (run->stalled > 0) {
        condition_broadcast(&run->room);
    }
    uint64_t delivered = run->delivered;
    mutex_unlock(&run->delivering);
    return delivered;
}

static void *take(stream_worker *worker, uint64_t *ticket)
{
    stream_run *run = worker->run;
    bool more = false;
    wait_for_room(worker);
    mutex_lock(&run->taking);
    void *task = run->ended || limits_status(run->limits) != BITSOLVE_OK
                     ? NULL
                     : run->calls.take(run->calls.context, &more);
    if (task != NULL) {
        *ticket = admit(worker, more);
    } else {
        /* What seemed to be ready may have been no task, such as a comment. */
        run->ended = true;
        mutex_lock(&run->delivering);
        run->more = false;
        mutex_unlock(&run->delivering);
    }
    mutex_unlock(&run->taking);
    return task;
}

static void work(void *context, int number)
{
    stream_run *run = context;
    stream_worker *worker = &run->workers[number];
    bitsolve_limits *limits = worker->shown.limits;
    uint64_t ticket = 0;
    for (void *task; (task = take(worker, &ticket)) != NULL;) {
        limits->threads = worker->threads;
        limits->seconds = run->limits->seconds;
        size_t bytes = run->calls.work(run->calls.context, task, &worker->shown);
        uint64_t delivered = finish(worker, ticket, task, bytes);
        if (number == 0) {
            limits_report(run->limits, "answering", (double)delivered, 0);
        }
    }
}

static bitsolve_status equip(stream_run *run, int number, bitsolve_error *error)
{
    stream_worker *worker = &run->workers[number];
    bitsolve_limits *limits = &worker->own_limits;
    if (run->calls.solver == NULL) {
        limits_init_child(limits, run->limits, false);
    } else {
        bitsolve_status status =
            solver_new_worker(run->calls.solver, run->count, &worker->shown.solver, error);
        if (status != BITSOLVE_OK) {
            return status;
        }
        limits = &worker->shown.solver->limits;
    }
    limits->on_parents_thread = number == 0;
    limits->claim_threads = claim_threads;
    limits->claim_context = worker;
    worker->run = run;
    worker->shown.number = number;
    worker->shown.limits = limits;
    return BITSOLVE_OK;
}

static bitsolve_status run_workers(stream_run *run, bitsolve_error *error)
{
    mutex_init(&run->taking);
    mutex_init(&run->delivering);
    condition_init(&run->room);
    limits_begin(run->limits);
    limits_allow(run->limits, INFINITY);
    pool_run(run->count, work, run, run->limits);
    assert(run->delivered == run->taken);
    condition_destroy(&run->room);
    mutex_destroy(&run->delivering);
    mutex_destroy(&run->taking);
    return limits_end(run->limits, limits_explain(run->limits, limits_status(run->limits), error));
}

static bitsolve_status check_calls(const bitsolve_stream *calls, const bitsolve_limits *limits,
                                   bitsolve_error *error)
{
    if (calls->take == NULL || calls->work == NULL || calls->deliver == NULL) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a stream needs take, work and deliver");
    }
    if (calls->solver != NULL && limits != NULL && limits != &calls->solver->limits) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a stream with a solver follows its limits");
    }
    return BITSOLVE_OK;
}

bitsolve_status bitsolve_stream_run(const bitsolve_stream *stream, bitsolve_limits *limits,
                                    bitsolve_error *error)
{
    bitsolve_stream calls;
    bitsolve_status status = sized_copy(&calls, sizeof calls, stream, error);
    if (status != BITSOLVE_OK || (status = check_calls(&calls, limits, error)) != BITSOLVE_OK) {
        return status;
    }
    bitsolve_limits spare;
    limits = calls.solver != NULL ? &calls.solver->limits : limits_or_default(limits, &spare);
    int count = calls.solver != NULL ? solver_worker_limit(calls.solver) : limits->threads;
    count = calls.workers > 0 && calls.workers < (size_t)count ? (int)calls.workers : count;
    stream_run *run = calloc(1, sizeof *run + (size_t)count * sizeof *run->workers);
    if (run == NULL) {
        return error_no_memory(error);
    }
    run->calls = calls;
    run->limits = limits;
    run->count = count;
    for (int i = 0; i < count && status == BITSOLVE_OK; i++) {
        status = equip(run, i, error);
    }
    if (status == BITSOLVE_OK) {
        status = run_workers(run, error);
    }
    for (int i = 0; i < count; i++) {
        bitsolve_solver_free(run->workers[i].shown.solver);
    }
    free(run);
    return status;
}
