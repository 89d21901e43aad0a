/* The structs that callers fill in, which begin with their size: see solver/bitsolve.h. */
#ifndef SOLVER_PLATFORM_SIZED_H
#define SOLVER_PLATFORM_SIZED_H

#include "solver/bitsolve_base.h"

/* Copies the caller's struct, which may be older, newer or NULL, into ours. What it lacks is 0. */
bitsolve_status sized_copy(void *ours, size_t our_size, const void *theirs, bitsolve_error *error);

#endif
