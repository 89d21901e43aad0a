/*
 * What the retrograde solver needs of a game.
 *
 * A layer is the positions with one number of stones placed since the start. A move leads to the
 * next layer, and a pass stays in its own. So a game is solved from its last layer to its first,
 * and each layer needs only the one after it.
 *
 * A dense index numbers each layer's positions from 0, reachable or not. A layer's scores are then
 * a plain array of entries, without keys.
 */
#ifndef SOLVER_DATABASE_INDEX_H
#define SOLVER_DATABASE_INDEX_H

#include "solver/search/game.h"

/*
 * While a game is being solved, the entry of a position whose score the rules give at once: it is
 * finished, or the mover wins with the next move.
 */
enum { RETRO_GAP = -128 };

/* The entries in a block of a table, which is the most that a kernel takes at once. */
enum { RETRO_BLOCK = 16384 };

struct table_cursor;

/* Consecutive entries of one layer. */
typedef struct {
    int layer;
    uint64_t first;
    size_t count;
} retro_span;

/* A count of a layer's reachable positions. */
typedef struct {
    uint64_t positions, finished;
    /* The pairs of a position and a symmetry that leaves it as it is, the identity included. */
    uint64_t fixed;
    /* By the side to move, and then by its result plus 1. */
    uint64_t results[2][3];
    /* The move sequences that end the game in one of these positions. */
    uint128 games;
} retro_tally;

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
} retro_step;

/* Where a position's score is to be found. */
typedef struct {
    int sign;  /* 1 or -1: the score is the entry times this; 0: the rules give it */
    int score; /* with a sign of 0 */
    int layer;
    uint64_t entry;
} retro_place;

/* The hot code of an index. Each thread gives the loops over spans its own workspace. */
typedef struct {
    /*
     * Plays any forced moves, so the place may be a later position's. False if the index leaves the
     * position out.
     */
    bool (*locate)(const void *index, const void *position, retro_place *place);
    /* Makes an entry's position. Returns whether `locate` ever leads to that entry. */
    bool (*unrank)(const void *index, int layer, uint64_t entry, void *position);

    size_t workspace_size;
    /* Fills in a zeroed workspace. */
    void (*prepare)(void *workspace, const void *index);
    /*
     * Gives each entry its score or RETRO_GAP, reading the next layer's through `children`.
     * Unless it is NULL, `stored` gets the same, but with a gap wherever `locate` never leads.
     */
    void (*solve)(void *workspace, retro_span span, struct table_cursor *children, int8_t *scores,
                  int8_t *stored);
    /*
     * Optional: takes the step for a span that starts at a multiple of 64, and adds its reachable
     * positions to the tally: their results too, unless `scores` is NULL.
     */
    void (*reach)(void *workspace, retro_span span, const retro_step *step, const int8_t *scores,
                  retro_tally *tally);
} retro_kernel;

typedef struct retro_game {
    /* These three serve every size. */
    int (*layer_count)(const board_shape *shape);
    int (*layer)(const board *b, const void *position);
    /* Lists every move that is ever legal, in board order, and counts them. */
    int (*all_moves)(const board_shape *shape, board_move *moves);

    /* Which index this is, in a table file's header. */
    uint32_t numbering;
    /* Generous guesses at an entry's compressed bits, as solved and as stored, to refuse by. */
    double solved_bits, stored_bits;

    size_t index_size;
    /* Computes the index in zeroed memory. False if this size has none. */
    bool (*prepare)(void *index, const board *b);
    /* UINT64_MAX for a layer with more entries than that. */
    uint64_t (*entries)(const void *index, int layer);

    const retro_kernel *kernels[CPU_PATHS];
} retro_game;

extern const retro_game mnk_retrograde, connect4_retrograde, othello_retrograde;

/* A game's index at one size. It is read-only, so threads may share it. */
typedef struct {
    const retro_game *game;
    const retro_kernel *kernel;
    int layer_count;
    void *tables;
} retro_index;

/* BITSOLVE_UNSUPPORTED if the game has no dense index at its size. */
bitsolve_status retro_index_open(retro_index *index, const bitsolve_game *game,
                                 bitsolve_error *error);
void retro_index_close(retro_index *index);
uint64_t retro_entries(const retro_index *index, int layer);
/* The entries in the first `layers` layers, as doubles because there may be very many. */
double retro_total(const retro_index *index, int layers);
double retro_largest(const retro_index *index, int layers);
/* A workspace for the kernel, to be released with free; NULL when memory runs out. */
void *retro_new_workspace(const retro_index *index);

#endif
