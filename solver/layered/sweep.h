/* Solving the layers that a file still lacks. build.c decides where that file is. */
#ifndef SOLVER_LAYERED_SWEEP_H
#define SOLVER_LAYERED_SWEEP_H

#include "solver/layered/chunks.h"
#include "solver/layered/job.h"
#include "solver/layered/layered.h"

/* The least memory for one thread: its kernel's tables, zstd's, and a small cache of blocks. */
enum { SWEEP_THREAD_MEMORY = 3 << 20 };

/*
 * The file has at least a header. All processes read it by writer->path, or without a draft by the
 * descriptor; only the one that leads uses the writer itself.
 */
bitsolve_status sweep_layers(const layered_index *index, table_writer *writer,
                             const table_draft *draft, const job_plan *job, bitsolve_error *error);

#endif
