#include "solver/search/perft_table.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/system.h"

enum {
    WAYS = 4,
    FIRST_BUCKETS = 64,
    SPLITS_PER_LOSS = 32, /* buckets that are added whenever an entry has to go */
    SMALL_PAGES = 2 << 20,
    CACHE_LINE = 64,
};

typedef struct {
    atomic_bool taken;
    uint8_t depths[WAYS]; /* 0 for no entry */
    uint64_t entries[];   /* each is a count and then a key */
} bucket;

struct perft_table {
    char *buckets;
    size_t bucket_size, most;
    int words;
    atomic_size_t used;
};

perft_table *perft_table_new(int words, size_t memory)
{
    perft_table *table = malloc(sizeof *table);
    if (table == NULL) {
        return NULL;
    }
    table->words = words;
    table->bucket_size = sizeof(bucket) + sizeof(uint64_t) * WAYS * (1 + words);
    table->most = memory / table->bucket_size;
    atomic_init(&table->used, FIRST_BUCKETS);
    size_t size = table->most * table->bucket_size;
    table->buckets = table->most >= FIRST_BUCKETS ? system_map(size) : NULL;
    if (table->buckets == NULL) {
        free(table);
        return NULL;
    }
    system_prefer_huge_pages(table->buckets, SMALL_PAGES, size);
    return table;
}

void perft_table_free(perft_table *table)
{
    if (table != NULL) {
        system_unmap(table->buckets, table->most * table->bucket_size);
    }
    free(table);
}

static uint64_t hash_of(const perft_table *table, const uint64_t *key, int depth)
{
    uint64_t hash = depth * 0xd6e8feb86659fd93U;
    for (int i = 0; i < table->words; i++) {
        hash = (hash ^ hash >> 32 ^ key[i]) * 0x9e3779b97f4a7c15U;
    }
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    return hash ^ hash >> 32;
}

static size_t highest_bit(size_t number)
{
    return (size_t)1 << (63 - __builtin_clzll(number));
}

/* The hash's low bits, less the highest of them if that bucket is not in use yet. */
static size_t index_of(uint64_t hash, size_t used)
{
    size_t half = highest_bit(used);
    size_t index = hash & (2 * half - 1);
    return index < used ? index : index - half;
}

static bucket *bucket_at(const perft_table *table, size_t index)
{
    return (bucket *)(table->buckets + index * table->bucket_size);
}

static bucket *bucket_of(const perft_table *table, const perft_key *key)
{
    size_t used = atomic_load_explicit(&table->used, memory_order_relaxed);
    return bucket_at(table, index_of(key->hash, used));
}

static uint64_t *entry_at(const perft_table *table, bucket *b, size_t way)
{
    return b->entries + way * (1 + table->words);
}

static bool take(bucket *b)
{
    return !atomic_exchange_explicit(&b->taken, true, memory_order_acquire);
}

static void release(bucket *b)
{
    atomic_store_explicit(&b->taken, false, memory_order_release);
}

void perft_table_locate(const perft_table *table, perft_key *key)
{
    key->hash = hash_of(table, key->word, key->depth);
    const char *first = (const char *)bucket_of(table, key);
    for (size_t offset = 0; offset < table->bucket_size + CACHE_LINE - 1; offset += CACHE_LINE) {
        __builtin_prefetch(first + (offset < table->bucket_size ? offset : table->bucket_size - 1));
    }
}

static bool holds(const perft_table *table, bucket *b, int way, const perft_key *key)
{
    const uint64_t *held = entry_at(table, b, way) + 1;
    uint64_t difference = b->depths[way] ^ key->depth;
    for (int i = 0; i < table->words; i++) {
        difference |= held[i] ^ key->word[i];
    }
    return difference == 0;
}

bool perft_table_find(perft_table *table, const perft_key *key, uint64_t *leaves)
{
    bucket *b = bucket_of(table, key);
    if (!take(b)) {
        return false;
    }
    int way = 0;
    while (way < WAYS && !holds(table, b, way, key)) {
        way++;
    }
    if (way < WAYS) {
        *leaves = *entry_at(table, b, way);
    }
    release(b);
    return way < WAYS;
}

/* Brings one more bucket into use, and moves to it the entries that now belong there. */
static bool split(perft_table *table)
{
    size_t index = atomic_load_explicit(&table->used, memory_order_relaxed);
    if (index == table->most || !atomic_compare_exchange_strong(&table->used, &index, index + 1)) {
        return false;
    }
    bucket *from = bucket_at(table, index - highest_bit(index));
    bucket *to = bucket_at(table, index);
    if (!take(from)) {
        return true;
    }
    if (take(to)) {
        for (int way = 0; way < WAYS; way++) {
            uint64_t *entry = entry_at(table, from, way);
            if (from->depths[way] != 0 &&
                index_of(hash_of(table, entry + 1, from->depths[way]), index + 1) == index) {
                memcpy(entry_at(table, to, way), entry, sizeof *entry * (1 + table->words));
                to->depths[way] = from->depths[way];
                from->depths[way] = 0;
            }
        }
        release(to);
    }
    release(from);
    return true;
}

/* A full bucket gives up a shallowest entry, and the hash chooses among those. */
void perft_table_store(perft_table *table, const perft_key *key, uint64_t leaves)
{
    bucket *b = bucket_of(table, key);
    if (!take(b)) {
        return;
    }
    size_t first = (key->hash >> 56) % WAYS;
    size_t chosen = first;
    for (size_t i = 1; i < WAYS; i++) {
        size_t way = (first + i) % WAYS;
        chosen = b->depths[way] < b->depths[chosen] ? way : chosen;
    }
    int splits = b->depths[chosen] != 0 ? SPLITS_PER_LOSS : 0;
    uint64_t *entry = entry_at(table, b, chosen);
    entry[0] = leaves;
    memcpy(entry + 1, key->word, sizeof *entry * table->words);
    b->depths[chosen] = (uint8_t)key->depth;
    release(b);
    while (splits > 0 && split(table)) {
        splits--;
    }
}
