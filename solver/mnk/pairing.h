/*
 * Pairing strategies. If disjoint pairs of empty cells can be chosen so that each of a side's needs
 * holds a pair, that side never makes a line: the opponent answers one cell of a pair with the
 * other. Normal play only. It shows that the side can't win, and says nothing of the score.
 *
 * Finding pairs is NP-complete in general. Here overlapping needs along one row are grouped to
 * share a pair, and bipartite matching then gives each group two cells. That misses some pairings.
 */
#ifndef SOLVER_MNK_PAIRING_H
#define SOLVER_MNK_PAIRING_H

#include "solver/mnk/needs.h"

typedef struct {
    lines_word groups[MNK_CELLS / 2]; /* the cells common to each group's needs */
    uint8_t owners[MNK_CELLS];        /* the group that has each taken cell */
    lines_word taken, visited;
} pairing_matching;

/* Gives a group one more cell, if need be by moving other groups off theirs. */
static bool pairing_augment(pairing_matching *m, int group)
{
    lines_word untaken = m->groups[group] & ~m->taken;
    if (untaken != 0) {
        m->taken |= word_lowest(untaken);
        m->owners[bits_lowest(untaken)] = (uint8_t)group;
        return true;
    }
    lines_word tries = m->groups[group] & ~m->visited;
    m->visited |= tries;
    for (; tries != 0; tries &= tries - 1) {
        int cell = bits_lowest(tries);
        if (m->owners[cell] != group && pairing_augment(m, m->owners[cell])) {
            m->owners[cell] = (uint8_t)group;
            return true;
        }
    }
    return false;
}

/* Groups the needs, which have two cells or more. Returns how many groups, or -1 for too many. */
static inline int pairing_group(pairing_matching *m, const mnk_needs *needs, int most)
{
    int count = 0;
    for (int i = 0; i < needs->count; i++) {
        int group = count - 1;
        while (group >= 0 && word_is_single(m->groups[group] & needs->at[i])) {
            group--;
        }
        if (group >= 0) {
            m->groups[group] &= needs->at[i];
        } else if (count < most) {
            m->groups[count++] = needs->at[i];
        } else {
            return -1;
        }
    }
    return count;
}

/* Whether it finds a pairing within the `live` cells, and if so, the cells that it uses. */
static inline bool pairing_find(const mnk_needs *needs, lines_word live, lines_word *used)
{
    pairing_matching m;
    m.taken = 0;
    int count = pairing_group(&m, needs, bits_count(live) / 2);
    for (int i = 0; i < 2 * count; i++) {
        m.visited = 0;
        if (!pairing_augment(&m, i / 2)) {
            return false;
        }
    }
    *used = m.taken;
    return count >= 0;
}

#endif
