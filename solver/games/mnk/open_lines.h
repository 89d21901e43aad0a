/* What a set of needs says of each empty cell: how much it weighs, and which cells replace it. */
#ifndef SOLVER_GAMES_MNK_OPEN_LINES_H
#define SOLVER_GAMES_MNK_OPEN_LINES_H

#include "solver/games/mnk/needs.h"

/* A need of n cells weighs NEED_UNIT / 2^n: the chance that coin tosses would fill it. */
enum { NEED_UNIT = 1 << MNK_MAX_SIDE };

typedef struct {
    lines_word live; /* the cells that are in a need */
    int total;       /* the weight of all the needs */
    struct {
        lines_word common; /* the cells that are in every need that this one is in */
        int weight;        /* of those needs */
    } cells[MNK_CELLS];
} mnk_open_lines;

static inline void open_lines_begin(mnk_open_lines *open_lines, lines_word empty)
{
    open_lines->live = 0;
    open_lines->total = 0;
    for (lines_word rest = empty; rest != 0; rest &= rest - 1) {
        open_lines->cells[bits_lowest(rest)].common = empty;
        open_lines->cells[bits_lowest(rest)].weight = 0;
    }
}

/* Adds the needs of at most this many cells, and returns how many it left out. */
static inline int open_lines_add(mnk_open_lines *open_lines, const mnk_needs *needs, int most)
{
    int left_out = 0;
    for (int i = 0; i < needs->count; i++) {
        lines_word need = needs->at[i];
        int size = bits_count(need);
        if (size > most) {
            left_out++;
            continue;
        }
        open_lines->live |= need;
        open_lines->total += NEED_UNIT >> size;
        for (lines_word rest = need; rest != 0; rest &= rest - 1) {
            open_lines->cells[bits_lowest(rest)].common &= need;
            open_lines->cells[bits_lowest(rest)].weight += NEED_UNIT >> size;
        }
    }
    return left_out;
}

/* Of these cells, of which there is at least one. */
static inline int open_lines_heaviest(const mnk_open_lines *open_lines, lines_word cells)
{
    int best = 0;
    for (; cells != 0; cells &= cells - 1) {
        int cell = bits_lowest(cells);
        int tagged = open_lines->cells[cell].weight * LINES_WORD_BITS + cell;
        best = tagged > best ? tagged : best;
    }
    return best % LINES_WORD_BITS;
}

/*
 * Cell b dominates cell a if it is in every need that a is in; a dead cell, which is in none, is
 * dominated by all. Compare the positions after a move on each, with the two cells' names exchanged
 * in one: after b the mover's needs are no larger, and the opponent has no more of them. So b
 * scores at least as much as a in normal play, and at most as much in misère. Keeps the score.
 *
 * This gives the live cells that no other dominates. Of cells that dominate each other, the lowest
 * stays.
 */
static inline lines_word open_lines_strongest(const mnk_open_lines *open_lines)
{
    lines_word strongest = 0;
    lines_word replaced = 0;
    for (lines_word rest = open_lines->live; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word common = open_lines->cells[bits_lowest(rest)].common;
        bool beaten = false;
        for (lines_word others = common & ~cell; others != 0; others &= others - 1) {
            beaten |= open_lines->cells[bits_lowest(others)].common != common;
        }
        strongest |= beaten ? 0 : cell & ~replaced;
        replaced |= beaten ? 0 : common;
    }
    return strongest;
}

/* For misère, the cells that dominate no other. */
static inline lines_word open_lines_weakest(const mnk_open_lines *open_lines, lines_word empty)
{
    lines_word dead = empty & ~open_lines->live;
    if (dead != 0) {
        return word_lowest(dead);
    }
    lines_word replaced = 0;
    for (lines_word rest = empty; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        replaced |=
            (replaced & cell) != 0 ? 0 : open_lines->cells[bits_lowest(rest)].common & ~cell;
    }
    return empty & ~replaced;
}

#endif
