/*
 * The work goes in rounds, one for each beta. Every thread searches the same round; the first to
 * finish records the bound and ends the round, and the others drop what they are doing. The calling
 * thread starts alone, and takes on helpers once the search has proved long enough to pay for them.
 * Every thread watches the limits, since on a busy machine any one of them may wait long to run.
 */
#include "solver/search/alphabeta/driver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/pool.h"

enum { NODES_PER_POLL = 512, NODES_BEFORE_HELPERS = 8192, EAGER_NODES = 8 };
enum { NO_BETA = INT_MIN };
enum { CONTEXT_OFFSET = (sizeof(fast_worker) / BOARD_ALIGNMENT + 1) * BOARD_ALIGNMENT };

struct fast_solver {
    const board *board;
    const fast_instance *instance;
    transposition_table *table;
    fast_tuning tuning;
    size_t worker_size;                       /* with its context */
    fast_worker *workers[SYSTEM_MAX_THREADS]; /* made when first needed; [0] is the caller's */
    thread_pool pool;
    int cores; /* 0 until helpers are first wanted */
    atomic_uchar busy[1 << FAST_BUSY_BITS];
};

typedef struct fast_job {
    fast_solver *solver;
    const void *position;
    atomic_uint round;
    atomic_uint_least64_t nodes;

    /* The calling thread's alone. */
    bitsolve_limits *limits;
    score_proof *shown; /* the caller's proof, which progress reports may be reading */
    uint64_t nodes_before;
    int threads_tried;

    thread_mutex lock; /* for the rest */
    score_proof proof;
    int beta, last_beta;
    bitsolve_status status;
} fast_job;

static fast_worker *get_worker(fast_solver *solver, int index)
{
    if (solver->workers[index] != NULL) {
        return solver->workers[index];
    }
    /* Mapped, so that it is aligned, zeroed, and shares no cache line. */
    fast_worker *worker = system_map(solver->worker_size);
    if (worker != NULL) {
        /* Fewer pages fault less often, and a write's fault can interrupt every thread. */
        system_prefer_huge_pages(worker, 0, solver->worker_size);
        *worker = (fast_worker){.board = solver->board,
                                .table = solver->table,
                                .tuning = &solver->tuning,
                                .context = (char *)worker + CONTEXT_OFFSET};
        solver->instance->open(worker);
    }
    return solver->workers[index] = worker;
}

/* Adds this thread's counts to the job's and the table's. Fails as tt_tend does. */
static bitsolve_status report_work(fast_worker *w)
{
    atomic_fetch_add_explicit(&w->job->nodes, w->nodes - w->nodes_reported, memory_order_relaxed);
    w->nodes_reported = w->nodes;
    uint64_t stores = w->stores;
    w->stores = 0;
    return tt_tend(w->table, stores, w->limits);
}

static void stop(fast_job *job, bitsolve_status status)
{
    mutex_lock(&job->lock);
    job->status = status;
    atomic_fetch_add(&job->round, 1);
    mutex_unlock(&job->lock);
}

static bool is_current(const fast_worker *w)
{
    return atomic_load_explicit(&w->job->round, memory_order_relaxed) == w->round;
}

/* Searches one round, or what is left of it. The job's lock is held before and after. */
static void search_round(fast_worker *w)
{
    fast_job *job = w->job;
    const fast_instance *instance = job->solver->instance;
    w->round = atomic_load(&job->round);
    w->unwind = UNWIND_NONE;
    int beta = job->beta;
    int last_beta = job->last_beta;
    score_range open = range_meet(job->proof.range, job->proof.window);
    w->job_nodes = atomic_load(&job->nodes) + (w->nodes - w->nodes_reported);

    mutex_unlock(&job->lock);
    board_move best = MOVE_NONE;
    int value = beta == NO_BETA ? instance->window(w, job->position, open, last_beta)
                                : instance->probe(w, job->position, beta, &best);
    mutex_lock(&job->lock);

    if (!is_current(w)) {
        return;
    }
    atomic_fetch_add(&job->round, 1);
    if (beta == NO_BETA) {
        job->beta = score_max(open.lower + 1, score_min(value, open.upper));
        return;
    }
    job->last_beta = beta;
    job->beta = NO_BETA;
    if (value >= beta) {
        proof_raise(&job->proof, value, best);
    } else {
        job->proof.range.upper = value;
    }
}

static void work(void *solver, int worker)
{
    fast_worker *w = ((fast_solver *)solver)->workers[worker];
    fast_job *job = w->job;
    bitsolve_status status = tt_enter(w->table, w->limits);
    if (status != BITSOLVE_OK) {
        stop(job, status);
    }
    mutex_lock(&job->lock);
    while (job->status == BITSOLVE_OK && !proof_settled(&job->proof)) {
        search_round(w);
    }
    mutex_unlock(&job->lock);
    report_work(w);
    tt_leave(w->table);
}

static void assign(fast_worker *w, fast_job *job, atomic_uchar *busy)
{
    w->job = job;
    w->busy = busy;
    w->next_poll = w->nodes + (w->tuning->eager ? EAGER_NODES : NODES_PER_POLL);
}

