/*
 * One thread's share of an Othello search: its computed tables, and three searches, each with a
 * private memory.
 *
 *   the endgame     exact, for the last empties, where nearly all the nodes are
 *   the lookahead   limited in depth, and selective; its values are guesses
 *   the wipe-out    exact, for proofs that a side loses every disc
 *
 * None reads another's memory, so a guess cannot become a bound.
 */
#ifndef SOLVER_GAMES_OTHELLO_WORKER_H
#define SOLVER_GAMES_OTHELLO_WORKER_H

#include "solver/games/othello/evaluation.h"

enum { OTHELLO_ENDGAME_BITS = 14, OTHELLO_LOOKAHEAD_BITS = 17, OTHELLO_PREY_BITS = 16 };

/* Beyond any value of the lookahead. */
enum { OTHELLO_INFINITE = 8192 };

/* What a search has learnt of a position. A zeroed one is about no position that has a move. */
typedef struct {
    othello_discs discs;
    int16_t lower, upper;
    int8_t move;   /* the best so far */
    uint8_t depth; /* in the lookahead, of the bounds */
} othello_memo;

/* A position in the search for a wipe-out. */
typedef struct {
    othello_discs discs;
    int32_t size; /* of the smallest proof, as far as is known; 0 once it is proven */
    bool attacks; /* the mover is the side that is to win */
} othello_prey;

/* Look-ups for a move at one place on a line of eight. Each index is a set of the line's squares.
 */
typedef struct {
    uint8_t ends[1 << OTHELLO_STRIDE];  /* by the opponent's discs: what ends their runs */
    uint8_t flips[1 << OTHELLO_STRIDE]; /* by the mover's discs that end runs: those runs */
    uint8_t count[1 << OTHELLO_STRIDE]; /* by the mover's discs on a full line: how many flip */
} othello_place;

typedef struct {
    _Alignas(64) othello_set lines[OTHELLO_LINES]; /* through the square, and with it */
    const othello_place *places[OTHELLO_LINES];    /* the square's on each line */
} othello_crossing;

typedef struct {
    othello_crossing crossings[OTHELLO_SQUARES];
    othello_tables tables;
    othello_evaluator evaluator;
    othello_place places[OTHELLO_STRIDE];
    othello_set quadrants[OTHELLO_SQUARES]; /* the one that holds each square */
    othello_set corners;
    othello_set beside_corners; /* the three neighbours of each */
    othello_set line_ends[OTHELLO_LINES];
    uint64_t nodes;

    /* Asked now and then by the lookahead, whose values are worthless once `stopped`. */
    bool (*should_stop)(void *context);
    void *context;
    bool stopped;
    bool quick_pext; /* whether flips are found by PEXT and look-ups rather than by AVX2 */

    othello_memo endgame[1 << OTHELLO_ENDGAME_BITS];
    othello_memo lookahead[1 << OTHELLO_LOOKAHEAD_BITS];
    othello_prey prey[1 << OTHELLO_PREY_BITS];
} othello_worker;

/* Computes the tables of a zeroed worker, which must then stay where it is. */
void othello_worker_open(othello_worker *worker, const board_shape *shape,
                         const othello_weights *weights);

static inline size_t othello_memo_slot(othello_discs discs, int bits)
{
    uint64_t mixed = discs.mover * 0x9e3779b97f4a7c15U;
    return ((mixed ^ mixed >> 32) + discs.opponent) * 0xbf58476d1ce4e5b9U >> (64 - bits);
}

static inline bool othello_memo_is_of(const othello_memo *memo, othello_discs discs)
{
    return ((memo->discs.mover ^ discs.mover) | (memo->discs.opponent ^ discs.opponent)) == 0;
}

#endif
