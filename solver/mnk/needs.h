/*
 * A position as the search sees it: for each side, what each of its open lines still needs. A need
 * is the set of a line's empty cells, and a side makes a line by taking all of any one need.
 *
 * A stone that is in both sides' words is neutral: it blocks every line and belongs to none.
 */
#ifndef SOLVER_MNK_NEEDS_H
#define SOLVER_MNK_NEEDS_H

#include "board/mnk/bitboard.h"

enum { MNK_CELLS = LINES_WORD_BITS < MNK_MAX_CELLS ? LINES_WORD_BITS : MNK_MAX_CELLS };
enum { MNK_MAX_LINES = 4 * MNK_CELLS };

/* A need of n cells weighs NEED_UNIT / 2^n: the chance that coin tosses would fill it. */
enum { NEED_UNIT = 1 << MNK_MAX_SIDE };

/* More cells than any side has moves. */
enum { NEED_NONE = MNK_MAX_CELLS };

typedef struct {
    int count;
    int least;          /* the size of the smallest, or NEED_NONE */
    lines_word lines;   /* every cell of their lines, empty or not */
    lines_word winning; /* the needs of one cell */
    lines_word at[MNK_MAX_LINES];
} mnk_needs;

/* The board's geometry, with the line that begins at bit 0 in each direction. */
typedef struct {
    const mnk_geometry *geometry;
    lines_word first[4];
} mnk_lines;

static inline bool word_is_single(lines_word cells)
{
    return (cells & (cells - 1)) == 0;
}

static inline lines_word word_lowest(lines_word cells)
{
    return cells & -cells;
}

static inline void lines_prepare(mnk_lines *lines, const mnk_geometry *g)
{
    *lines = (mnk_lines){.geometry = g};
    for (int i = 0; i < g->direction_count; i++) {
        for (int along = 0; along < g->shape.k; along++) {
            lines->first[i] |= word_bit(along * g->directions[i].step);
        }
    }
}

/*
 * The cells on which the lines in one direction begin that are open and not redundant.
 *
 * A line next to one of its side's stones needs all that the line one step that way does, so it is
 * never made first, and is left out. Of two with the same need, the earlier stays. Keeps the score.
 */
static inline lines_word needs_starts(mnk_direction direction, int k, lines_word stones,
                                      lines_word blocked)
{
    int step = direction.step;
    lines_word after_stone = (direction.starts & stones) << step;
    lines_word before_stone = (direction.starts & stones >> (k - 1) * step) >> step & ~stones;
    return direction.starts & word_runs(~blocked, step, k) & ~after_stone & ~before_stone;
}

/* Lists the needs that the side with these stones could fill in this many moves. */
static inline void needs_find(mnk_needs *needs, const mnk_lines *lines, lines_word stones,
                              lines_word blocked, int moves)
{
    const mnk_geometry *g = lines->geometry;
    int count = 0;
    int least = NEED_NONE;
    lines_word covered = 0;
    lines_word winning = 0;
    stones &= ~blocked;
    for (int i = 0; i < g->direction_count; i++) {
        lines_word starts = needs_starts(g->directions[i], g->shape.k, stones, blocked);
        for (; starts != 0; starts &= starts - 1) {
            lines_word line = lines->first[i] << bits_lowest(starts);
            lines_word need = line & ~stones;
            int size = bits_count(need);
            needs->at[count] = need;
            count += size <= moves;
            covered |= size <= moves ? line : 0;
            winning |= size == 1 ? need : 0;
            least = size < least ? size : least;
        }
    }
    needs->count = count;
    needs->least = least <= moves ? least : NEED_NONE;
    needs->lines = covered;
    needs->winning = least <= moves ? winning : 0;
}

/* The empty cells that the needs of two cells pair with this one: what taking it threatens. */
static inline lines_word needs_threats(const lines_word *pairs, int count, lines_word cell)
{
    lines_word threats = 0;
    for (int i = 0; i < count; i++) {
        threats |= (pairs[i] & cell) != 0 ? pairs[i] : 0;
    }
    return threats & ~cell;
}

/* What some needs say of each empty cell. */
typedef struct {
    lines_word live; /* the cells that are in a need */
    int total;       /* the weight of all the needs */
    struct {
        lines_word common; /* the cells that are in every need that this one is in */
        int weight;        /* of those needs */
    } cells[MNK_CELLS];
} mnk_survey;

static inline void survey_begin(mnk_survey *survey, lines_word empty)
{
    survey->live = 0;
    survey->total = 0;
    for (lines_word rest = empty; rest != 0; rest &= rest - 1) {
        survey->cells[bits_lowest(rest)].common = empty;
        survey->cells[bits_lowest(rest)].weight = 0;
    }
}

static inline void survey_add(mnk_survey *survey, lines_word need, int weight)
{
    survey->live |= need;
    survey->total += weight;
    for (lines_word rest = need; rest != 0; rest &= rest - 1) {
        survey->cells[bits_lowest(rest)].common &= need;
        survey->cells[bits_lowest(rest)].weight += weight;
    }
}

/*
 * Cell b dominates cell a if it is in every need that a is in; a dead cell, which is in none, is
 * dominated by all. Compare the positions after a move on each, with the two cells' names exchanged
 * in one: after b the mover's needs are no larger, and the opponent's are no more. So b scores at
 * least as much as a in normal play, and at most as much in misère. Keeps the score.
 *
 * These two give the cells that a cell of the preferred kind does not replace. Of cells that
 * dominate each other, the lowest stays.
 */
static inline lines_word survey_strongest(const mnk_survey *survey)
{
    lines_word strongest = 0;
    lines_word replaced = 0;
    for (lines_word rest = survey->live; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word common = survey->cells[bits_lowest(rest)].common;
        bool beaten = false;
        for (lines_word others = common & ~cell; others != 0; others &= others - 1) {
            beaten |= survey->cells[bits_lowest(others)].common != common;
        }
        strongest |= beaten ? 0 : cell & ~replaced;
        replaced |= beaten ? 0 : common;
    }
    return strongest;
}

static inline lines_word survey_weakest(const mnk_survey *survey, lines_word empty)
{
    lines_word dead = empty & ~survey->live;
    if (dead != 0) {
        return word_lowest(dead);
    }
    lines_word replaced = 0;
    for (lines_word rest = empty; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        replaced |= (replaced & cell) != 0 ? 0 : survey->cells[bits_lowest(rest)].common & ~cell;
    }
    return empty & ~replaced;
}

/* Replaces two sets of cells by the least of their images. */
static inline void mnk_canonicalise(const mnk_geometry *g, lines_word *first, lines_word *second)
{
    lines_word stones[2] = {*first, *second};
    for (int symmetry = 1; symmetry < g->symmetries; symmetry++) {
        lines_word image = mnk_image(g, stones[0], symmetry);
        if (image <= *first) {
            lines_word other = mnk_image(g, stones[1], symmetry);
            *second = image < *first || other < *second ? other : *second;
            *first = image;
        }
    }
}

enum { MNK_LAYOUT = 2 * LINES_WORD_BITS / 64 };

static inline board_key mnk_table_key(lines_word mine, lines_word theirs)
{
    return key_join(mine, theirs, LINES_WORD_BITS);
}

#endif
