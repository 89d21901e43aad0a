/* A long piece of work: its limits, its progress, and how it is spread over threads. */
#ifndef SOLVER_RETROGRADE_JOB_H
#define SOLVER_RETROGRADE_JOB_H

#include "solver/bitsolve_base.h"

/* Processes that share a build, as under MPI. They exchange everything else through files. */
typedef struct {
    int rank, size;
    /* Waits for all. If any of them failed, all get the status and message of one that did. */
    bitsolve_status (*agree)(bitsolve_status status, bitsolve_error *error);
} job_team;

/* All but `threads` may be zero. */
typedef struct {
    int threads;
    size_t memory;   /* the most bytes to use; 0 for what is free */
    double deadline; /* on the clock of system_seconds */
    /* Any thread may ask this. */
    bool (*cancelled)(void *context);
    /* Told often, on the thread that began the job, how much of a stage is done. */
    void (*progress)(void *context, const char *stage, double done, double total);
    void *context;
    const job_team *team;
} job_plan;

/* BITSOLVE_CANCELLED or BITSOLVE_TIME_LIMIT once the job should stop. */
bitsolve_status job_check(const job_plan *job, bitsolve_error *error);
void job_report(const job_plan *job, const char *stage, double done, double total);
/* The bytes that the job may take from now on. */
size_t job_memory(const job_plan *job);
/* The job with no more threads than its memory allows at this much for each, and at least one. */
job_plan job_fit(const job_plan *job, size_t thread_memory);

/* Whether this process does what only one of the team may do. */
bool job_leads(const job_plan *job);
bitsolve_status job_agree(const job_plan *job, bitsolve_status status, bitsolve_error *error);

/* Tasks numbered from 0, which are begun in order. They make up a part of a stage. */
typedef struct {
    uint64_t count;
    /* `worker` is below job->threads, and no two tasks with the same one run at once. */
    bitsolve_status (*run)(void *context, int worker, uint64_t task, bitsolve_error *error);
    void *context;
    /* For progress: the stage has `total` units, of which `done` precede these tasks' `share`. */
    const char *stage;
    double done, share, total;
} job_tasks;

/* Runs the tasks on the job's threads, until one fails or the job should stop. */
bitsolve_status job_run(const job_plan *job, const job_tasks *tasks, bitsolve_error *error);

/* An amount for a message, such as "1.5 GB". It goes no higher than "1,000 EB". */
typedef struct {
    char text[24];
} job_amount;
job_amount job_bytes(double bytes);

/* BITSOLVE_NO_MEMORY, with a message such as "WHO needs about 2 TB of disk, and 80 GB is
 * available". */
bitsolve_status job_refuse(const char *who, double needed, double available, const char *resource,
                           bitsolve_error *error);

#endif
