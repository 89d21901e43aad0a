/*
 * What the retrograde solver needs of a game: loops over spans of its dense index. A game is solved
 * from its last layer to its first, and each layer needs only the one after it.
 */
#ifndef SOLVER_RETROGRADE_KERNEL_H
#define SOLVER_RETROGRADE_KERNEL_H

#include "solver/database/cursor.h"
#include "solver/database/index.h"

/*
 * While a game is being solved, the entry of a position whose score the rules give at once: it is
 * finished, or the mover wins with the next move.
 */
enum { KERNEL_GAP = -128 };

/* Consecutive entries of one layer: at most FORMAT_TABLE_BLOCK. */
typedef struct {
    int layer;
    uint64_t first;
    size_t count;
} kernel_span;

/* A count of a layer's reachable positions. */
typedef struct {
    uint64_t positions, finished;
    /* The pairs of a position and a symmetry that leaves it as it is, the identity included. */
    uint64_t fixed;
    /* By the side to move, and then by its result plus 1. */
    uint64_t results[2][3];
    /* The move sequences that end the game in one of these positions. */
    uint128 games;
} layer_tally;

/* One step forward from the start. Each array has a bit or a number for each entry of a layer. */
typedef struct {
    /* The positions that are reachable and unfinished: read for the layer before, then written. */
    const uint64_t *live_before;
    uint64_t *live;
    /* Optional: written with all the reachable positions. */
    uint64_t *reached;
    /* Optional: the number of move sequences that lead to each reachable position. */
    const uint64_t *paths_before;
    uint64_t *paths;
} kernel_step;

/* Each thread gives it a workspace of its own. */
typedef struct {
    size_t workspace_size;
    /* Fills in a zeroed workspace. */
    void (*prepare)(void *workspace, const void *index);
    /*
     * Gives each entry its score or KERNEL_GAP, reading the next layer's through `children`.
     * Unless it is NULL, `stored` gets the same, but with a gap wherever `locate` never leads.
     */
    void (*solve)(void *workspace, kernel_span span, table_cursor *children, int8_t *scores,
                  int8_t *stored);
    /*
     * Optional: takes the step for a span that starts at a multiple of 64, and adds its reachable
     * positions to the tally: their results too, unless `scores` is NULL.
     */
    void (*reach)(void *workspace, kernel_span span, const kernel_step *step, const int8_t *scores,
                  layer_tally *tally);
} retrograde_kernel;

typedef struct retrograde_game {
    /* Generous guesses at an entry's compressed bits, as solved and as stored, to refuse by. */
    double solved_bits, stored_bits;
    const retrograde_kernel *kernels[CPU_PATHS];
} retrograde_game;

static inline const retrograde_kernel *kernel_of(const bitsolve_game *game)
{
    return game->adapter->retrograde->kernels[cpu_for_pext(game->board.cpu)];
}

/* To be released with free; NULL when memory runs out. */
void *kernel_new_workspace(const retrograde_kernel *kernel, const dense_index *index);

#endif
