/*
 * Pairing strategies. If disjoint pairs of empty cells can be chosen so that each of a side's needs
 * holds a pair, that side never makes a line: the opponent answers one cell of a pair with the
 * other. That bounds the side's score by 0, and says nothing more of it. Misère has a rule of its
 * own that uses the same pairs: see misere.h.
 *
 * Overlapping needs along one row are grouped to share a pair, and bipartite matching then gives
 * each group two cells. That misses pairings which group the needs in another way. The cells that
 * the matching lacks, its shortfall, also measure how far a defender is from safety, and do so far
 * better than the needs' weight.
 */
#ifndef SOLVER_GAMES_MNK_PAIRING_H
#define SOLVER_GAMES_MNK_PAIRING_H

#include <string.h>

#include "solver/games/mnk/open_lines.h"

/* How many of a defender's moves pairing_guide examines. */
enum { PAIRING_GUIDED_MOVES = 16 };

typedef struct {
    int shortfall;   /* 0 if there is a pairing */
    lines_word used; /* the cells of its pairs */
    int groups;
} pairing_result;

typedef struct {
    lines_word groups[MNK_MAX_LINES]; /* the cells common to each group's needs */
    uint16_t owners[MNK_CELLS];       /* the group that has each used cell */
    lines_word used, visited;
} pairing_matching;

/* Gives a group one more cell, if need be by moving other groups off theirs. */
static bool pairing_augment(pairing_matching *m, int group)
{
    lines_word unused = m->groups[group] & ~m->used;
    if (unused != 0) {
        m->used |= word_lowest(unused);
        m->owners[bits_lowest(unused)] = (uint16_t)group;
        return true;
    }
    lines_word tries = m->groups[group] & ~m->visited;
    m->visited |= tries;
    for (; tries != 0; tries &= tries - 1) {
        int cell = bits_lowest(tries);
        if (m->owners[cell] != group && pairing_augment(m, m->owners[cell])) {
            m->owners[cell] = (uint16_t)group;
            return true;
        }
    }
    return false;
}

/* Groups the needs that have no blocked cell, and returns how many groups there are. */
static inline int pairing_group(pairing_matching *m, const mnk_needs *needs, lines_word blocked)
{
    int count = 0;
    int first = 0;
    for (int direction = 0; direction < 4; direction++) {
        int oldest = count;
        lines_word grouped = 0;
        for (int i = first; i < needs->ends[direction]; i++) {
            lines_word need = needs->at[i];
            if ((need & blocked) != 0) {
                continue;
            }
            int group = word_has_several(need & grouped) ? count - 1 : -1;
            while (group >= oldest && !word_has_several(m->groups[group] & need)) {
                group--;
            }
            if (group >= oldest) {
                m->groups[group] &= need;
            } else {
                m->groups[count++] = need;
                grouped |= need;
            }
        }
        first = needs->ends[direction];
    }
    return count;
}

/* Tries to pair the needs that have no blocked cell. */
static pairing_result pairing_find(const mnk_needs *needs, lines_word blocked)
{
    pairing_matching m;
    int count = pairing_group(&m, needs, blocked);
    int shortfall = 0;
    /* The cells that a failed attempt visited can never be freed, so no later one tries them. */
    lines_word stuck = 0;
    m.used = 0;
    for (int i = 0; i < 2 * count; i++) {
        m.visited = stuck;
        if (!pairing_augment(&m, i / 2)) {
            shortfall++;
            stuck = m.visited;
        }
    }
    return (pairing_result){shortfall, m.used, count};
}

/*
 * The cells of a pairing that pairing_find has found, with as few as can be of those to spare. A
 * matching never frees a cell once it is used, so it is made as large as it can be without them.
 */
static lines_word pairing_sparing(const mnk_needs *needs, lines_word blocked, lines_word spared)
{
    pairing_matching m;
    int count = pairing_group(&m, needs, blocked);
    lines_word whole[MNK_MAX_LINES];
    uint16_t waiting[2 * MNK_MAX_LINES];
    int waiting_count = 0;
    lines_word stuck = 0;
    m.used = 0;
    memcpy(whole, m.groups, count * sizeof *whole);
    for (int i = 0; i < 2 * count; i++) {
        m.groups[i / 2] &= ~spared;
        m.visited = stuck;
        if (!pairing_augment(&m, i / 2)) {
            waiting[waiting_count++] = (uint16_t)(i / 2);
            stuck = m.visited;
        }
    }
    memcpy(m.groups, whole, count * sizeof *whole);
    for (int i = 0; i < waiting_count; i++) {
        m.visited = 0;
        pairing_augment(&m, waiting[i]);
    }
    return m.used;
}

typedef struct {
    lines_word move; /* 0 if none was found */
    lines_word used;
} pairing_defence;

/*
 * Looks among the heaviest of a defender's moves for one that leaves a pairing. Failing that, it
 * adds `weight` to theirs for each cell by which their shortfall is within `reach`, so that the
 * nearest are tried first. It stops at a move that is out of reach.
 */
static inline pairing_defence pairing_guide(const mnk_needs *needs, mnk_open_lines *open_lines,
                                            lines_word moves, int reach, int weight)
{
    for (int tried = 0; moves != 0 && tried < PAIRING_GUIDED_MOVES; tried++) {
        int cell = open_lines_heaviest(open_lines, moves);
        pairing_result pairing = pairing_find(needs, word_bit(cell));
        if (pairing.shortfall == 0) {
            return (pairing_defence){word_bit(cell), pairing.used};
        }
        if (pairing.shortfall > reach) {
            break;
        }
        open_lines->cells[cell].weight += (reach + 1 - pairing.shortfall) * weight;
        moves &= ~word_bit(cell);
    }
    return (pairing_defence){0, 0};
}

#endif
