/*
 * The one way to bound, cancel and watch a long call:
 *
 *     limits_begin(limits);
 *     while (work is left && (status = limits_check(limits)) == BITSOLVE_OK) {
 *         do at most a few milliseconds of it;
 *     }
 *     return limits_end(limits, limits_explain(limits, status, error));
 *
 * Only the thread that made the call changes its limits. Others ask limits_status, or make calls of
 * their own under a limits_child.
 */
#ifndef SOLVER_PLATFORM_LIMITS_H
#define SOLVER_PLATFORM_LIMITS_H

#include <stdatomic.h>

#include "solver/bitsolve_solve.h"

enum { LIMITS_LEAST_MEMORY = 1 << 20 };

struct bitsolve_limits {
    int threads;
    size_t memory;  /* 0 for what is free */
    double seconds; /* for each call; 0 for no limit */
    atomic_bool cancelled;

    /* Each is optional, and is called a few times a second. */
    bitsolve_reporter *reporter;
    void *reporter_context;
    bitsolve_progress *progress;
    void *progress_context;
    int (*claim_threads)(void *context); /* gives `threads` anew, as others fall idle */
    void *claim_context;

    bitsolve_limits *parent;
    bool on_parents_thread; /* and so it keeps the parent's reports going */

    /* Of the call under way. Times are on the clock of system_seconds. */
    int depth; /* of calls within calls */
    double started, deadline, reported;
    /* What the next report says. The work keeps these up to date. */
    const char *stage;
    double done, total;
    uint64_t nodes;
    const int *lower, *upper; /* or NULL */
};

/* Every core, any time, and the memory that is free. Limits hold nothing that needs releasing. */
void limits_init(bitsolve_limits *limits);
/* A caller's limits, or if those are NULL the defaults, made in `spare`. */
bitsolve_limits *limits_or_default(bitsolve_limits *limits, bitsolve_limits *spare);
/*
 * Limits for one worker of the parent's call, which also stop when the parent's do. They have its
 * memory, one thread, and no time limit or reporter of their own.
 */
void limits_init_child(bitsolve_limits *child, bitsolve_limits *parent, bool on_parents_thread);

/* Starts the clock, unless this call is within another: it then shares that one's deadline. */
void limits_begin(bitsolve_limits *limits);
/* Gives `status`. If that is BITSOLVE_CANCELLED, the outermost call uses the cancellation up. */
bitsolve_status limits_end(bitsolve_limits *limits, bitsolve_status status);
/* Gives `status`, and writes the message if it is BITSOLVE_CANCELLED or BITSOLVE_TIME_LIMIT. */
bitsolve_status limits_explain(const bitsolve_limits *limits, bitsolve_status status,
                               bitsolve_error *error);

/* Moves the call's deadline to this long from now: INFINITY for none. No worker may be running. */
void limits_allow(bitsolve_limits *limits, double seconds);
double limits_elapsed(const bitsolve_limits *limits);

/* The reason to stop, or BITSOLVE_OK. Any thread may ask. */
bitsolve_status limits_status(const bitsolve_limits *limits);
/* The same for the thread that made the call, which also reports when that is due. */
bitsolve_status limits_check(bitsolve_limits *limits);
/* limits_check, after noting how much of a stage is done. The text must outlast the call. */
bitsolve_status limits_report(bitsolve_limits *limits, const char *stage, double done,
                              double total);

/* The bytes that the call may take from now on. */
size_t limits_memory(const bitsolve_limits *limits);

#endif
