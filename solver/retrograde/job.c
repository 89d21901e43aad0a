#include "solver/retrograde/job.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

#include "solver/platform/error.h"
#include "solver/platform/system.h"

bitsolve_status job_check(const job_plan *job, bitsolve_error *error)
{
    if (job->cancelled != NULL && job->cancelled(job->context)) {
        return error_set(error, BITSOLVE_CANCELLED, "interrupted");
    }
    if (job->deadline > 0 && system_seconds() >= job->deadline) {
        return error_set(error, BITSOLVE_TIME_LIMIT, "stopped at the time limit");
    }
    return BITSOLVE_OK;
}

void job_report(const job_plan *job, const char *stage, double done, double total)
{
    if (job->progress != NULL) {
        job->progress(job->context, stage, done, total);
    }
}

size_t job_memory(const job_plan *job)
{
    size_t available = system_free_memory();
    return job->memory > 0 && job->memory < available ? job->memory : available;
}

job_plan job_fit(const job_plan *job, size_t thread_memory)
{
    job_plan fitted = *job;
    size_t most = job_memory(job) / thread_memory;
    fitted.threads = most >= (size_t)job->threads ? job->threads : most > 0 ? (int)most : 1;
    return fitted;
}

bool job_leads(const job_plan *job)
{
    return job->team == NULL || job->team->rank == 0;
}

bitsolve_status job_agree(const job_plan *job, bitsolve_status status, bitsolve_error *error)
{
    return job->team == NULL ? status : job->team->agree(status, error);
}

typedef struct {
    const job_plan *job;
    const job_tasks *tasks;
    atomic_uint_least64_t next, finished;
    /* The worker that fails first sets this, and alone writes the status and the message. */
    atomic_bool failed;
    bitsolve_status status;
    bitsolve_error error;
} task_queue;

typedef struct {
    task_queue *queue;
    int number;
    pthread_t thread;
} task_worker;

static void *work(void *argument)
{
    const task_worker *worker = argument;
    task_queue *queue = worker->queue;
    const job_tasks *tasks = queue->tasks;
    for (uint64_t task; !queue->failed && (task = queue->next++) < tasks->count;) {
        if (worker->number == 0) {
            double part = (double)queue->finished / (double)tasks->count;
            job_report(queue->job, tasks->stage, tasks->done + part * tasks->share, tasks->total);
        }
        bitsolve_error error;
        bitsolve_status status = job_check(queue->job, &error);
        if (status == BITSOLVE_OK) {
            status = tasks->run(tasks->context, worker->number, task, &error);
        }
        if (status != BITSOLVE_OK && !atomic_exchange(&queue->failed, true)) {
            queue->status = status;
            queue->error = error;
        }
        queue->finished++;
    }
    return NULL;
}

bitsolve_status job_run(const job_plan *job, const job_tasks *tasks, bitsolve_error *error)
{
    task_queue queue = {.job = job, .tasks = tasks};
    task_worker workers[SYSTEM_MAX_THREADS] = {{.queue = &queue}};
    int started = 1;
    /* If the system refuses a thread, the others do its share. */
    for (; started < job->threads && (uint64_t)started < tasks->count; started++) {
        workers[started] = (task_worker){.queue = &queue, .number = started};
        if (!system_start_thread(&workers[started].thread, work, &workers[started])) {
            break;
        }
    }
    work(&workers[0]);
    while (--started > 0) {
        pthread_join(workers[started].thread, NULL);
    }
    return queue.failed ? error_set(error, queue.status, "%s", queue.error.message) : BITSOLVE_OK;
}

job_amount job_bytes(double bytes)
{
    static const char *const units[] = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < sizeof units / sizeof units[0]; unit++) {
        bytes /= 1024;
    }
    job_amount amount = {"1,000 EB"};
    if (bytes < 999.5) {
        snprintf(amount.text, sizeof amount.text, "%.3g %s", bytes, units[unit]);
    }
    return amount;
}

bitsolve_status job_refuse(const char *who, double needed, double available, const char *resource,
                           bitsolve_error *error)
{
    return error_set(error, BITSOLVE_NO_MEMORY, "%s needs %s %s of %s, and %s is available", who,
                     needed > 999.5 * 0x1p60 ? "more than" : "about", job_bytes(needed).text,
                     resource, job_bytes(available).text);
}
