/*
 * What a table file needs of a game: a dense index, which leads from a position to its entry.
 *
 * A layer is the positions with one number of stones placed since the start. A move leads to the
 * next layer, and a pass stays in its own. The index numbers each layer's positions from 0,
 * reachable or not, so a layer's scores are a plain array of entries, without keys.
 */
#ifndef SOLVER_DATABASE_INDEX_H
#define SOLVER_DATABASE_INDEX_H

#include "solver/search/game.h"

/* Where a position's score is to be found. Fields that do not apply are 0. */
typedef struct {
    int sign;  /* 1 or -1: the score is the entry times this; 0: the rules give it */
    int score; /* with a sign of 0 */
    int layer;
    uint64_t entry;
} index_place;

/* The hot code of an index. */
typedef struct {
    /*
     * Plays any forced moves, so the place may be a later position's. False if the index leaves the
     * position out.
     */
    bool (*locate)(const void *index, const void *position, index_place *place);
    /* Makes an entry's position. */
    void (*unrank)(const void *index, int layer, uint64_t entry, void *position);
} index_kernel;

/*
 * The same index, written plainly from docs/table-format.md. Verification rests on it, so it shares
 * no code and no tables with the kernels.
 */
typedef struct {
    size_t size;
    void (*prepare)(void *twin, const board *b); /* in zeroed memory */
    uint64_t (*entries)(const void *twin, int layer);
    bool (*locate)(const void *twin, const void *position, index_place *place);
    void (*unrank)(const void *twin, int layer, uint64_t entry, void *position);
} index_twin;

typedef struct index_game {
    /* These three serve every size. */
    int (*layer_count)(const board_shape *shape);
    int (*layer)(const board *b, const void *position);
    /* Lists every move that is ever legal, in board order, and counts them. */
    int (*all_moves)(const board_shape *shape, board_move *moves);

    /* Which index this is, in a table file's header. docs/table-format.md gives them out. */
    uint32_t numbering;

    size_t size;
    /* Computes the index in zeroed memory. False if this size has none. */
    bool (*prepare)(void *index, const board *b);
    /* UINT64_MAX for a layer with more entries than that. */
    uint64_t (*entries)(const void *index, int layer);

    const index_kernel *kernels[CPU_PATHS];
    const index_twin *twin;
} index_game;

/* A game's index at one size. It is read-only, so threads may share it. */
typedef struct {
    const index_game *game;
    const index_kernel *kernel;
    int layer_count;
    void *tables;
} dense_index;

/* BITSOLVE_UNSUPPORTED if the game has no dense index at its size. */
bitsolve_status index_open(dense_index *index, const bitsolve_game *game, bitsolve_error *error);
void index_close(dense_index *index);
uint64_t index_entries(const dense_index *index, int layer);
/* The entries in the first `layers` layers, as doubles because there may be very many. */
double index_total(const dense_index *index, int layers);
double index_largest(const dense_index *index, int layers);

#endif
