#include "solver/platform/pool.h"

#include "solver/platform/error.h"

static const double CHECK_SECONDS = 0.05;

static void *run_worker(void *argument)
{
    const struct pool_worker *worker = argument;
    worker->pool->work(worker->pool->context, (int)(worker - worker->pool->workers));
    return NULL;
}

void pool_open(thread_pool *pool, pool_work *work, void *context)
{
    pool->work = work;
    pool->context = context;
    pool->size = 1;
}

bool pool_add(thread_pool *pool)
{
    if (pool->size == SYSTEM_MAX_THREADS) {
        return false;
    }
    struct pool_worker *worker = &pool->workers[pool->size];
    worker->pool = pool;
    bool started = thread_start(&worker->thread, run_worker, worker);
    pool->size += started;
    return started;
}

void pool_close(thread_pool *pool)
{
    while (pool->size > 1) {
        thread_join(pool->workers[--pool->size].thread);
    }
}

void pool_wait(thread_condition *condition, thread_mutex *mutex, bitsolve_limits *limits)
{
    condition_wait_for(condition, mutex, CHECK_SECONDS);
    mutex_unlock(mutex);
    limits_check(limits);
    mutex_lock(mutex);
}

typedef struct {
    pool_work *work;
    void *context;
    thread_mutex lock;
    thread_condition changed;
    int finished;
} counted_work;

static void work_and_count(void *context, int worker)
{
    counted_work *counted = context;
    counted->work(counted->context, worker);
    mutex_lock(&counted->lock);
    counted->finished++;
    condition_broadcast(&counted->changed);
    mutex_unlock(&counted->lock);
}

void pool_run(int threads, pool_work *work, void *context, bitsolve_limits *limits)
{
    counted_work counted = {.work = work, .context = context};
    mutex_init(&counted.lock);
    condition_init(&counted.changed);
    thread_pool pool;
    pool_open(&pool, work_and_count, &counted);
    while (pool.size < threads && pool_add(&pool)) {
    }
    work(context, 0);
    mutex_lock(&counted.lock);
    while (counted.finished < pool.size - 1) {
        pool_wait(&counted.changed, &counted.lock, limits);
    }
    mutex_unlock(&counted.lock);
    pool_close(&pool);
    condition_destroy(&counted.changed);
    mutex_destroy(&counted.lock);
}

typedef struct {
    const pool_tasks *tasks;
    bitsolve_limits *limits;
    atomic_uint_least64_t next, finished;
    /* The worker that fails first sets this, and alone writes the status and the message. */
    atomic_bool failed;
    bitsolve_status status;
    bitsolve_error error;
} task_queue;

static bitsolve_status check(task_queue *queue, int worker)
{
    const pool_tasks *tasks = queue->tasks;
    if (worker > 0) {
        return limits_status(queue->limits);
    }
    double done = tasks->done + tasks->share * (double)queue->finished / (double)tasks->count;
    return tasks->stage != NULL ? limits_report(queue->limits, tasks->stage, done, tasks->total)
                                : limits_check(queue->limits);
}

static void draw_tasks(void *context, int worker)
{
    task_queue *queue = context;
    const pool_tasks *tasks = queue->tasks;
    bitsolve_error error = {{0}};
    for (uint64_t task; !queue->failed && (task = queue->next++) < tasks->count;) {
        bitsolve_status status = limits_explain(queue->limits, check(queue, worker), &error);
        if (status == BITSOLVE_OK) {
            status = tasks->run(tasks->context, worker, task, &error);
        }
        if (status != BITSOLVE_OK && !atomic_exchange(&queue->failed, true)) {
            queue->status = status;
            queue->error = error;
        }
        queue->finished++;
    }
}

bitsolve_status pool_run_tasks(const pool_tasks *tasks, bitsolve_limits *limits,
                               bitsolve_error *error)
{
    task_queue queue = {.tasks = tasks, .limits = limits};
    int threads = tasks->threads > 0 ? tasks->threads : limits->threads;
    pool_run(tasks->count < (uint64_t)threads ? (int)tasks->count : threads, draw_tasks, &queue,
             limits);
    return queue.failed ? error_set(error, queue.status, "%s", queue.error.message) : BITSOLVE_OK;
}
