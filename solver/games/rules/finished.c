#include "solver/games/rules/finished.h"

#include <stdlib.h>

#include "solver/platform/pool.h"

enum { LEAST_DUE_WORDS = 1 << 15, MOST_DUE_WORDS = 1 << 24 };
enum { BATCH_STATES = 256 };

void finished_open(finished_set *set, const game_rules *r)
{
    for (int part = 0; part < FINISHED_PARTS; part++) {
        set->parts[part] = space_empty(r);
        set->waiting[part] = (word_list){0};
    }
}

void finished_clear(finished_set *set)
{
    for (int part = 0; part < FINISHED_PARTS; part++) {
        space_clear(&set->parts[part]);
        free(set->waiting[part].words);
        set->waiting[part] = (word_list){0};
    }
}

size_t finished_bytes(const finished_set *set)
{
    size_t bytes = 0;
    for (int part = 0; part < FINISHED_PARTS; part++) {
        bytes += space_bytes(&set->parts[part]) + set->waiting[part].room * sizeof(uint64_t);
    }
    return bytes;
}

bool finished_queue(finished_set *set, const word_list *states)
{
    const game_rules *r = set->parts->r;
    const size_t words = (size_t)r->words;
    for (size_t at = 0; at < states->count; at += words) {
        const uint64_t *state = states->words + at;
        /* These bits of a hash are in neither its slot's number nor its tag. */
        size_t part = set->parts->indexed ? 0 : (state_hash(r, state) >> 32) % FINISHED_PARTS;
        word_list *queue = &set->waiting[part];
        if (queue->count + words > queue->room && !words_reserve(queue, BATCH_STATES * words)) {
            return false;
        }
        state_copy(r, queue->words + queue->count, state);
        queue->count += words;
    }
    return true;
}

bool finished_are_due(const finished_set *set)
{
    uint64_t waiting = 0, held = 0;
    for (int part = 0; part < FINISHED_PARTS; part++) {
        waiting += set->waiting[part].count;
        held += set->parts[part].count;
    }
    return waiting > MOST_DUE_WORDS || (waiting > LEAST_DUE_WORDS && waiting > held / 4);
}

static void add_batch(state_space *space, const uint64_t *states, size_t count)
{
    const size_t words = (size_t)space->r->words;
    uint64_t keys[BATCH_STATES];
    for (size_t i = 0; i < count; i++) {
        keys[i] = space_key(space, states + i * words);
        __builtin_prefetch(space_first_miss(space, keys[i]));
    }
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(space_second_miss(space, keys[i]));
    }
    for (size_t i = 0; i < count; i++) {
        space_add(space, states + i * words, keys[i]);
    }
}

typedef struct {
    finished_set *set;
    size_t part_memory;
    atomic_int next_part;
    atomic_bool full;
} adder;

static void add_parts(void *context, int worker)
{
    (void)worker;
    adder *a = context;
    for (int part; (part = atomic_fetch_add(&a->next_part, 1)) < FINISHED_PARTS;) {
        state_space space = a->set->parts[part];
        word_list *queue = &a->set->waiting[part];
        size_t words = (size_t)space.r->words, count = queue->count / words;
        if (count > 0 && !space_reserve(&space, count, a->part_memory)) {
            a->full = true;
            continue;
        }
        for (size_t done = 0; done < count; done += BATCH_STATES) {
            add_batch(&space, queue->words + done * words,
                      count - done < BATCH_STATES ? count - done : BATCH_STATES);
        }
        queue->count = 0;
        a->set->parts[part] = space;
    }
}

bool finished_add(finished_set *set, size_t memory, bitsolve_limits *limits)
{
    bool divided = !set->parts->indexed;
    adder a = {set, .part_memory = divided ? memory / FINISHED_PARTS : memory};
    pool_run(divided && finished_are_due(set) ? limits->threads : 1, add_parts, &a, limits);
    return !a.full;
}
