/*
 * What is left of a Maker-Breaker position, with Maker to move, once the cells that can be paired
 * at no cost are gone. If Breaker holds the residue it holds the whole: it answers one cell of a
 * pair with the other, which blocks the needs that have gone, and in any other need such a cell
 * already counts as Maker's. Both rules also keep Maker's wins.
 *
 * - Twins are two cells that are in exactly the same needs. Those needs go.
 * - If one cell of a need of two is in no other need, Maker may as well take the second cell now,
 *   and Breaker has to answer on the first, which blocks nothing else.
 *
 * Lines in different directions share one cell at most, so both rules look only at the cells whose
 * needs all run one way.
 */
#ifndef SOLVER_GAMES_MNK_RESIDUE_H
#define SOLVER_GAMES_MNK_RESIDUE_H

#include "solver/games/mnk/needs.h"

typedef struct {
    lines_word stones, blocked;
    lines_word paired; /* the cells that have gone, and are now among those two */
    /* The rest describes the open lines that are not redundant. */
    lines_word starts[4];        /* by direction, the cells on which they begin */
    lines_word along[4];         /* by direction, their cells */
    lines_word lines;            /* all their cells */
    lines_word one_way;          /* the empty ones that lie on lines of one direction only */
    lines_word ones[4], twos[4]; /* the starts of those with one empty cell, and with two */
    lines_word overlaps;         /* the cells that are on two lines of one direction */
} mnk_residue;

static inline void residue_survey(mnk_residue *r, const mnk_geometry *g)
{
    int k = g->shape.k;
    lines_word empty = ~(r->stones | r->blocked);
    lines_word twice[4] = {0};
    lines_word least[3][4] = {{0}}; /* the starts of lines with at least 1, 2 and 3 empty cells */
    lines_word along[4] = {0};
    lines_word starts[4];
    lines_word steps[4];
    for (int i = 0; i < 4; i++) {
        starts[i] = needs_starts(g->directions[i], k, r->stones, r->blocked);
        steps[i] = g->directions[i].step;
    }
    lines_word cells[4] = {starts[0], starts[1], starts[2], starts[3]};
    lines_word gaps[4] = {empty, empty, empty, empty};
    for (int n = 0; n < k; n++) {
        /* Left as a loop, the four directions become one vector. */
#pragma GCC unroll 1
        for (int i = 0; i < 4; i++) {
            twice[i] |= along[i] & cells[i];
            along[i] |= cells[i];
            least[2][i] |= least[1][i] & gaps[i];
            least[1][i] |= least[0][i] & gaps[i];
            least[0][i] |= gaps[i];
            cells[i] <<= steps[i];
            gaps[i] >>= steps[i];
        }
    }
    lines_word crossings = 0;
    r->lines = 0;
    r->overlaps = 0;
    for (int i = 0; i < 4; i++) {
        r->starts[i] = starts[i];
        r->along[i] = along[i];
        r->ones[i] = starts[i] & ~least[1][i];
        r->twos[i] = starts[i] & least[1][i] & ~least[2][i];
        r->overlaps |= twice[i];
        crossings |= r->lines & along[i];
        r->lines |= along[i];
    }
    r->one_way = r->lines & ~crossings & empty;
}

/* The cells that are in a need. */
static inline lines_word residue_live(const mnk_residue *r)
{
    return r->lines & ~r->stones;
}

/* A cell that would give Maker a line, or 0. */
static inline lines_word residue_winning(const mnk_residue *r, const mnk_lines *lines)
{
    for (int i = 0; i < 4; i++) {
        if (r->ones[i] != 0) {
            return lines->first[i] << bits_lowest(r->ones[i]) & ~r->stones;
        }
    }
    return 0;
}

/* Neighbours on a row are on the same lines unless one ends on the first or begins on the second.
 */
static inline lines_word residue_twins(const mnk_residue *r, const mnk_geometry *g)
{
    lines_word twins = 0;
    for (int i = 0; i < g->direction_count; i++) {
        int step = g->directions[i].step;
        lines_word cells = r->one_way & r->along[i];
        lines_word linked = ~(r->starts[i] << (g->shape.k - 1) * step | r->starts[i] >> step);
        lines_word reached = cells;
        for (int n = 1; n < g->shape.k; n++) {
            reached = (reached & linked) << step;
            for (lines_word rest = reached & cells; rest != 0; rest &= rest - 1) {
                lines_word pair = word_lowest(rest) | word_lowest(rest) >> n * step;
                twins |= (twins & pair) == 0 ? pair : 0;
            }
        }
    }
    return twins;
}

/* A need of two cells of which one is in no other need, or 0. */
static inline lines_word residue_free_threat(const mnk_residue *r, const mnk_lines *lines)
{
    for (int i = 0; i < 4; i++) {
        for (lines_word rest = r->twos[i]; rest != 0; rest &= rest - 1) {
            lines_word need = lines->first[i] << bits_lowest(rest) & ~r->stones;
            if ((need & r->one_way & ~r->overlaps) != 0) {
                return need;
            }
        }
    }
    return 0;
}

/* Unless `reduce` is set, the residue is the whole position. It stops if Maker can make a line. */
static void residue_find(mnk_residue *r, const mnk_lines *lines, lines_word stones,
                         lines_word blocked, bool reduce)
{
    r->stones = stones;
    r->blocked = blocked;
    r->paired = 0;
    for (;;) {
        residue_survey(r, lines->geometry);
        if (!reduce || residue_winning(r, lines) != 0) {
            return;
        }
        lines_word pairs = residue_twins(r, lines->geometry);
        lines_word answers = pairs;
        if (pairs == 0) {
            pairs = residue_free_threat(r, lines);
            answers = word_lowest(pairs & r->one_way & ~r->overlaps);
        }
        if (pairs == 0) {
            return;
        }
        r->paired |= pairs;
        r->blocked |= answers;
        r->stones |= pairs ^ answers;
    }
}

#endif
