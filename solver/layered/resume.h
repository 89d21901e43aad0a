/* Finding out how far an earlier run of a build had come. */
#ifndef SOLVER_LAYERED_RESUME_H
#define SOLVER_LAYERED_RESUME_H

#include "solver/layered/job.h"
#include "solver/table/draft.h"
#include "solver/table/format.h"

/*
 * Adds to a blank header the layers of the table at `path` that can be kept: they are undamaged,
 * and the last of them is there in full as well. Damage is no failure; it just means fewer layers.
 */
bitsolve_status resume_layers(format_header *header, const char *path, const table_draft *draft,
                              const job_plan *job, bitsolve_error *error);

#endif
