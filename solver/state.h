/* The inside of a solver, which solver.c sets up and an inquiry uses. */
#ifndef SOLVER_STATE_H
#define SOLVER_STATE_H

#include "solver/fast/driver.h"
#include "solver/reference.h"
#include "solver/table/table.h"

typedef struct {
    int threads;
    size_t memory;
    double seconds;
    bool weak, line, fresh, book;
    bitsolve_engine engine;
    reference_parts parts;
    fast_tuning tuning;
} solver_options;

struct bitsolve_solver {
    const bitsolve_game *game;
    solver_options options;
    bitsolve_progress *progress;
    void *progress_context;
    atomic_bool cancelled;

    /* A worker borrows these from its parent. */
    table *table, *book;
    flat_table *flat;
    bool owns_table, owns_book, owns_flat;

    /* At most one of the two, made when first needed. */
    reference_solver *reference;
    fast_solver *fast;
};

/* Makes the engine that the options ask for, and under BITSOLVE_FRESH empties it. */
bitsolve_status solver_prepare(bitsolve_solver *solver, bitsolve_error *error);

#endif
