/*
 * The retrograde solver. It gives every entry of a game's dense index its exact score, from the
 * last layer to the first. Each layer is compressed as it is solved, and the next one reads it back
 * a few blocks at a time, so memory does not grow with the game.
 */
#ifndef SOLVER_RETROGRADE_BUILD_H
#define SOLVER_RETROGRADE_BUILD_H

#include "solver/database/draft.h"
#include "solver/database/index.h"
#include "solver/database/table.h"
#include "solver/database/writer.h"
#include "solver/platform/limits.h"

/* As bitsolve_table_build, but in memory. The caller has allowed for retrograde_solve_bytes. */
bitsolve_status retrograde_solve(const bitsolve_game *game, bitsolve_limits *limits,
                                 bitsolve_table **solved, bitsolve_error *error);

/* A generous guess at the memory that such a table takes. */
double retrograde_solve_bytes(const bitsolve_game *game, const dense_index *index);

/* Tables of the game's family, whose layers need not be solved again. */
typedef struct {
    const bitsolve_table *const *tables;
    size_t count;
} given_tables;

/* As bitsolve_table_build_from, for a game that has tables of distances. The call has begun. */
bitsolve_status build_distances(const bitsolve_game *game, const char *path, given_tables given,
                                bitsolve_limits *limits, bitsolve_error *error);

/* Closes the work file, and gives `status`. It becomes the output, or stays if it has a layer. */
bitsolve_status build_finish(const table_draft *draft, table_writer *writer, bitsolve_status status,
                             bitsolve_error *error);

#endif
