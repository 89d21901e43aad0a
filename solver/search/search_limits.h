/* The clock, the cancel flag and the progress report of one call to a solver. */
#ifndef SOLVER_SEARCH_SEARCH_LIMITS_H
#define SOLVER_SEARCH_SEARCH_LIMITS_H

#include <stdatomic.h>

#include "solver/bitsolve_solve.h"
#include "solver/search/game.h"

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

/* The reason to stop, or BITSOLVE_OK. Any thread may ask. */
bitsolve_status search_limits_status(const search_limits *limits);

/* The same for the thread that made the call, which also reports progress when it is due. */
bitsolve_status search_limits_check(search_limits *limits);

#endif
