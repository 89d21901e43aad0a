/*
 * A growing set of canonical states, each of which is an entry with a number.
 *
 * Where the game has an index, that is the number, and the set is a bit for each. Otherwise states
 * are stored, and numbered as they arrive; a hash table leads from a state to its number.
 *
 * Any number of threads may read a space while none adds to it.
 */
#ifndef SOLVER_GAMES_RULES_SPACE_H
#define SOLVER_GAMES_RULES_SPACE_H

#include "solver/games/rules/rules.h"

#define SPACE_NONE UINT64_MAX

typedef struct {
    const game_rules *r;
    bool indexed;
    uint64_t count;

    uint64_t *bits;

    uint64_t *states;
    /* Linear probing. The low bits of a slot are an entry plus 1, and the rest come from its hash.
     */
    uint32_t *slots;
    uint64_t slot_count; /* a power of two */
} state_space;

static inline state_space space_empty(const game_rules *r)
{
    return (state_space){r, .indexed = r->user.index != NULL};
}

void space_clear(state_space *space);
/* The bytes that it takes. */
size_t space_bytes(const state_space *space);

/* Every entry is below this. */
static inline uint64_t space_end(const state_space *space)
{
    return !space->indexed ? space->count : space->bits != NULL ? space->r->user.index_size : 0;
}

static inline bool space_has(const state_space *space, uint64_t entry)
{
    return entry < space_end(space) &&
           (!space->indexed || (space->bits[entry / 64] >> entry % 64 & 1));
}

/* An entry's state, which may be made in `room`. */
const uint64_t *space_state(const state_space *space, uint64_t entry, rules_state *room);

/* What a state is found by: its index, or its hash. */
static inline uint64_t space_key(const state_space *space, const uint64_t *state)
{
    const game_rules *r = space->r;
    return space->indexed ? r->user.index(r->user.context, state) : state_hash(r, state);
}

/* Whether an index leads back to its state, as it must before it is trusted. If not, blames it. */
bool space_vouch(const state_space *space, const uint64_t *state, uint64_t index);

/* Makes room for so many more states, if that takes at most `memory` more bytes at any time. */
bool space_reserve(state_space *space, uint64_t more, size_t memory);

static inline uint64_t *space_stored(const state_space *space, uint64_t entry)
{
    return space->states + entry * (uint64_t)space->r->words;
}

static inline uint32_t space_mask(const state_space *space)
{
    return (uint32_t)(space->slot_count - 1);
}

static inline uint32_t space_tag(const state_space *space, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~space_mask(space);
}

/* The first slot from this one on that is empty, or that may hold the state with this hash. */
static inline uint32_t *space_next_slot(const state_space *space, uint64_t from, uint64_t hash)
{
    uint32_t mask = space_mask(space), tag = space_tag(space, hash);
    uint32_t *slot = &space->slots[from & mask];
    while (*slot != 0 && (*slot & ~mask) != tag) {
        slot = &space->slots[++from & mask];
    }
    return slot;
}

/* The state's slot, or the empty one where it belongs. */
static inline uint32_t *space_slot(const state_space *space, const uint64_t *state, uint64_t hash)
{
    uint32_t *slot = space_next_slot(space, hash, hash);
    while (*slot != 0 &&
           state_compare(space->r, space_stored(space, (*slot & space_mask(space)) - 1), state) !=
               0) {
        slot = space_next_slot(space, (uint64_t)(slot - space->slots) + 1, hash);
    }
    return slot;
}

/*
 * A look-up misses the cache at these two addresses, so prefetch them in turn, well before it.
 * That is left to the caller, because GCC drops the calls to a function that only prefetches.
 */
static inline const void *space_first_miss(const state_space *space, uint64_t key)
{
    return space->slots != NULL     ? (const void *)&space->slots[key & space_mask(space)]
           : key < space_end(space) ? (const void *)&space->bits[key / 64]
                                    : (const void *)space;
}

static inline const void *space_second_miss(const state_space *space, uint64_t key)
{
    uint32_t slot = space->slots != NULL ? *space_next_slot(space, key, key) : 0;
    return slot != 0 ? (const void *)space_stored(space, (slot & space_mask(space)) - 1)
                     : (const void *)space;
}

/* The state's entry, or SPACE_NONE. */
static inline uint64_t space_find(const state_space *space, const uint64_t *state, uint64_t key)
{
    if (space->slots != NULL) {
        return (uint64_t)(*space_slot(space, state, key) & space_mask(space)) - 1;
    }
    return space_has(space, key) ? key : SPACE_NONE;
}

/* Gives a state's entry, after adding it if it is new. There must be room. */
static inline uint64_t space_add(state_space *space, const uint64_t *state, uint64_t key)
{
    if (space->indexed) {
        space->count += !space_has(space, key);
        space->bits[key / 64] |= (uint64_t)1 << key % 64;
        return key;
    }
    uint32_t *slot = space_slot(space, state, key);
    if (*slot != 0) {
        return (*slot & space_mask(space)) - 1;
    }
    state_copy(space->r, space_stored(space, space->count), state);
    *slot = space_tag(space, key) | (uint32_t)++space->count;
    return space->count - 1;
}

#endif
