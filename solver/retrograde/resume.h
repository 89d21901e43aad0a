/* Finding out how far an earlier run of a build had come. */
#ifndef SOLVER_RETROGRADE_RESUME_H
#define SOLVER_RETROGRADE_RESUME_H

#include "solver/database/draft.h"
#include "solver/database/format.h"
#include "solver/platform/limits.h"

/*
 * Adds to a blank header the layers of the table at `path` that can be kept: they are undamaged,
 * and in a table of scores the last of them is there in full as well. Damage is no failure; it just
 * means fewer layers.
 */
bitsolve_status resume_layers(format_header *header, const char *path, const table_draft *draft,
                              bitsolve_limits *limits, bitsolve_error *error);

#endif
