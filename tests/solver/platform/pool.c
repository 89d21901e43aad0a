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
    bitsolve_limits limits;
    limits_init(&limits);
    pool_run(WORKERS, note_worker, &t, &limits);
    cr_assert(t.runs[0] == 1 && t.runs[WORKERS - 1] == 1 && t.runs[WORKERS] == 0);
    pool_run(TASKS, note_worker, &t, &limits);
    cr_assert(t.runs[0] == 2 && t.runs[SYSTEM_MAX_THREADS] == 0);
}

static void wait_to_be_cancelled(void *limits, int worker)
{
    while (worker > 0 && limits_status(limits) == BITSOLVE_OK) {
    }
}

static void cancel_on_report(void *limits, const bitsolve_report *report)
{
    (void)report;
    bitsolve_limits_cancel(limits);
}

Test(pool, the_calling_thread_still_reports_when_it_has_no_work_left)
{
    bitsolve_limits limits;
    limits_init(&limits);
    bitsolve_limits_on_report(&limits, cancel_on_report, &limits);
    pool_run(2, wait_to_be_cancelled, &limits, &limits);
    cr_assert_eq(limits_status(&limits), BITSOLVE_CANCELLED);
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
