/* The clock, the cancel flag and the progress report of one call to a solver. */
#ifndef SOLVER_SEARCH_LIMITS_H
#define SOLVER_SEARCH_LIMITS_H

#include <stdatomic.h>

#include "solver/game.h"

typedef struct {
    double started;
    double seconds; /* the time allowed; 0 for no limit */
    const atomic_bool *cancelled;
    bitsolve_progress *progress;
    void *context;
    double reported;           /* seconds from the start to the last report */
    uint64_t nodes;            /* searched so far */
    const score_range *proven; /* of the position that was asked about */
} search_limits;

/* Reports progress when it is due. Any status but BITSOLVE_OK is a reason to stop. */
bitsolve_status limits_check(search_limits *limits);

#endif
