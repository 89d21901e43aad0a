#include "solver/games/rules/bounds.h"

#include "solver/platform/system.h"

enum { CACHE_LINE = 64, LEAST_WAYS = 3 };

typedef struct {
    int16_t lower, upper;
    int32_t work; /* grows as the logarithm of the nodes; 0 in an empty entry */
    uint64_t state[];
} bounds_entry;

typedef struct {
    alignas(uint64_t) atomic_bool locked;
} bucket_head;

static size_t entry_bytes(const bounds_table *table)
{
    return sizeof(bounds_entry) + (size_t)table->r->words * sizeof(uint64_t);
}

bool bounds_open(bounds_table *table, const game_rules *r, size_t memory)
{
    table->r = r;
    size_t least = sizeof(bucket_head) + LEAST_WAYS * entry_bytes(table);
    table->bucket_bytes = (least + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    table->ways = (int)((table->bucket_bytes - sizeof(bucket_head)) / entry_bytes(table));
    table->bucket_count = memory / table->bucket_bytes;
    table->buckets = system_map(table->bucket_count * table->bucket_bytes);
    return table->buckets != NULL;
}

void bounds_close(bounds_table *table)
{
    system_unmap(table->buckets, table->bucket_count * table->bucket_bytes);
}

void bounds_prefer_huge_pages(const bounds_table *table)
{
    system_prefer_huge_pages(table->buckets, 0, table->bucket_count * table->bucket_bytes);
}

/* The state's entry, or else the one to replace. */
static inline bounds_entry *find(const bounds_table *table, bucket_head *head,
                                 const uint64_t *state, bool *found)
{
    bounds_entry *cheapest = (bounds_entry *)(head + 1);
    for (int way = 0; way < table->ways; way++) {
        bounds_entry *entry = (bounds_entry *)((char *)(head + 1) + way * entry_bytes(table));
        if (entry->state[0] == state[0] && entry->work != 0 &&
            state_compare(table->r, entry->state, state) == 0) {
            *found = true;
            return entry;
        }
        cheapest = entry->work < cheapest->work ? entry : cheapest;
    }
    *found = false;
    return cheapest;
}

int bounds_probe(const bounds_table *table, const uint64_t *state, uint64_t hash,
                 score_range *range)
{
    bucket_head *head = bounds_bucket(table, hash);
    if (atomic_exchange_explicit(&head->locked, true, memory_order_acquire)) {
        return 0;
    }
    bool found;
    const bounds_entry *entry = find(table, head, state, &found);
    int work = found ? entry->work : 0;
    if (found) {
        *range = range_meet(*range, (score_range){entry->lower, entry->upper});
    }
    atomic_store_explicit(&head->locked, false, memory_order_release);
    return work;
}

void bounds_store(const bounds_table *table, const uint64_t *state, uint64_t hash,
                  score_range range, uint64_t nodes)
{
    bucket_head *head = bounds_bucket(table, hash);
    if (atomic_exchange_explicit(&head->locked, true, memory_order_acquire)) {
        return;
    }
    bool found;
    bounds_entry *entry = find(table, head, state, &found);
    int work = 64 - __builtin_clzll(nodes | 1);
    if (found) {
        range = range_meet(range, (score_range){entry->lower, entry->upper});
        work = score_max(work, entry->work);
    }
    entry->lower = (int16_t)range.lower;
    entry->upper = (int16_t)range.upper;
    entry->work = work;
    state_copy(table->r, entry->state, state);
    atomic_store_explicit(&head->locked, false, memory_order_release);
}
