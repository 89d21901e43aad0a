#include "solver/games/rules/space.h"

#include "solver/platform/system.h"

enum { FIRST_SLOTS = 256, LOOK_AHEAD = 32 };
static const uint64_t MOST_SLOTS = (uint64_t)1 << 31;

static uint64_t room_of(uint64_t slot_count)
{
    return slot_count / 4 * 3;
}

static double bits_bytes(const state_space *space)
{
    uint64_t words = space->r->user.index_size / 64 + 1;
    return (double)words * sizeof *space->bits;
}

static double states_bytes(const state_space *space, uint64_t count)
{
    return (double)count * space->r->words * sizeof *space->states;
}

static void unmap_hashed(const state_space *space)
{
    system_unmap(space->states, (size_t)states_bytes(space, room_of(space->slot_count)));
    system_unmap(space->slots, (size_t)space->slot_count * sizeof *space->slots);
}

void space_clear(state_space *space)
{
    if (space->bits != NULL) {
        system_unmap(space->bits, (size_t)bits_bytes(space));
    }
    unmap_hashed(space);
    *space = (state_space){space->r, .indexed = space->indexed};
}

size_t space_bytes(const state_space *space)
{
    return (size_t)(space->bits != NULL ? bits_bytes(space) : states_bytes(space, space->count)) +
           (size_t)space->slot_count * sizeof *space->slots;
}

const uint64_t *space_state(const state_space *space, uint64_t entry, rules_state *room)
{
    const game_rules *r = space->r;
    if (!space->indexed) {
        return space_stored(space, entry);
    }
    memset(room->words, 0, (size_t)r->words * sizeof *room->words);
    r->user.state_at(r->user.context, room->words, entry);
    return room->words;
}

bool space_vouch(const state_space *space, const uint64_t *state, uint64_t index)
{
    if (rules_index_holds(space->r, state, index)) {
        return true;
    }
    rules_state room = state_load(space->r, state);
    return rules_examine(space->r, room.words) &&
           rules_blame(space->r, room.words, "its index is not the same each time");
}

static void fill_slots(state_space *space)
{
    uint32_t mask = space_mask(space);
    for (uint64_t entry = 0; entry < space->count; entry++) {
        uint64_t ahead = entry + LOOK_AHEAD < space->count ? entry + LOOK_AHEAD : entry;
        __builtin_prefetch(&space->slots[state_hash(space->r, space_stored(space, ahead)) & mask]);
        uint64_t hash = state_hash(space->r, space_stored(space, entry)), at = hash;
        while (space->slots[at & mask] != 0) {
            at++;
        }
        space->slots[at & mask] = space_tag(space, hash) | (uint32_t)(entry + 1);
    }
}

static void *map_huge(double bytes)
{
    void *memory = system_map((size_t)bytes);
    if (memory != NULL) {
        system_prefer_huge_pages(memory, 0, (size_t)bytes);
    }
    return memory;
}

/* Pages take memory only once they are touched, and the old ones go before the slots are filled. */
static bool grow(state_space *space, uint64_t needed, size_t memory)
{
    state_space grown = *space;
    grown.slot_count = FIRST_SLOTS;
    while (room_of(grown.slot_count) < needed) {
        grown.slot_count *= 2;
    }
    double slot_bytes = (double)grown.slot_count * sizeof *grown.slots;
    double state_bytes = states_bytes(space, room_of(grown.slot_count));
    if (grown.slot_count > MOST_SLOTS || state_bytes > (double)(SIZE_MAX / 2) ||
        states_bytes(space, needed) + slot_bytes / 2 > (double)memory) {
        return false;
    }
    grown.states = map_huge(state_bytes);
    grown.slots = map_huge(slot_bytes);
    if (grown.states == NULL || grown.slots == NULL) {
        unmap_hashed(&grown);
        return false;
    }
    if (space->count > 0) {
        memcpy(grown.states, space->states, (size_t)states_bytes(space, space->count));
    }
    unmap_hashed(space);
    *space = grown;
    fill_slots(space);
    return true;
}

bool space_reserve(state_space *space, uint64_t more, size_t memory)
{
    if (space->indexed) {
        if (space->bits == NULL && bits_bytes(space) <= (double)memory) {
            space->bits = map_huge(bits_bytes(space));
        }
        return space->bits != NULL;
    }
    return space->count + more > room_of(space->slot_count)
               ? grow(space, space->count + more, memory)
               : states_bytes(space, more) <= (double)memory;
}
