#include "solver/database/set.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "solver/database/budget.h"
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

/* Doubles the room. After a failure the set is only fit to be released. */
static bitsolve_status grow(position_set *set, bitsolve_limits *limits, bitsolve_error *error)
{
    size_t capacity = set->capacity > 0 ? 2 * set->capacity : FIRST_CAPACITY;
    set_member *members = realloc(set->members, capacity * sizeof *members);
    void *old = set->positions;
    free(set->slots);
    set->members = members != NULL ? members : set->members;
    set->positions = board_new_positions(set->board, capacity);
    set->slots = calloc(2 * capacity, sizeof *set->slots);
    set->capacity = capacity;
    bitsolve_status status = members != NULL && set->positions != NULL && set->slots != NULL
                                 ? BITSOLVE_OK
                                 : error_no_memory(error);
    for (size_t i = 0; status == BITSOLVE_OK && i < set->count; i++) {
        board_copy(set->board, board_position_at(set->board, set->positions, i),
                   board_position_at(set->board, old, i));
        *find_slot(set, &members[i].key) = (uint32_t)i + 1;
        status = (i + 1) % CHECK_EVERY == 0 ? limits_check(limits) : status;
    }
    free(old);
    return status;
}

/* Adds the position that is first in the set's scratch. */
static bitsolve_status add(position_set *set, uint128 paths, bitsolve_limits *limits,
                           bitsolve_error *error)
{
    const board *b = set->board;
    bitsolve_status status = set->count == set->capacity ? grow(set, limits, error) : BITSOLVE_OK;
    if (status != BITSOLVE_OK) {
        return status;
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
    return BITSOLVE_OK;
}

/* Adds a member's children: by a pass if it is one of the set's own, and otherwise by a stone. */
static bitsolve_status add_children(position_set *set, const position_set *parents, size_t parent,
                                    bitsolve_limits *limits, bitsolve_error *error)
{
    board_move moves[BOARD_MAX_MOVES];
    int count = set->board->ops->moves(set->board, set_position(parents, parent), moves);
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; status == BITSOLVE_OK && i < count; i++) {
        if ((moves[i] == MOVE_PASS) == (parents == set)) {
            board_child(set->board, set->scratch, set_position(parents, parent), moves[i]);
            status = add(set, parents->members[parent].paths, limits, error);
        }
    }
    return status;
}

bitsolve_status set_start(position_set *set, const board *b, bool canonical,
                          bitsolve_limits *limits, bitsolve_error *error)
{
    *set = (position_set){b, canonical, .scratch = board_new_positions(b, 2)};
    if (set->scratch == NULL) {
        return error_no_memory(error);
    }
    b->game->start(b, set->scratch);
    bitsolve_status status = add(set, 1, limits, error);
    return status == BITSOLVE_OK ? add_children(set, set, 0, limits, error) : status;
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
                     budget_bytes(needed).text, budget_bytes((double)memory).text);
}

bitsolve_status set_advance(position_set *next, const position_set *set, int last_layer,
                            bitsolve_limits *limits, bitsolve_error *error)
{
    const board *b = set->board;
    *next = (position_set){b, set->canonical, set->layer + 1, .scratch = board_new_positions(b, 2)};
    if (next->scratch == NULL) {
        return error_no_memory(error);
    }
    /* Two layers are held at once, and each may have twice the room that it uses. */
    double each = 4.0 * (double)(sizeof(set_member) + b->ops->position_size + 2 * sizeof(uint32_t));
    size_t memory = limits_memory(limits);
    double most = fmin((double)memory / each, MOST_MEMBERS);
    bitsolve_status status = BITSOLVE_OK;
    for (size_t i = 0; status == BITSOLVE_OK && i < set->count; i++) {
        status = add_children(next, set, i, limits, error);
        if (status == BITSOLVE_OK && (double)next->count > most) {
            return refuse_size((double)next->count * each, memory, error);
        }
        if (status == BITSOLVE_OK && i % CHECK_EVERY == 0) {
            status = limits_report(limits, "listing a ply", (double)i, (double)set->count);
        }
    }
    for (size_t i = 0; status == BITSOLVE_OK && i < next->count; i++) {
        status = add_children(next, next, i, limits, error);
        status =
            status == BITSOLVE_OK && (i + 1) % CHECK_EVERY == 0 ? limits_check(limits) : status;
    }
    if (status != BITSOLVE_OK) {
        return status;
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

/* A merge sort, since qsort can't be stopped. `spare` is room for as many numbers. */
static bitsolve_status sort(const set_member *members, uint32_t *order, uint32_t *spare,
                            size_t count, bitsolve_limits *limits)
{
    if (count < 2) {
        return BITSOLVE_OK;
    }
    size_t half = count / 2;
    bitsolve_status status = sort(members, order, spare, half, limits);
    if (status == BITSOLVE_OK) {
        status = sort(members, order + half, spare, count - half, limits);
    }
    memcpy(spare, order, half * sizeof *order);
    for (size_t left = 0, right = half, done = 0; status == BITSOLVE_OK && left < half;) {
        bool from_left = right == count ||
                         key_compare(&members[spare[left]].key, &members[order[right]].key) < 0;
        order[done++] = from_left ? spare[left++] : order[right++];
        status = done % CHECK_EVERY == 0 ? limits_check(limits) : status;
    }
    return status;
}

bitsolve_status set_sort(const position_set *set, uint32_t **order, bitsolve_limits *limits,
                         bitsolve_error *error)
{
    *order = malloc((set->count + set->count / 2 + 1) * sizeof **order);
    if (*order == NULL) {
        return error_no_memory(error);
    }
    for (size_t i = 0; i < set->count; i++) {
        (*order)[i] = (uint32_t)i;
    }
    return sort(set->members, *order, *order + set->count, set->count, limits);
}
