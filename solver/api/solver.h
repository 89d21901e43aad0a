/* The inside of a solver, which solver.c sets up and a query uses. */
#ifndef SOLVER_API_SOLVER_H
#define SOLVER_API_SOLVER_H

#include "solver/database/table.h"
#include "solver/search/alphabeta/driver.h"
#include "solver/search/reference.h"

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
    bitsolve_limits limits;

    /* A worker borrows these from its parent. */
    bitsolve_table *table, *book;
    transposition_table *transpositions;
    bool owns_table, owns_book, owns_transpositions;

    /* At most one of the two, made when first needed. */
    reference_solver *reference;
    fast_solver *fast;
};

/* Makes the engine that the options ask for, and under BITSOLVE_FRESH empties it. */
bitsolve_status solver_prepare(bitsolve_solver *solver, bitsolve_error *error);

#endif
