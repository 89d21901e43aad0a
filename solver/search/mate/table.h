/*
 * The mate search's table. An entry is one statement about one board: a mate, a refutation, or the
 * numbers of an open node. Those of one board share a chain, so a look-up meets every hand that
 * was tried there, and a proof serves all the hands that it covers. Keys match in full.
 *
 * Entries are taken in order, so a short search touches little memory. When they run out, the half
 * that took the least work is dropped. All positions in a table must have the same set of pieces.
 */
#ifndef SOLVER_SEARCH_MATE_TABLE_H
#define SOLVER_SEARCH_MATE_TABLE_H

#include <stdatomic.h>

#include "solver/search/mate/node.h"

enum { MATE_TABLE_LOCKS = 1024 };

typedef struct {
    void *memory;
    size_t size, entry_size;
    int key_words;
    uint32_t *chains; /* each holds its first entry's number, or 0 */
    uint32_t chain_count, most_chains;
    unsigned char *entries;
    uint32_t room, capacity; /* until the next tidying, and in all */
    bool shared;             /* between threads, so that chains are locked */
    alignas(BOARD_ALIGNMENT) atomic_uint used;
    alignas(BOARD_ALIGNMENT) atomic_bool locks[MATE_TABLE_LOCKS];
} mate_table;

/* False when memory runs out. A zeroed table may be closed. */
bool mate_table_open(mate_table *table, size_t size, int key_words);
void mate_table_close(mate_table *table);
void mate_table_clear(mate_table *table);

__attribute__((always_inline)) static inline void mate_table_prefetch(const mate_table *table,
                                                                      const mate_key *key)
{
    __builtin_prefetch(&table->chains[key->hash & (table->chain_count - 1)]);
}

/* The next step, once that has had time to arrive. Under threads it would need the lock. */
__attribute__((always_inline)) static inline void mate_table_prefetch_entry(const mate_table *table,
                                                                            const mate_key *key)
{
    if (!table->shared) {
        uint32_t first = table->chains[key->hash & (table->chain_count - 1)];
        __builtin_prefetch(table->entries + first * table->entry_size);
        __builtin_prefetch(table->entries + (first + 1) * table->entry_size - 1);
    }
}

/*
 * Gives the shortest mate within `left`, a refutation that reaches as far, or the open node's
 * numbers. False if it has none of them.
 */
bool mate_table_find(mate_table *table, const mate_key *key, int left, mate_value *value);
/* `work` is the nodes that the value took. A table that is full stores nothing new. */
void mate_table_store(mate_table *table, const mate_key *key, int left, const mate_value *value,
                      uint64_t work);

static inline bool mate_table_is_crowded(const mate_table *table)
{
    return atomic_load_explicit(&table->used, memory_order_relaxed) >= table->room;
}

/* Makes room, with more chains or with fewer entries. No other thread may be using the table. */
void mate_table_tidy(mate_table *table);

#endif