/*
 * A helper that can't be had is done without, and so is one with no core to run on: it would only
 * cost memory. The lock keeps the first helpers from starving the thread that starts the rest.
 */
static void start_helpers(fast_job *job)
{
    fast_solver *solver = job->solver;
    thread_pool *pool = &solver->pool;
    solver->cores = solver->cores > 0 ? solver->cores : system_cores();
    int most = solver->tuning.eager ? SYSTEM_MAX_THREADS : solver->cores;
    mutex_lock(&job->lock);
    while (pool->size < score_min(job->limits->threads, most)) {
        fast_worker *helper = get_worker(solver, pool->size);
        if (helper == NULL) {
            break;
        }
        assign(helper, job, solver->busy);
        helper->limits = &helper->own_limits;
        limits_init_child(helper->limits, job->limits, false);
        if (!pool_add(pool)) {
            break;
        }
    }
    job->threads_tried = job->limits->threads;
    if (pool->size > 1 && solver->workers[0]->busy == NULL) {
        /* Its path so far was not marked as busy, so the calling thread begins the round again. */
        solver->workers[0]->busy = solver->busy;
        atomic_fetch_add(&job->round, 1);
    }
    mutex_unlock(&job->lock);
}

static void publish(fast_job *job)
{
    mutex_lock(&job->lock);
    *job->shown = job->proof;
    mutex_unlock(&job->lock);
    job->limits->nodes = job->nodes_before + atomic_load(&job->nodes);
}

/* The calling thread's duties. Gives the limits' status. */
static bitsolve_status supervise(fast_job *job)
{
    publish(job);
    bitsolve_status status = limits_check(job->limits);
    if (status == BITSOLVE_OK && job->threads_tried < job->limits->threads &&
        (job->solver->tuning.eager || atomic_load(&job->nodes) >= NODES_BEFORE_HELPERS)) {
        start_helpers(job);
    }
    return status;
}

/* Unwinds to the outermost node on this thread's path that another thread has settled. */
static void check_watched(fast_worker *w)
{
    for (int i = 0; i < w->watched_count && i < w->unwind; i++) {
        score_range range = tt_find(w->table, w->table->layout, &w->watched[i].key).range;
        int beta = w->watched[i].beta;
        if (range.lower >= beta || range.upper < beta) {
            w->unwind = i;
            w->unwind_value = range.lower >= beta ? range.lower : range.upper;
        }
    }
}

void fast_poll(fast_worker *worker)
{
    fast_job *job = worker->job;
    assign(worker, job, worker->busy);
    bitsolve_status status = report_work(worker);
    if (status == BITSOLVE_OK) {
        status = worker == job->solver->workers[0] ? supervise(job) : limits_status(worker->limits);
    }
    if (status != BITSOLVE_OK) {
        stop(job, status);
    }
    if (is_current(worker)) {
        check_watched(worker);
    } else {
        worker->unwind = UNWIND_ALL;
    }
}

bitsolve_status fast_search(fast_solver *solver, const void *position, score_proof *proof,
                            bitsolve_limits *limits)
{
    fast_worker *caller = get_worker(solver, 0);
    if (caller == NULL) {
        return BITSOLVE_NO_MEMORY;
    }
    fast_job job = {.solver = solver,
                    .position = position,
                    .limits = limits,
                    .shown = proof,
                    .nodes_before = limits->nodes,
                    .threads_tried = 1,
                    .proof = *proof,
                    .beta = NO_BETA,
                    .last_beta = FAST_FIRST_PROBE};
    mutex_init(&job.lock);
    assign(caller, &job, NULL);
    caller->limits = limits;
    pool_open(&solver->pool, work, solver);
    work(solver, 0);
    pool_close(&solver->pool);
    publish(&job);
    mutex_destroy(&job.lock);
    assert(proof_settled(proof) || job.status != BITSOLVE_OK);
    return proof_settled(proof) ? BITSOLVE_OK : job.status;
}

transposition_table *fast_new_table(const bitsolve_game *game, size_t memory)
{
    return tt_new(game->adapter->fast(&game->board)->layout,
                  game->adapter->scoring->key_bits(&game->board.shape), memory);
}

fast_solver *fast_new(const bitsolve_game *game, transposition_table *table, fast_tuning tuning)
{
    fast_solver *solver = calloc(1, sizeof *solver);
    if (solver != NULL) {
        solver->board = &game->board;
        solver->instance = game->adapter->fast(&game->board);
        solver->worker_size = CONTEXT_OFFSET + solver->instance->context_size;
        solver->table = table;
        solver->tuning = tuning;
    }
    return solver;
}

void fast_forget(fast_solver *solver)
{
    for (int i = 0; i < SYSTEM_MAX_THREADS && solver->workers[i] != NULL; i++) {
        memset(solver->workers[i]->context, 0, solver->instance->context_size);
        solver->instance->open(solver->workers[i]);
    }
}

void fast_free(fast_solver *solver)
{
    for (int i = 0; solver != NULL && i < SYSTEM_MAX_THREADS; i++) {
        system_unmap(solver->workers[i], solver->worker_size);
    }
    free(solver);
}
