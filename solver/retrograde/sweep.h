/*
 * Solving the layers that a table still lacks.
 *
 * A table leaves out the scores of forced positions, but the layer before needs them. So a build
 * with a draft writes each layer twice: into the table, and in full into a file of its own, which
 * lasts until the next layer is finished. A table in memory just holds its layers in full.
 */
#ifndef SOLVER_RETROGRADE_SWEEP_H
#define SOLVER_RETROGRADE_SWEEP_H

#include "solver/retrograde/call.h"
#include "solver/retrograde/chunks.h"
#include "solver/retrograde/kernel.h"

/* The least memory for one thread: its kernel's tables, zstd's, and a small cache of blocks. */
enum { SWEEP_THREAD_MEMORY = 3 << 20 };

/* The file that holds a layer in full. It is a table with only that layer finished. */
void sweep_layer_path(const table_draft *draft, int layer, char path[DRAFT_PATH]);

/*
 * `blank` is the table's header before any layer. Only the process that leads has the writer open;
 * the others learn what is finished from the file. The draft is NULL for a table in memory.
 */
bitsolve_status sweep_layers(const retrograde_kernel *kernel, const dense_index *index,
                             const format_header *blank, table_writer *writer,
                             const table_draft *draft, const bitsolve_team *team,
                             bitsolve_limits *limits, bitsolve_error *error);

#endif
