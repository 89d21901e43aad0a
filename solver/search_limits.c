#include "solver/search_limits.h"

#include "solver/system.h"

static const double REPORT_SECONDS = 0.25;

bitsolve_status limits_check(search_limits *limits)
{
    if (limits->cancelled != NULL && atomic_load(limits->cancelled)) {
        return BITSOLVE_CANCELLED;
    }
    if (limits->seconds == 0 && limits->progress == NULL) {
        return BITSOLVE_OK;
    }
    double elapsed = system_seconds() - limits->started;
    if (limits->progress != NULL && elapsed >= limits->reported + REPORT_SECONDS) {
        limits->reported = elapsed;
        limits->progress(limits->context, limits->nodes, elapsed, limits->proven->lower,
                         limits->proven->upper);
    }
    return limits->seconds > 0 && elapsed >= limits->seconds ? BITSOLVE_TIME_LIMIT : BITSOLVE_OK;
}
