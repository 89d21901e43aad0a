/*
 * The Othello bitboard: two words, the discs of the side to move and those of its opponent.
 *
 *        a  b  c  d  e  f  g  h       A step east is << 1, south-west << 7, south << 8 and
 *     1  0  1  2  3  4  5  6  7       south-east << 9; the opposite steps shift right.
 *     2  8  9 10 11 12 13 14 15
 *     3 16 17 18 19 20 21 22 23       A smaller board lies in the top left corner. The squares
 *     4 24 25 26 27 28 29 30 31       beyond it hold no discs, so no run of discs crosses them,
 *     5 32 33 34 35 36 37 38 39       and only the legal moves need masking to its size.
 *     6 40 41 42 43 44 45 46 47
 *     7 48 49 50 51 52 53 54 55       Moves and flips are found in three ways, which share this
 *     8 56 57 58 59 60 61 62 63       layout: see loop.h, scalar.h and avx2.h.
 */
#ifndef BOARD_OTHELLO_BITBOARD_H
#define BOARD_OTHELLO_BITBOARD_H

#include <assert.h>

#include "board/othello/othello.h"

/* A set of squares. */
typedef uint64_t othello_set;

#define OTHELLO_ROW_1 ((othello_set)0xff)
#define OTHELLO_COLUMN_A (~(othello_set)0 / OTHELLO_ROW_1)
#define OTHELLO_COLUMN_H (OTHELLO_COLUMN_A << 7)
/* A run that is flipped sideways lies within these columns, so masking by them stops wrapping. */
#define OTHELLO_INNER_COLUMNS (~(OTHELLO_COLUMN_A | OTHELLO_COLUMN_H))

/* The four lines through a square: its row, its column and its two diagonals. */
enum { OTHELLO_ROW, OTHELLO_COLUMN, OTHELLO_DIAGONAL, OTHELLO_ANTIDIAGONAL, OTHELLO_LINES };

typedef struct {
    othello_set mover, opponent;
} othello_discs;

typedef struct {
    othello_discs discs;
    uint64_t side; /* a board_side, as wide as a word so that there is no padding */
} othello_position;

/* The squares on each line through one square: those with higher numbers, and those with lower. */
typedef struct {
    _Alignas(32) othello_set higher[OTHELLO_LINES];
    othello_set lower[OTHELLO_LINES];
} othello_rays;

/* The tables of every Othello bitboard. */
typedef struct {
    othello_rays rays[OTHELLO_SQUARES];
    othello_set inside; /* the squares of the board */
    int cells;
} othello_tables;

void othello_prepare(void *tables, const board_shape *shape);

/* The image of a set under a symmetry of the board. */
othello_set othello_transform(const board_shape *shape, othello_set set, int symmetry);
othello_discs othello_transform_discs(const board_shape *shape, othello_discs discs, int symmetry);

/* The parts of board_ops that do not depend on how moves are found. */
void othello_load(const board *b, void *position, const void *setup);
void othello_store(const board *b, const void *position, void *setup);
board_side othello_to_move(const board *b, const void *position);
board_key othello_key(const board *b, const void *position);
void othello_transform_position(const board *b, void *position, int symmetry);

static inline othello_set othello_bit(int square)
{
    return (othello_set)1 << square;
}

static inline othello_set othello_empties(const othello_tables *tables, othello_discs discs)
{
    return tables->inside & ~(discs.mover | discs.opponent);
}

static inline othello_discs othello_pass(othello_discs discs)
{
    return (othello_discs){discs.opponent, discs.mover};
}

static inline othello_discs othello_play(othello_discs discs, int square, othello_set flips)
{
    assert((othello_bit(square) & (discs.mover | discs.opponent)) == 0);
    assert((flips & ~discs.opponent) == 0);
    return (othello_discs){discs.opponent ^ flips, discs.mover ^ flips ^ othello_bit(square)};
}

/* Takes back othello_play with the same square and flips. */
static inline othello_discs othello_undo(othello_discs discs, int square, othello_set flips)
{
    return (othello_discs){discs.opponent ^ flips ^ othello_bit(square), discs.mover ^ flips};
}

/* The mover's score if the game ends here. */
static inline int othello_score(const othello_tables *tables, othello_discs discs)
{
    return othello_final_score(bits_count(discs.mover), bits_count(discs.opponent), tables->cells);
}

#endif
