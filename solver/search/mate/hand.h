/* Shogi's pieces in hand, as a count below 128 in each byte of a word. In chess a hand is 0. */
#ifndef SOLVER_SEARCH_MATE_HAND_H
#define SOLVER_SEARCH_MATE_HAND_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t mate_hand;

static const mate_hand HAND_ONES = UINT64_MAX / 0xff;
static const mate_hand HAND_GUARDS = UINT64_MAX / 0xff * 0x80;

/* Whether `a` has as many as `b` of every kind. */
static inline bool hand_covers(mate_hand a, mate_hand b)
{
    return (((a | HAND_GUARDS) - b) & HAND_GUARDS) == HAND_GUARDS;
}

/* A mask of the kinds of which `a` has as many as `b`. */
static inline mate_hand hand_kinds_covered(mate_hand a, mate_hand b)
{
    return ((((a | HAND_GUARDS) - b) & HAND_GUARDS) >> 7) * 0xff;
}

static inline mate_hand hand_kinds_held(mate_hand hand)
{
    return hand_kinds_covered(hand, HAND_ONES);
}

static inline mate_hand hand_most(mate_hand a, mate_hand b)
{
    return b ^ ((a ^ b) & hand_kinds_covered(a, b));
}

static inline mate_hand hand_least(mate_hand a, mate_hand b)
{
    return a ^ ((a ^ b) & hand_kinds_covered(a, b));
}

/* What `a` has beyond `b`. */
static inline mate_hand hand_excess(mate_hand a, mate_hand b)
{
    return hand_most(a, b) - b;
}

#endif
