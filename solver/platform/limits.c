#include "solver/platform/limits.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/platform/system.h"

static const double REPORT_SECONDS = 0.25;
/* A call that has lasted this long is worth the threads that have fallen idle. */
static const double CLAIM_SECONDS = 0.002;
static const double MOST_MEMORY = SIZE_MAX > UINT32_MAX ? 0x1p46 : 0x1p31;

void limits_init(bitsolve_limits *limits)
{
    *limits = (bitsolve_limits){.threads = system_cores(), .deadline = INFINITY};
}

bitsolve_limits *limits_or_default(bitsolve_limits *limits, bitsolve_limits *spare)
{
    if (limits != NULL) {
        return limits;
    }
    limits_init(spare);
    return spare;
}

void limits_init_child(bitsolve_limits *child, bitsolve_limits *parent, bool on_parents_thread)
{
    *child = (bitsolve_limits){.threads = 1,
                               .memory = parent->memory,
                               .parent = parent,
                               .on_parents_thread = on_parents_thread,
                               .deadline = INFINITY};
}

void limits_begin(bitsolve_limits *limits)
{
    if (limits->depth++ > 0) {
        return;
    }
    limits->started = limits->reported = system_seconds();
    limits->deadline = limits->seconds > 0 ? limits->started + limits->seconds : INFINITY;
    limits->stage = "searching";
    limits->done = limits->total = 0;
    limits->nodes = 0;
}

bitsolve_status limits_end(bitsolve_limits *limits, bitsolve_status status)
{
    assert(limits->depth > 0);
    /* The bounds belong to the call that ends, even one within another. */
    limits->lower = limits->upper = NULL;
    if (--limits->depth == 0) {
        limits->deadline = INFINITY;
        if (status == BITSOLVE_CANCELLED) {
            atomic_store(&limits->cancelled, false);
        }
    }
    return status;
}

bitsolve_status limits_explain(const bitsolve_limits *limits, bitsolve_status status,
                               bitsolve_error *error)
{
    if (status == BITSOLVE_CANCELLED) {
        error_write(error, "the search was cancelled");
    } else if (status == BITSOLVE_TIME_LIMIT) {
        while (limits->seconds == 0 && limits->parent != NULL) {
            limits = limits->parent;
        }
        error_write(error, "the time limit of %g s ran out", limits->seconds);
    }
    return status;
}

void limits_allow(bitsolve_limits *limits, double seconds)
{
    assert(limits->depth > 0);
    limits->deadline = system_seconds() + seconds;
}

double limits_elapsed(const bitsolve_limits *limits)
{
    return system_seconds() - limits->started;
}

bitsolve_status limits_status(const bitsolve_limits *limits)
{
    double deadline = INFINITY;
    for (; limits != NULL; limits = limits->parent) {
        if (atomic_load(&limits->cancelled)) {
            return BITSOLVE_CANCELLED;
        }
        deadline = limits->deadline < deadline ? limits->deadline : deadline;
    }
    return deadline < INFINITY && system_seconds() >= deadline ? BITSOLVE_TIME_LIMIT : BITSOLVE_OK;
}

static void report_if_due(bitsolve_limits *limits)
{
    if (limits->reporter == NULL && limits->progress == NULL && limits->claim_threads == NULL) {
        return;
    }
    double now = system_seconds();
    if (limits->claim_threads != NULL && now >= limits->started + CLAIM_SECONDS) {
        limits->threads = limits->claim_threads(limits->claim_context);
    }
    if (now < limits->reported + REPORT_SECONDS) {
        return;
    }
    limits->reported = now;
    bitsolve_report report = {.stage = limits->stage,
                              .seconds = now - limits->started,
                              .done = limits->done,
                              .total = limits->total,
                              .nodes = limits->nodes,
                              .lower = limits->lower != NULL ? *limits->lower : BITSOLVE_NO_SCORE,
                              .upper = limits->upper != NULL ? *limits->upper : BITSOLVE_NO_SCORE};
    if (limits->reporter != NULL) {
        limits->reporter(limits->reporter_context, &report);
    }
    if (limits->progress != NULL && limits->lower != NULL) {
        limits->progress(limits->progress_context, report.nodes, report.seconds, report.lower,
                         report.upper);
    }
}

bitsolve_status limits_check(bitsolve_limits *limits)
{
    for (bitsolve_limits *own = limits; own != NULL;
         own = own->on_parents_thread ? own->parent : NULL) {
        report_if_due(own);
    }
    return limits_status(limits);
}

bitsolve_status limits_report(bitsolve_limits *limits, const char *stage, double done, double total)
{
    limits->stage = stage;
    limits->done = done;
    limits->total = total;
    return limits_check(limits);
}

size_t limits_memory(const bitsolve_limits *limits)
{
    size_t available = system_free_memory();
    return limits->memory > 0 && limits->memory < available ? limits->memory : available;
}

bitsolve_status bitsolve_limits_new(bitsolve_limits **limits, bitsolve_error *error)
{
    *limits = malloc(sizeof **limits);
    if (*limits == NULL) {
        return error_no_memory(error);
    }
    limits_init(*limits);
    return BITSOLVE_OK;
}

void bitsolve_limits_free(bitsolve_limits *limits)
{
    free(limits);
}

/* NULL when it is set; otherwise what the value must be. */
static const char *set_option(bitsolve_limits *limits, bitsolve_option option, double value)
{
    switch (option) {
    case BITSOLVE_THREADS:
        if (!(value >= 1 && value <= SYSTEM_MAX_THREADS && value == floor(value))) {
            return "the number of threads must be from 1 to 256";
        }
        limits->threads = (int)value;
        return NULL;
    case BITSOLVE_MEMORY:
        if (!(value >= LIMITS_LEAST_MEMORY)) {
            return "the memory must be at least 1 MiB";
        }
        limits->memory = (size_t)fmin(value, MOST_MEMORY);
        return NULL;
    case BITSOLVE_SECONDS:
        if (!(value >= 0)) {
            return "the time limit must be 0 or more seconds";
        }
        limits->seconds = value;
        return NULL;
    default:
        return "there is no such option";
    }
}

bitsolve_status bitsolve_limits_set(bitsolve_limits *limits, bitsolve_option option, double value,
                                    bitsolve_error *error)
{
    const char *fault = set_option(limits, option, value);
    return fault == NULL ? BITSOLVE_OK : error_set(error, BITSOLVE_BAD_OPTION, "%s", fault);
}

double bitsolve_limits_get(const bitsolve_limits *limits, bitsolve_option option)
{
    switch (option) {
    case BITSOLVE_THREADS:
        return limits->threads;
    case BITSOLVE_MEMORY:
        return (double)(limits->memory > 0 ? limits->memory : system_free_memory());
    case BITSOLVE_SECONDS:
        return limits->seconds;
    default:
        return NAN;
    }
}

void bitsolve_limits_on_report(bitsolve_limits *limits, bitsolve_reporter *reporter, void *context)
{
    limits->reporter = reporter;
    limits->reporter_context = context;
}

void bitsolve_limits_cancel(bitsolve_limits *limits)
{
    atomic_store(&limits->cancelled, true);
}
