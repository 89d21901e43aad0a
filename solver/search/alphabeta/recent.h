/*
 * One thread's memory of its latest small proofs, for a game that defines GAME_RECENT.
 *
 * Most nodes are small, and one that is met again is met soon. So a table that stays in the CPU's
 * cache finds nearly as many as the shared one would, without a wait for memory at each. A key has
 * one slot, is matched whole, and replaces any other there. Zeroed memory is an empty table.
 */
#ifndef SOLVER_SEARCH_ALPHABETA_RECENT_H
#define SOLVER_SEARCH_ALPHABETA_RECENT_H

#include "solver/search/transposition.h"

enum { RECENT_BITS = 13, RECENT_KEY_WORDS = (int)GAME_LAYOUT == TT_PACKED ? 1 : (int)GAME_LAYOUT };

typedef struct {
    uint64_t key[RECENT_KEY_WORDS];
    uint32_t data; /* as in a wide bucket */
} recent_slot;

typedef struct {
    recent_slot slots[1 << RECENT_BITS];
} recent_table;

static inline size_t recent_index(const board_key *key)
{
    uint64_t hash = 0;
    for (int i = 0; i < RECENT_KEY_WORDS; i++) {
        hash = (hash ^ key->word[i]) * 0x9e3779b97f4a7c15U;
    }
    return (size_t)(hash >> (64 - RECENT_BITS));
}

/* The slot's data if it holds this key, and otherwise "nothing known". */
static inline uint32_t recent_data(const recent_slot *slot, const board_key *key)
{
    uint64_t difference = 0;
    for (int i = 0; i < RECENT_KEY_WORDS; i++) {
        difference |= slot->key[i] ^ key->word[i];
    }
    return slot->data & -(uint32_t)(difference == 0);
}

static inline tt_entry recent_find(const recent_table *table, const board_key *key)
{
    return fields_decode(WIDE_FIELDS, recent_data(&table->slots[recent_index(key)], key));
}

static inline void recent_store(recent_table *table, const board_key *key, tt_entry entry)
{
    recent_slot *slot = &table->slots[recent_index(key)];
    slot->data = fields_merge(WIDE_FIELDS, recent_data(slot, key), entry, 0);
    for (int i = 0; i < RECENT_KEY_WORDS; i++) {
        slot->key[i] = key->word[i];
    }
}

#endif
