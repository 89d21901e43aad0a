/*
 * Tables of distances, for games in which play can cycle. docs/table-format.md describes the file.
 * An entry is a distance_score, which a dense index or the key before it ties to a position. They
 * are opened, looked up and verified like any other table.
 */
#ifndef SOLVER_DATABASE_DISTANCES_H
#define SOLVER_DATABASE_DISTANCES_H

#include "solver/database/cursor.h"
#include "solver/platform/limits.h"
#include "solver/search/distance.h"

enum { DISTANCES_MAX_KEY = 1024, DISTANCES_SCORE_BYTES = 2 };

/* The numberings that these tables have beside NUMBERING_KEYS. */
enum { NUMBERING_MEN = 4, NUMBERING_OWN = 5 };

typedef struct {
    int layer;
    uint64_t entry;
} distance_place;

/* Where a build puts a solved layer: see distances_store. */
typedef struct distance_sink distance_sink;

/*
 * How a game's positions lead to entries. Look-ups and verification rest on it and on the game's
 * board alone. Any thread may call these. Finished positions need not be stored.
 */
typedef struct distance_index {
    uint32_t numbering;
    /* Optional: a number that changes with the rules, so that a stale file is refused. */
    uint64_t (*fingerprint)(const bitsolve_game *game);

    /* With NUMBERING_KEYS there is one layer. Positions that are images share a key. */
    int (*key_bytes)(const bitsolve_game *game);
    void (*pack)(const bitsolve_game *game, const void *position, uint8_t *key);
    /* False if the bytes, which come from a file, are known to be no position. */
    bool (*unpack)(const bitsolve_game *game, const uint8_t *key, void *position);

    /* Any other numbering is dense. Its functions get what `prepare` made in zeroed memory. */
    size_t size;
    void (*prepare)(void *index, const bitsolve_game *game);
    /* A move stays in its layer, or leads to a later one. With no layers, there are no tables. */
    int (*layers)(const void *index);
    uint64_t (*entries)(const void *index, int layer);
    /* These give false for a position that has no entry, and an entry that has no position. */
    bool (*locate)(const void *index, const void *position, distance_place *place);
    bool (*unrank)(const void *index, distance_place place, void *position);
    /* A table holds every position that unrank gives, and not just those that play reaches. */
    bool complete;
    /* A table serves every game of the family, wherever it has the position. */
    bool serves_family;
    /* In such a family: which of another table's layers is the same as this one, or -1. */
    int (*same_layer)(const void *index, int layer, const void *other_index);

    /*
     * Solves a layer, and gives it to distances_store. The later layers can be read from `file`.
     * The call has begun. With keys it is given layer 0.
     */
    bitsolve_status (*solve)(const bitsolve_game *game, int layer, const table_file *file,
                             distance_sink *sink, bitsolve_limits *limits, bitsolve_error *error);
} distance_index;

/* A solved layer. With keys, they lie one after another in any order, and no two are equal. */
typedef struct {
    uint64_t entries;
    const distance_score *scores; /* DISTANCE_NONE where there is no position */
    const uint8_t *keys;          /* or NULL */
} distance_layer;

bitsolve_status distances_store(distance_sink *sink, const distance_layer *layer,
                                bitsolve_error *error);

/*
 * The header of this game's table, in which a layer of keys has 0 entries so far, and the prepared
 * index, or NULL with keys. Whatever this returns, free *index.
 */
bitsolve_status distances_plan(const bitsolve_game *game, format_header *header, void **index,
                               bitsolve_error *error);

/* A score in the form that the file has, which is mostly one byte. */
unsigned distances_encode(int score);
/* An entry's score. Ask the cursor's status before relying on it. */
int distances_read(table_cursor *cursor, const table_file *file, distance_place place);
/* The score that goes with a key, or DISTANCE_NONE. Likewise. */
int distances_find(table_cursor *cursor, const table_file *file, const uint8_t *key);

/* Reads a whole layer on all threads, within a call that has begun. Keys come in rising order. */
bitsolve_status distances_load(const table_file *file, int layer, bitsolve_limits *limits,
                               distance_layer *loaded, bitsolve_error *error);
/* For what distances_load gave, even after a failure. */
void distances_unload(distance_layer *loaded);

#endif
