#include "solver/search/search_limits.h"

#include "solver/platform/system.h"

static const double REPORT_SECONDS = 0.25;

bitsolve_status search_limits_status(const search_limits *limits)
{
    if (limits->cancelled != NULL && atomic_load(limits->cancelled)) {
        return BITSOLVE_CANCELLED;
    }
    return limits->seconds > 0 && system_seconds() - limits->started >= limits->seconds
               ? BITSOLVE_TIME_LIMIT
               : BITSOLVE_OK;
}

bitsolve_status search_limits_check(search_limits *limits)
{
    double elapsed = limits->progress != NULL ? system_seconds() - limits->started : 0;
    if (limits->progress != NULL && elapsed >= limits->reported + REPORT_SECONDS) {
        limits->reported = elapsed;
        limits->progress(limits->context, limits->nodes, elapsed, limits->proven->lower,
                         limits->proven->upper);
    }
    return search_limits_status(limits);
}
