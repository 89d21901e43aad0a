/*
 * The reference solver: negamax with alpha-beta pruning, over a uthash table keyed on the least key
 * of a position's symmetric images. It knows only the rules, and is the oracle for the others.
 */
#ifndef SOLVER_SEARCH_REFERENCE_H
#define SOLVER_SEARCH_REFERENCE_H

#include "solver/platform/limits.h"
#include "solver/search/proof.h"

/* With all three off it is plain minimax. */
typedef struct {
    bool pruning, transpositions, symmetry;
} reference_parts;

typedef struct reference_solver reference_solver;

/* The table may grow to `memory` bytes. NULL when memory runs out. */
reference_solver *reference_new(const bitsolve_game *game, reference_parts parts, size_t memory);
void reference_free(reference_solver *solver);
void reference_forget(reference_solver *solver);

/* Told as each node's search begins and ends. If `enter` says false, the search is cancelled. */
typedef struct {
    bool (*enter)(void *context, const void *position, board_move move, score_range window);
    void (*leave)(void *context, bool stopped, int value, board_move best);
    void *context;
} reference_watcher;

void reference_watch(reference_solver *solver, const reference_watcher *watcher);

/* Settles the proof, unless a limit stops it or the table outgrows its memory. */
bitsolve_status reference_search(reference_solver *solver, const void *position, score_proof *proof,
                                 bitsolve_limits *limits);

#endif
