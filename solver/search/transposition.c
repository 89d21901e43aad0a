/* The transposition table's memory: making it, emptying it and growing it. */
#include "solver/search/transposition.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/system.h"

enum {
    FIRST_BYTES = 32 << 10,
    GROWTH_BITS = 2,            /* each step makes it four times as large */
    SMALL_PAGE_BYTES = 2 << 20, /* a search that stays within this pays for no huge page */
    UNCHECKED_BYTES = 32 << 20, /* growth beyond this first asks how much memory is free */
    LARGEST_BUCKET = 128,
};

static size_t bytes_at(const transposition_table *table, int bucket_bits)
{
    return tt_bucket_size(table->layout) << bucket_bits;
}

/* The most bucket bits that fit in this much memory. */
static int bits_within(const transposition_table *table, size_t memory)
{
    return 63 - __builtin_clzll(memory / tt_bucket_size(table->layout) | 1);
}

transposition_table *tt_new(int layout, int key_bits, size_t memory)
{
    transposition_table *table = aligned_alloc(_Alignof(transposition_table), sizeof *table);
    if (table == NULL) {
        return NULL;
    }
    assert(layout != TT_PACKED || key_bits <= TT_PACKED_KEY_BITS);
    *table = (transposition_table){.layout = layout};
    if (layout == TT_PACKED) {
        table->tag_shift = score_max(key_bits - PACKED_TAG_BITS, 0);
        /* The golden ratio at the product's width spreads similar keys best. */
        int spare = PACKED_DATA_BITS - table->tag_shift;
        table->multiplier = (0x9e3779b97f4a7c15U >> spare | 1) << spare;
    }
    /* The bucket must tell the bits that the tag leaves out. */
    int needed = score_max(table->tag_shift, 1);
    int most = score_max(bits_within(table, memory), needed);
    for (; table->buckets == NULL && most >= needed; most--) {
        table->most_bits = most;
        table->mapped = bytes_at(table, most);
        table->buckets = system_map(table->mapped);
    }
    if (table->buckets == NULL) {
        free(table);
        return NULL;
    }
    system_prefer_huge_pages(table->buckets, SMALL_PAGE_BYTES, table->mapped);
    table->least_bits =
        score_min(score_max(bits_within(table, FIRST_BYTES), needed), table->most_bits);
    table->bucket_bits = table->least_bits;
    mutex_init(&table->lock);
    condition_init(&table->changed);
    return table;
}

void tt_free(transposition_table *table)
{
    if (table != NULL) {
        assert(table->inside == 0);
        condition_destroy(&table->changed);
        mutex_destroy(&table->lock);
        system_unmap(table->buckets, table->mapped);
        free(table);
    }
}

void tt_forget(transposition_table *table)
{
    /* What lies beyond is overwritten when the table grows over it. */
    table->bucket_bits = table->least_bits;
    table->unmoved = 0;
    atomic_store(&table->stores, 0);
    memset(table->buckets, 0, bytes_at(table, table->bucket_bits));
}

/* Each entry keeps its way, so those that come from one bucket never collide. */
static void spread_packed(transposition_table *table, const packed_bucket *old, uint64_t top_bits)
{
    for (int way = 0; way < PACKED_WAYS; way++) {
        uint64_t word = atomic_load_explicit(&old->entries[way], memory_order_relaxed);
        uint64_t hash = top_bits | (word - packed_data(word)) >> table->tag_shift;
        packed_bucket *bucket = tt_bucket(table, TT_PACKED, hash);
        atomic_store_explicit(&bucket->entries[way], word, memory_order_relaxed);
    }
}

static void spread_wide(transposition_table *table, const wide_bucket *old)
{
    int words = table->layout;
    for (int way = 0; way < WIDE_WAYS; way++) {
        uint32_t data = atomic_load_explicit(&old->data[way], memory_order_relaxed);
        if (data == 0) {
            continue;
        }
        uint64_t key[KEY_WORDS];
        for (int i = 0; i < words; i++) {
            key[i] = atomic_load_explicit(&old->keys[way * words + i], memory_order_relaxed);
        }
        wide_bucket *bucket = tt_bucket(table, words, wide_hash(key, words));
        atomic_store_explicit(&bucket->data[way], data, memory_order_relaxed);
        for (int i = 0; i < words; i++) {
            atomic_store_explicit(&bucket->keys[way * words + i], key[i], memory_order_relaxed);
        }
    }
}

