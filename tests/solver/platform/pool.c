#include "solver/platform/pool.h"

#include "solver/platform/error.h"
#include "tests/support/support.h"

enum { TASKS = 1000, WORKERS = 4, LAST_GOOD = 9 };

typedef struct {
    bitsolve_limits limits;
    atomic_int runs[TASKS];
    bool fails, cancels; /* after LAST_GOOD */
} tally;

static void note_worker(void *context, int worker)
{
    ((tally *)context)->runs[worker]++;
}

Test(pool, each_worker_runs_once_and_there_are_no_more_than_the_most)
{
    tally t = {0};
    pool_run(WORKERS, note_worker, &t);
    cr_assert(t.runs[0] == 1 && t.runs[WORKERS - 1] == 1 && t.runs[WORKERS] == 0);
    pool_run(TASKS, note_worker, &t);
    cr_assert(t.runs[0] == 2 && t.runs[SYSTEM_MAX_THREADS] == 0);
}

static bitsolve_status note_task(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    tally *t = context;
    t->runs[task] += worker < t->limits.threads;
    if (t->cancels && task == LAST_GOOD) {
        bitsolve_limits_cancel(&t->limits);
    }
    return t->fails && task > LAST_GOOD ? error_set(error, BITSOLVE_IO_ERROR, "no room")
                                        : BITSOLVE_OK;
}

/* How many of the first tasks ran exactly once. */
static int run_tasks(tally *t, int threads, bitsolve_status expected, const char *message)
{
    bitsolve_error error = {""};
    limits_init(&t->limits);
    t->limits.threads = threads;
    pool_tasks tasks = {.count = TASKS, .run = note_task, .context = t};
    cr_assert_eq(pool_run_tasks(&tasks, &t->limits, &error), expected);
    cr_assert_str_eq(error.message, message);
    int count = 0;
    while (count < TASKS && t->runs[count] == 1) {
        count++;
    }
    return count;
}

Test(pool, tasks_run_once_each_until_a_failure_or_a_cancellation)
{
    cr_assert_eq(run_tasks(&(tally){0}, WORKERS, BITSOLVE_OK, ""), TASKS);
    cr_assert_leq(run_tasks(&(tally){.fails = true}, WORKERS, BITSOLVE_IO_ERROR, "no room"),
                  LAST_GOOD + 1 + WORKERS);
    cr_assert_eq(
        run_tasks(&(tally){.cancels = true}, 1, BITSOLVE_CANCELLED, "the search was cancelled"),
        LAST_GOOD + 1);
}
