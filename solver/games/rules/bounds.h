/*
 * The transposition table of a user's game: bounds on scores, under whole states of any size. It
 * has a fixed size, and a new entry replaces the one in its bucket that took the least work.
 *
 * A thread locks a bucket to use it. One that finds it locked does without, and never waits.
 */
#ifndef SOLVER_GAMES_RULES_BOUNDS_H
#define SOLVER_GAMES_RULES_BOUNDS_H

#include "board/bits/bits.h"
#include "solver/games/rules/rules.h"

enum { BOUNDS_BUSY_SLOTS = 1 << 14 };

typedef struct {
    const game_rules *r;
    char *buckets;
    size_t bucket_count, bucket_bytes;
    int ways;
    /* Hashes of positions that threads are inside. They only steer threads apart. */
    _Atomic uint32_t busy[BOUNDS_BUSY_SLOTS];
} bounds_table;

/* False when memory runs out. */
bool bounds_open(bounds_table *table, const game_rules *r, size_t memory);
/* Harmless on a zeroed table. */
void bounds_close(bounds_table *table);
/* For a search that has proved long. A short one would spend its time clearing huge pages. */
void bounds_prefer_huge_pages(const bounds_table *table);

static inline void *bounds_bucket(const bounds_table *table, uint64_t hash)
{
    return table->buckets +
           (size_t)((uint128)hash * table->bucket_count >> 64) * table->bucket_bytes;
}

/* Narrows `range` by what is stored, and gives the work that went into that: 0 if nothing is. */
int bounds_probe(const bounds_table *table, const uint64_t *state, uint64_t hash,
                 score_range *range);
void bounds_store(const bounds_table *table, const uint64_t *state, uint64_t hash,
                  score_range range, uint64_t nodes);

#endif
