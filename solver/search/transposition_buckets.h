/* The two kinds of bucket that solver/search/transposition.h describes, and includes this for. */
#ifndef SOLVER_SEARCH_TRANSPOSITION_BUCKETS_H
#define SOLVER_SEARCH_TRANSPOSITION_BUCKETS_H

enum { PACKED_WAYS = 4, PACKED_DATA_BITS = 20, PACKED_TAG_BITS = 64 - PACKED_DATA_BITS };
enum { WIDE_WAYS = 3 };

typedef struct {
    _Atomic uint64_t entries[PACKED_WAYS];
} packed_bucket;

typedef struct {
    _Atomic uint32_t sequence;
    _Atomic uint32_t data[WIDE_WAYS];
    _Atomic uint64_t keys[]; /* WIDE_WAYS keys, one after another */
} wide_bucket;

_Static_assert(sizeof(wide_bucket) + sizeof(uint64_t[WIDE_WAYS][2]) == 64, "fills a cache line");

static inline size_t tt_bucket_size(int layout)
{
    return layout == TT_PACKED ? sizeof(packed_bucket) : layout <= 2 ? 64 : 128;
}

/* From the lowest bit up, an entry's data is: lower, upper, label, work. */
typedef struct {
    int score_bits, label_bits;
} tt_fields;

#define PACKED_FIELDS ((tt_fields){6, 4})
#define WIDE_FIELDS ((tt_fields){8, 8})

static inline tt_entry fields_decode(tt_fields fields, uint32_t data)
{
    int offset = 1 << (fields.score_bits - 1);
    uint32_t score_mask = (1U << fields.score_bits) - 1;
    uint32_t label = data >> 2 * fields.score_bits & ((1U << fields.label_bits) - 1);
    return (tt_entry){
        {(int)(data & score_mask) - offset, offset - (int)(data >> fields.score_bits & score_mask)},
        (int)label - 1};
}

static inline int fields_work(tt_fields fields, uint32_t data)
{
    return (int)(data >> (2 * fields.score_bits + fields.label_bits));
}

/* The data that says what both `old` and `entry` do. */
static inline uint32_t fields_merge(tt_fields fields, uint32_t old, tt_entry entry, int work)
{
    int offset = 1 << (fields.score_bits - 1);
    tt_entry known = fields_decode(fields, old);
    score_range range = range_meet(known.range, entry.range);
    int label = entry.label != TT_NO_LABEL ? entry.label : known.label;
    uint32_t data = (uint32_t)score_max(work, fields_work(fields, old));
    data = data << fields.label_bits | ((uint32_t)(label + 1) & ((1U << fields.label_bits) - 1));
    data = data << fields.score_bits | (uint32_t)(offset - range.upper);
    return data << fields.score_bits | (uint32_t)(range.lower + offset);
}

static inline uint32_t packed_data(uint64_t word)
{
    return (uint32_t)word & ((1U << PACKED_DATA_BITS) - 1);
}

/* Relaxed order is enough: an entry is one word, and refers to nothing outside itself. */
static inline tt_entry packed_find(const packed_bucket *bucket, uint64_t tag)
{
    uint64_t data = UINT64_MAX;
#pragma GCC unroll 4
    for (int way = 0; way < PACKED_WAYS; way++) {
        uint64_t rest = atomic_load_explicit(&bucket->entries[way], memory_order_relaxed) ^ tag;
        data = rest < data ? rest : data;
    }
    /* A mask, since a branch on a hit would be mispredicted often. */
    return fields_decode(PACKED_FIELDS,
                         (uint32_t)data & -(uint32_t)(data >> PACKED_DATA_BITS == 0));
}

static inline void packed_store(packed_bucket *bucket, uint64_t tag, tt_entry entry, int work)
{
    /* Work is the data's top field, so the least data is the entry to give up. */
    uint64_t cheapest = UINT64_MAX;
    uint64_t nearest = UINT64_MAX;
#pragma GCC unroll 4
    for (uint64_t way = 0; way < PACKED_WAYS; way++) {
        uint64_t word = atomic_load_explicit(&bucket->entries[way], memory_order_relaxed);
        uint64_t cost = (uint64_t)packed_data(word) * PACKED_WAYS + way;
        uint64_t distance = (word ^ tag) >> PACKED_DATA_BITS == 0 ? cost : UINT64_MAX;
        cheapest = cost < cheapest ? cost : cheapest;
        nearest = distance < nearest ? distance : nearest;
    }
    bool found = nearest != UINT64_MAX;
    uint32_t old = found ? (uint32_t)(nearest / PACKED_WAYS) : 0;
    uint32_t data = fields_merge(PACKED_FIELDS, old, entry, score_min(work, 15));
    atomic_store_explicit(&bucket->entries[(found ? nearest : cheapest) % PACKED_WAYS], tag | data,
                          memory_order_relaxed);
}

static inline uint64_t wide_hash(const uint64_t *key, int words)
{
    uint64_t hash = 0;
    for (int i = 0; i < words; i++) {
        hash = (hash ^ hash >> 32 ^ key[i]) * 0x9e3779b97f4a7c15U;
    }
    return (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
}

static inline bool wide_holds(const wide_bucket *bucket, int way, int words, const board_key *key)
{
    uint64_t difference = 0;
#pragma GCC unroll 4
    for (int i = 0; i < words; i++) {
        difference |= atomic_load_explicit(&bucket->keys[way * words + i], memory_order_acquire) ^
                      key->word[i];
    }
    return difference == 0;
}

/* A reader that meets a write finds nothing, rather than wait. */
static inline tt_entry wide_find(const wide_bucket *bucket, int words, const board_key *key)
{
    uint32_t before = atomic_load_explicit(&bucket->sequence, memory_order_acquire);
    uint32_t data = 0;
#pragma GCC unroll 3
    for (int way = WIDE_WAYS - 1; way >= 0; way--) {
        uint32_t held = atomic_load_explicit(&bucket->data[way], memory_order_acquire);
        data = wide_holds(bucket, way, words, key) ? held : data;
    }
    uint32_t after = atomic_load_explicit(&bucket->sequence, memory_order_acquire);
    return fields_decode(WIDE_FIELDS, before == after && before % 2 == 0 ? data : 0);
}

/* A writer that meets another drops its entry, rather than wait. */
static inline void wide_store(wide_bucket *bucket, int words, const board_key *key, tt_entry entry,
                              int work)
{
    uint32_t sequence = atomic_load_explicit(&bucket->sequence, memory_order_relaxed) & ~1U;
    if (!atomic_compare_exchange_strong_explicit(&bucket->sequence, &sequence, sequence + 1,
                                                 memory_order_acquire, memory_order_relaxed)) {
        return;
    }
    int chosen = 0;
    uint32_t cheapest = UINT32_MAX;
    uint32_t old = 0;
    for (int way = 0; way < WIDE_WAYS; way++) {
        uint32_t data = atomic_load_explicit(&bucket->data[way], memory_order_relaxed);
        if (wide_holds(bucket, way, words, key)) {
            chosen = way;
            old = data;
            break;
        }
        chosen = data < cheapest ? way : chosen;
        cheapest = data < cheapest ? data : cheapest;
    }
    for (int i = 0; i < words; i++) {
        atomic_store_explicit(&bucket->keys[chosen * words + i], key->word[i],
                              memory_order_release);
    }
    atomic_store_explicit(&bucket->data[chosen], fields_merge(WIDE_FIELDS, old, entry, work),
                          memory_order_release);
    atomic_store_explicit(&bucket->sequence, sequence + 2, memory_order_release);
}

#endif
