/* Fitting work into the memory or disk that it may have, and refusing what will not fit. */
#ifndef SOLVER_DATABASE_BUDGET_H
#define SOLVER_DATABASE_BUDGET_H

#include "solver/platform/limits.h"

/* As many of the limits' threads as their memory allows at this much for each, and at least one. */
int budget_threads(const bitsolve_limits *limits, size_t thread_memory);

/* An amount for a message, such as "1.5 GB". It goes no higher than "1,000 EB". */
typedef struct {
    char text[24];
} budget_amount;
budget_amount budget_bytes(double bytes);

/* BITSOLVE_NO_MEMORY, saying "WHO needs about 2 TB of disk, and 80 GB is available" or the like. */
bitsolve_status budget_refuse(const char *who, double needed, double available,
                              const char *resource, bitsolve_error *error);

#endif
