#include "solver/retrograde/set.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "solver/platform/error.h"

enum { FIRST_CAPACITY = 64, CHECK_EVERY = 4096, MOST_MEMBERS = 1 << 30 };

/* Smaller layers grow too unevenly to judge by. */
enum { STEADY_GROWTH = 20000 };

/* The slot that holds this key, or else the empty one where it belongs. */
static uint32_t *find_slot(const position_set *set, const board_key *key)
{
    size_t mask = 2 * set->capacity - 1;
    size_t slot = XXH3_64bits(key, sizeof *key) & mask;
    while (set->slots[slot] != 0 &&
           key_compare(&set->members[set->slots[slot] - 1].key, key) != 0) {
        slot = (slot + 1) & mask;
    }
    return &set->slots[slot];
}

size_t set_find(const position_set *set, const board_key *key)
{
    uint32_t held = set->count > 0 ? *find_slot(set, key) : 0;
    return held != 0 ? held - 1 : SET_ABSENT;
}

static bool grow(position_set *set)
{
    size_t capacity = set->capacity > 0 ? 2 * set->capacity : FIRST_CAPACITY;
    set_member *members = realloc(set->members, capacity * sizeof *members);
    set->members = members != NULL ? members : set->members;
    void *positions = board_new_positions(set->board, capacity);
    uint32_t *slots = calloc(2 * capacity, sizeof *slots);
    if (members == NULL || positions == NULL || slots == NULL) {
        free(positions);
        free(slots);
        return false;
    }
    for (size_t i = 0; i < set->count; i++) {
        board_copy(set->board, board_position_at(set->board, positions, i), set_position(set, i));
    }
    free(set->positions);
    free(set->slots);
    set->positions = positions;
    set->slots = slots;
    set->capacity = capacity;
    for (size_t i = 0; i < set->count; i++) {
        *find_slot(set, &members[i].key) = (uint32_t)i + 1;
    }
    return true;
}

/* Adds the position that is first in the set's scratch. False when memory runs out. */
static bool add(position_set *set, uint128 paths)
{
    const board *b = set->board;
    if (set->count == set->capacity && !grow(set)) {
        return false;
    }
    board_key key =
        set->canonical
            ? board_canonical_key(b, set->scratch, board_position_at(b, set->scratch, 1), NULL)
            : b->ops->key(b, set->scratch);
    uint32_t *slot = find_slot(set, &key);
    if (*slot == 0) {
        set->members[set->count] = (set_member){key, 0};
        board_copy(b, board_position_at(b, set->positions, set->count), set->scratch);
        *slot = (uint32_t)++set->count;
    }
    set->members[*slot - 1].paths += paths;
    return true;
}

/* Adds a member's children: with `passes` the one by a pass, and otherwise those by a stone. */
static bool add_children(position_set *set, const position_set *parents, size_t parent, bool passes)
{
    board_move moves[BOARD_MAX_MOVES];
    int count = set->board->ops->moves(set->board, set_position(parents, parent), moves);
    for (int i = 0; i < count; i++) {
        if ((moves[i] == MOVE_PASS) == passes) {
            board_child(set->board, set->scratch, set_position(parents, parent), moves[i]);
            if (!add(set, parents->members[parent].paths)) {
                return false;
            }
        }
    }
    return true;
}

bitsolve_status set_start(position_set *set, const board *b, bool canonical, bitsolve_error *error)
{
    *set = (position_set){b, canonical, .scratch = board_new_positions(b, 2)};
    if (set->scratch == NULL) {
        return error_no_memory(error);
    }
    b->game->start(b, set->scratch);
    return add(set, 1) && add_children(set, set, 0, true) ? BITSOLVE_OK : error_no_memory(error);
}

/*
 * A low guess at the largest layer to come. Growth slows steadily, and in the games here goes on
 * until more than three fifths of the cells are filled.
 */
static double foresee(const position_set *before, const position_set *set, int last_layer)
{
    int peak = set->board->shape.width * set->board->shape.height * 3 / 5;
    double growth = (double)set->count / (double)before->count;
    double size = (double)set->count / 4;
    for (int layer = set->layer + 1; layer <= last_layer && layer < peak; layer++) {
        size *= pow(growth, (double)(peak - layer) / (peak - set->layer));
    }
    return size;
}

static bitsolve_status refuse_size(double needed, size_t memory, bitsolve_error *error)
{
    return error_set(error, BITSOLVE_NO_MEMORY,
                     "too many positions: they need more than %s of memory, and %s is available",
                     job_bytes(needed).text, job_bytes((double)memory).text);
}

bitsolve_status set_advance(position_set *next, const position_set *set, int last_layer,
                            const job_plan *job, bitsolve_error *error)
{
    const board *b = set->board;
    *next = (position_set){b, set->canonical, set->layer + 1, .scratch = board_new_positions(b, 2)};
    if (next->scratch == NULL) {
        return error_no_memory(error);
    }
    /* Two layers are held at once, and each may have twice the room that it uses. */
    double each = 4.0 * (double)(sizeof(set_member) + b->ops->position_size + 2 * sizeof(uint32_t));
    size_t memory = job_memory(job);
    double most = fmin((double)memory / each, MOST_MEMBERS);
    for (size_t i = 0; i < set->count; i++) {
        if (i % CHECK_EVERY == 0) {
            bitsolve_status status = job_check(job, error);
            if (status != BITSOLVE_OK) {
                return status;
            }
            job_report(job, "listing a ply", (double)i, (double)set->count);
        }
        if (!add_children(next, set, i, false)) {
            return error_no_memory(error);
        }
        if ((double)next->count > most) {
            return refuse_size((double)next->count * each, memory, error);
        }
    }
    for (size_t i = 0; i < next->count; i++) {
        if (!add_children(next, next, i, true)) {
            return error_no_memory(error);
        }
    }
    double foreseen = next->count >= STEADY_GROWTH ? foresee(set, next, last_layer) : 0;
    return foreseen > most ? refuse_size(foreseen * each, memory, error) : BITSOLVE_OK;
}

void set_release(position_set *set)
{
    free(set->members);
    free(set->positions);
    free(set->slots);
    free(set->scratch);
    *set = (position_set){0};
}

static int compare_members(const void *one, const void *other, void *context)
{
    const set_member *members = context;
    return key_compare(&members[*(const uint32_t *)one].key,
                       &members[*(const uint32_t *)other].key);
}

uint32_t *set_sort(const position_set *set)
{
    uint32_t *order = malloc((set->count + 1) * sizeof *order);
    if (order != NULL) {
        for (size_t i = 0; i < set->count; i++) {
            order[i] = (uint32_t)i;
        }
        qsort_r(order, set->count, sizeof *order, compare_members, set->members);
    }
    return order;
}
