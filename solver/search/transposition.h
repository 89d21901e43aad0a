/*
 * The alpha-beta search's transposition table: one array, bounded and shared between threads. An
 * entry is matched on every bit of its key and is never seen half written, so what it says is
 * proven.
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
#ifndef SOLVER_SEARCH_TRANSPOSITION_H
#define SOLVER_SEARCH_TRANSPOSITION_H

#include <stdatomic.h>

#include "solver/platform/limits.h"
#include "solver/platform/thread.h"
#include "solver/search/proof.h"

/* A layout is TT_PACKED or the number of words in a key. Pass it as a constant. */
enum { TT_PACKED = 0, TT_PACKED_KEY_BITS = 58, TT_NO_LABEL = -1 };

typedef struct {
    score_range range;
    int label; /* names the best move: up to 14 when packed, 254 when wide */
} tt_entry;

typedef struct {
    char *buckets;
    int bucket_bits;
    int tag_shift;       /* packed: how many top bits of the product the tag leaves out */
    uint64_t multiplier; /* packed: shifted so that the product ends at bit 63 */
    int layout, least_bits, most_bits;
    size_t mapped;
    /* Growth is under way while some of the buckets of the table's old size are unmoved. */
    int old_bits;
    size_t unmoved;
    /* On a cache line of their own, since every thread writes them. */
    _Alignas(64) atomic_uint_least64_t stores;
    thread_mutex lock;
    thread_condition changed;
    int inside;  /* threads between tt_enter and tt_leave */
    bool moving; /* a thread is taking a step of growth, which begins only when none is inside */
} transposition_table;

/* A table of at most `memory` bytes, for keys of `key_bits` bits. NULL when memory runs out. */
transposition_table *tt_new(int layout, int key_bits, size_t memory);
void tt_free(transposition_table *table);

/* Empties the table and makes it small again. No search may be under way. */
void tt_forget(transposition_table *table);

/*
 * A thread finds and stores only between tt_enter and tt_leave. Meanwhile it calls tt_tend often,
 * with the stores that it has made since.
 *
 * Both let the table grow first, in steps of TT_STEP_BYTES, and check the thread's limits after
 * each. If those say stop, the rest is left for whoever comes next. The thread is inside all the
 * same, but it must store nothing, and what it finds is void.
 */
enum { TT_STEP_BYTES = 2 << 20 };
bitsolve_status tt_enter(transposition_table *table, bitsolve_limits *limits);
bitsolve_status tt_tend(transposition_table *table, uint64_t stores, bitsolve_limits *limits);
void tt_leave(transposition_table *table);

#include "solver/search/transposition_buckets.h"

/* A well-mixed number; its top bits pick the bucket. */
static inline uint64_t tt_hash(const transposition_table *table, int layout, const board_key *key)
{
    return layout == TT_PACKED ? key->word[0] * table->multiplier : wide_hash(key->word, layout);
}

static inline void *tt_bucket(const transposition_table *table, int layout, uint64_t hash)
{
    return table->buckets + (hash >> (64 - table->bucket_bits)) * tt_bucket_size(layout);
}

static inline void tt_prefetch(const transposition_table *table, int layout, const board_key *key)
{
    __builtin_prefetch(tt_bucket(table, layout, tt_hash(table, layout, key)));
}

/* What is known of this key. With nothing known, the bounds are wider than any score. */
static inline tt_entry tt_find(const transposition_table *table, int layout, const board_key *key)
{
    uint64_t hash = tt_hash(table, layout, key);
    void *bucket = tt_bucket(table, layout, hash);
    return layout == TT_PACKED ? packed_find(bucket, hash << table->tag_shift)
                               : wide_find(bucket, layout, key);
}

/* Adds to what is known of this key. `nodes`, at least 1, is what the proof cost. */
static inline void tt_store(transposition_table *table, int layout, const board_key *key,
                            tt_entry entry, uint64_t nodes)
{
    uint64_t hash = tt_hash(table, layout, key);
    void *bucket = tt_bucket(table, layout, hash);
    int work = 64 - __builtin_clzll(nodes);
    if (layout == TT_PACKED) {
        packed_store(bucket, hash << table->tag_shift, entry, work);
    } else {
        wide_store(bucket, layout, key, entry, work);
    }
}

#endif
