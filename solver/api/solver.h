/* The inside of a solver, which solver.c sets up and a query uses. */
#ifndef SOLVER_API_SOLVER_H
#define SOLVER_API_SOLVER_H

#include "solver/database/table.h"
#include "solver/platform/limits.h"
#include "solver/search/alphabeta/driver.h"
#include "solver/search/engine.h"
#include "solver/search/reference.h"

typedef struct {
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
    void *kept; /* by the game's own engine */
    bool owns_table, owns_book, owns_transpositions, owns_kept;

    /* At most one of the two, made when first needed, and the memory that it was made for. */
    reference_solver *reference;
    fast_solver *fast;
    size_t engine_memory;
};

/* The bytes for the search table: what the limits say, or else the usual. */
size_t solver_memory(const bitsolve_solver *solver);

/* Makes the engine that the options ask for, and under BITSOLVE_FRESH empties it. */
bitsolve_status solver_prepare(bitsolve_solver *solver, bitsolve_error *error);

/* Switches techniques of the fast search off, and forgets what it has proven. */
void solver_tune(bitsolve_solver *solver, fast_tuning tuning);

/*
 * Narrows a proof that the caller has begun, within the solver's time limit. The position may be
 * finished. proof->best is a move that is worth the lower bound where the search met one, and may
 * be MOVE_NONE even in a settled proof. `nodes` may be NULL; the search's nodes are added to it.
 */
bitsolve_status solver_prove(bitsolve_solver *solver, const void *position, score_proof *proof,
                             uint64_t *nodes, bitsolve_error *error);

#endif
