#include "solver/database/budget.h"

#include <stdio.h>

#include "solver/platform/error.h"

int budget_threads(const bitsolve_limits *limits, size_t thread_memory)
{
    size_t most = limits_memory(limits) / thread_memory;
    return most >= (size_t)limits->threads ? limits->threads : most > 0 ? (int)most : 1;
}

budget_amount budget_bytes(double bytes)
{
    static const char *const units[] = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < sizeof units / sizeof units[0]; unit++) {
        bytes /= 1024;
    }
    budget_amount amount = {"1,000 EB"};
    if (bytes < 999.5) {
        snprintf(amount.text, sizeof amount.text, "%.3g %s", bytes, units[unit]);
    }
    return amount;
}

bitsolve_status budget_refuse(const char *who, double needed, double available,
                              const char *resource, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_NO_MEMORY, "%s needs %s %s of %s, and %s is available", who,
                     needed > 999.5 * 0x1p60 ? "more than" : "about", budget_bytes(needed).text,
                     resource, budget_bytes(available).text);
}