static void begin_growth(transposition_table *table)
{
    int old_bits = table->bucket_bits;
    int new_bits = score_min(old_bits + GROWTH_BITS, table->most_bits);
    if (bytes_at(table, new_bits) > UNCHECKED_BYTES) {
        size_t room = bytes_at(table, old_bits) + system_free_physical_memory() / 4 * 3;
        if (bytes_at(table, new_bits) > room) {
            table->most_bits = new_bits = score_max(bits_within(table, room), old_bits);
        }
    }
    table->old_bits = old_bits;
    table->bucket_bits = new_bits;
    table->unmoved = new_bits > old_bits ? (size_t)1 << old_bits : 0;
}

/* A bucket's entries move to buckets at or above it, so working downwards overwrites none. */
static void grow_a_step(transposition_table *table)
{
    if (table->unmoved == 0) {
        begin_growth(table);
    }
    int old_bits = table->old_bits;
    size_t size = tt_bucket_size(table->layout);
    size_t spread = size << (table->bucket_bits - old_bits);
    for (size_t written = 0; written < TT_STEP_BYTES && table->unmoved > 0; written += spread) {
        size_t index = --table->unmoved;
        _Alignas(64) char old[LARGEST_BUCKET];
        memcpy(old, table->buckets + index * size, size);
        memset(table->buckets + index * spread, 0, spread);
        if (table->layout == TT_PACKED) {
            spread_packed(table, (const void *)old, (uint64_t)index << (64 - old_bits));
        } else {
            spread_wide(table, (const void *)old);
        }
    }
}

/* It grows at one store for each bucket, while few entries have been lost. */
static bool must_grow(const transposition_table *table)
{
    uint64_t stores = atomic_load_explicit(&table->stores, memory_order_relaxed);
    return table->unmoved > 0 ||
           (table->bucket_bits < table->most_bits && stores >> table->bucket_bits != 0);
}

/* Takes a step, or waits for what stands in its way. The lock is held before and after. */
static void help_growth(transposition_table *table)
{
    if (table->moving || table->inside > 0) {
        condition_wait(&table->changed, &table->lock);
        return;
    }
    table->moving = true;
    mutex_unlock(&table->lock);
    grow_a_step(table);
    mutex_lock(&table->lock);
    table->moving = false;
    condition_broadcast(&table->changed);
}

bitsolve_status tt_enter(transposition_table *table, bitsolve_limits *limits)
{
    bitsolve_status status = BITSOLVE_OK;
    mutex_lock(&table->lock);
    while (status == BITSOLVE_OK && (table->moving || must_grow(table))) {
        help_growth(table);
        mutex_unlock(&table->lock);
        status = limits_check(limits);
        mutex_lock(&table->lock);
    }
    table->inside++;
    while (table->moving) {
        condition_wait(&table->changed, &table->lock);
    }
    status = must_grow(table) ? status : BITSOLVE_OK;
    assert(status != BITSOLVE_OK || table->unmoved == 0);
    mutex_unlock(&table->lock);
    return status;
}

bitsolve_status tt_tend(transposition_table *table, uint64_t stores, bitsolve_limits *limits)
{
    if (table->bucket_bits < table->most_bits) {
        atomic_fetch_add_explicit(&table->stores, stores, memory_order_relaxed);
    }
    if (!must_grow(table)) {
        return BITSOLVE_OK;
    }
    /* Every other thread soon finds the same, and comes out too. */
    tt_leave(table);
    return tt_enter(table, limits);
}

void tt_leave(transposition_table *table)
{
    mutex_lock(&table->lock);
    assert(table->inside > 0);
    if (--table->inside == 0) {
        condition_broadcast(&table->changed);
    }
    mutex_unlock(&table->lock);
}
