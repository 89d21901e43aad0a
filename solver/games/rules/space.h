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

/* A look-up misses the cache twice. Call these in turn, well before it. */
static inline void space_prefetch(const state_space *space, uint64_t key)
{
    if (space->slots != NULL) {
        __builtin_prefetch(&space->slots[key & (space->slot_count - 1)]);
    } else if (key < space_end(space)) {
        __builtin_prefetch(&space->bits[key / 64]);
    }
}

void space_prefetch_state(const state_space *space, uint64_t key);

/* The state's entry, or SPACE_NONE. */
uint64_t space_find(const state_space *space, const uint64_t *state, uint64_t key);
/* Whether an index leads back to its state, as it must before it is trusted. If not, blames it. */
bool space_vouch(const state_space *space, const uint64_t *state, uint64_t key);

/* Makes room for so many more states, if that takes at most `memory` more bytes at any time. */
bool space_reserve(state_space *space, uint64_t more, size_t memory);
/* Adds a state that there is room for, and gives its entry; SPACE_NONE if it was there. */
uint64_t space_add(state_space *space, const uint64_t *state, uint64_t key);

#endif
