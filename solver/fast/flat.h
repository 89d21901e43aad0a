/*
 * The fast search's transposition table: flat, bounded and shared between threads. An entry is
 * matched on every bit of its key and is never seen half written, so what it says is proven.
 *
 * A key picks one bucket. A full bucket gives up the entry that took the least work. There are two
 * layouts:
 *
 *   packed   Four entries of one atomic word each, for keys of up to 58 bits and scores within
 *            +-31. The key is multiplied by an odd number, which loses nothing. The top bits of the
 *            product pick the bucket, and the entry holds its low 44 bits: together, all of it.
 *
 *                63               20 19   16 15   12 11      6 5       0
 *                |       tag        | work  | label |  upper  |  lower  |
 *
 *   wide     Three whole keys of 1, 2 or 4 words, each with 32 bits of data, under a sequence
 *            lock: a number that is odd during a write, and that a reader checks before and after.
 *
 * Fields are offset so that zero means "nothing known", which makes zeroed memory an empty table.
 * The table starts small and grows in place as it fills, so a quick search touches little memory.
 */
#ifndef SOLVER_FAST_FLAT_H
#define SOLVER_FAST_FLAT_H

#include <pthread.h>
#include <stdatomic.h>

#include "solver/proof.h"

/* A layout is FLAT_PACKED or the number of words in a key. Pass it as a constant. */
enum { FLAT_PACKED = 0, FLAT_PACKED_KEY_BITS = 58, FLAT_NO_LABEL = -1 };

typedef struct {
    score_range range;
    int label; /* names the best move: up to 14 when packed, 254 when wide */
} flat_entry;

typedef struct {
    char *buckets;
    int bucket_bits;
    int tag_shift;       /* packed: how many top bits of the product the tag leaves out */
    uint64_t multiplier; /* packed: shifted so that the product ends at bit 63 */
    int layout, least_bits, most_bits;
    size_t mapped;
    /* On a cache line of their own, since every thread writes them. */
    _Alignas(64) atomic_uint_least64_t stores;
    pthread_rwlock_t growth; /* searches hold it for reading */
    pthread_mutex_t grower;  /* so that only one thread waits to write */
} flat_table;

/* A table of at most `memory` bytes, for keys of `key_bits` bits. NULL when memory runs out. */
flat_table *flat_new(int layout, int key_bits, size_t memory);
void flat_free(flat_table *table);

/* Empties the table and makes it small again. No search may be under way. */
void flat_forget(flat_table *table);

/*
 * A thread finds and stores only between flat_enter and flat_leave. Meanwhile it calls flat_tend
 * often, with the stores that it has made since; that is when the table grows.
 */
void flat_enter(flat_table *table);
void flat_tend(flat_table *table, uint64_t stores);
void flat_leave(flat_table *table);

#include "solver/fast/flat_buckets.h"

/* A well-mixed number; its top bits pick the bucket. */
static inline uint64_t flat_hash(const flat_table *table, int layout, const board_key *key)
{
    return layout == FLAT_PACKED ? key->word[0] * table->multiplier : wide_hash(key->word, layout);
}

static inline void *flat_bucket(const flat_table *table, int layout, uint64_t hash)
{
    return table->buckets + (hash >> (64 - table->bucket_bits)) * flat_bucket_size(layout);
}

static inline void flat_prefetch(const flat_table *table, int layout, const board_key *key)
{
    __builtin_prefetch(flat_bucket(table, layout, flat_hash(table, layout, key)));
}

/* What is known of this key. With nothing known, the bounds are wider than any score. */
static inline flat_entry flat_find(const flat_table *table, int layout, const board_key *key)
{
    uint64_t hash = flat_hash(table, layout, key);
    void *bucket = flat_bucket(table, layout, hash);
    return layout == FLAT_PACKED ? packed_find(bucket, hash << table->tag_shift)
                                 : wide_find(bucket, layout, key);
}

/* Adds to what is known of this key. `nodes`, at least 1, is what the proof cost. */
static inline void flat_store(flat_table *table, int layout, const board_key *key, flat_entry entry,
                              uint64_t nodes)
{
    uint64_t hash = flat_hash(table, layout, key);
    void *bucket = flat_bucket(table, layout, hash);
    int work = 64 - __builtin_clzll(nodes);
    if (layout == FLAT_PACKED) {
        packed_store(bucket, hash << table->tag_shift, entry, work);
    } else {
        wide_store(bucket, layout, key, entry, work);
    }
}

#endif
