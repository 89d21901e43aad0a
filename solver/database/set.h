/*
 * A layer as a set of positions with their keys. It needs nothing of a game but its board, so it
 * serves where there is no dense index, and is the plain twin of the one that there is.
 */
#ifndef SOLVER_DATABASE_SET_H
#define SOLVER_DATABASE_SET_H

#include "solver/platform/limits.h"
#include "solver/search/game.h"

#define SET_ABSENT SIZE_MAX

typedef struct {
    board_key key;
    uint128 paths; /* the move sequences that lead here */
} set_member;

/* Members are numbered as they were met, so the children of one position are neighbours. */
typedef struct {
    const board *board;
    bool canonical; /* it holds one position of each symmetry class, under the canonical key */
    int layer;
    size_t count, capacity;
    set_member *members;
    void *positions;
    uint32_t *slots; /* open addressing: a member's number plus 1 */
    void *scratch;
} position_set;

/* Makes layer 0. Whatever these two return, the new set must be released. */
bitsolve_status set_start(position_set *set, const board *b, bool canonical,
                          bitsolve_limits *limits, bitsolve_error *error);
/*
 * Makes the next layer, which is empty after the game's last. It gives BITSOLVE_NO_MEMORY as soon
 * as the growth shows that the layers up to `last_layer` will not fit.
 */
bitsolve_status set_advance(position_set *next, const position_set *set, int last_layer,
                            bitsolve_limits *limits, bitsolve_error *error);
void set_release(position_set *set);

static inline const void *set_position(const position_set *set, size_t number)
{
    return board_position_at(set->board, set->positions, number);
}

/* The number of the member with this key, or SET_ABSENT. */
size_t set_find(const position_set *set, const board_key *key);
/* Lists the members' numbers in order of key. Whatever this returns, free *order. */
bitsolve_status set_sort(const position_set *set, uint32_t **order, bitsolve_limits *limits,
                         bitsolve_error *error);

#endif
