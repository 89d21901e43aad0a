/*
 * The Connect Four board as one word for each side. Each column takes H + 1 bits, from the bottom
 * up; on 7x6:
 *
 *     6 13 20 27 34 41 48      spare, always empty
 *     5 12 19 26 33 40 47
 *     4 11 18 25 32 39 46
 *     3 10 17 24 31 38 45
 *     2  9 16 23 30 37 44
 *     1  8 15 22 29 36 43
 *     0  7 14 21 28 35 42
 *
 * A step along a line adds 1, H, H + 1 or H + 2 to the bit, and the spare row breaks any run that
 * would wrap. Adding the bottom row to the occupied cells carries a 1 to the top of each column,
 * which gives all the legal moves at once.
 *
 * A position is a lines_bitboard, which can get, set and clear a mark.
 */
#ifndef BOARD_CONNECT4_BITBOARD_H
#define BOARD_CONNECT4_BITBOARD_H

#include <assert.h>

#include "board/connect4/connect4.h"
#include "board/lines/word.h"

typedef struct {
    int width, height, k;
    lines_word bottom; /* the lowest cell of each column */
    lines_word all;    /* every cell, without the spare row */
} connect4_geometry;

/* Given constants, this folds to constants, and so do the functions that take its result. */
static inline connect4_geometry connect4_geometry_of(int width, int height, int k)
{
    lines_word bottom = (lines_word)(bits_below(width * (height + 1)) / bits_below(height + 1));
    return (connect4_geometry){width, height, k, bottom, bottom * (lines_word)bits_below(height)};
}

/* The bit of the cell that has `level` cells below it. */
static inline int connect4_bit(const connect4_geometry *g, int column, int level)
{
    return column * (g->height + 1) + level;
}

static inline lines_word connect4_column(const connect4_geometry *g, int column)
{
    return (word_bit(g->height) - 1) << connect4_bit(g, column, 0);
}

/* The lowest empty cell of each column that has one. */
static inline lines_word connect4_playable(const connect4_geometry *g, lines_word occupied)
{
    return (occupied + g->bottom) & g->all;
}

static inline bool connect4_has_line(const connect4_geometry *g, lines_word stones)
{
    lines_word lines = g->k <= g->height ? word_runs(stones, 1, g->k) : 0;
    if (g->k <= g->width && g->width > 1) {
        lines |= word_runs(stones, g->height + 1, g->k);
        if (g->k <= g->height) {
            lines |= word_runs(stones, g->height, g->k) | word_runs(stones, g->height + 2, g->k);
        }
    }
    return lines != 0;
}

static inline board_verdict connect4_judge(const connect4_geometry *g, const lines_bitboard *p)
{
    if (connect4_has_line(g, p->side[!bitboard_to_move(p)])) {
        return VERDICT_LOST;
    }
    return bitboard_occupied(p) == g->all ? VERDICT_DRAWN : VERDICT_PLAYING;
}

/* The cells on which the legal moves land. */
static inline lines_word connect4_legal(const connect4_geometry *g, const lines_bitboard *p)
{
    return connect4_judge(g, p) == VERDICT_PLAYING ? connect4_playable(g, bitboard_occupied(p)) : 0;
}

/* Plays on a cell from connect4_legal, given as a word with that one bit. */
static inline void connect4_play_cell(lines_bitboard *p, lines_word cell)
{
    assert(bits_count(cell) == 1 && (cell & bitboard_occupied(p)) == 0);
    p->side[bitboard_to_move(p)] |= cell;
    p->stones++;
}

static inline void connect4_play(const connect4_geometry *g, lines_bitboard *p, board_move column)
{
    connect4_play_cell(p, connect4_playable(g, bitboard_occupied(p)) & connect4_column(g, column));
}

/* Swaps left and right. The spare row is kept, so this mirrors keys too. */
static inline lines_word connect4_mirror(const connect4_geometry *g, lines_word bits)
{
    lines_word first = (word_bit(g->height) << 1) - 1;
    lines_word mirrored = g->width % 2 ? bits & first << connect4_bit(g, g->width / 2, 0) : 0;
    for (int column = 0; column < g->width / 2; column++) {
        lines_word left = first << connect4_bit(g, column, 0);
        int distance = connect4_bit(g, g->width - 1 - 2 * column, 0);
        mirrored |= (bits & left) << distance | (bits >> distance & left);
    }
    return mirrored;
}

/* One side's stones, and a 1 on top of each column. The other stones are the 0s under that 1. */
static inline lines_word connect4_key(const connect4_geometry *g, lines_word stones,
                                      lines_word occupied)
{
    return stones | (occupied + g->bottom);
}

#endif
