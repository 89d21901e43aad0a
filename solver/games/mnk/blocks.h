/*
 * A first guess at a defender's best blocks, cheap enough to make for every cell. It only chooses
 * which of them are looked at more closely.
 */
#ifndef SOLVER_GAMES_MNK_BLOCKS_H
#define SOLVER_GAMES_MNK_BLOCKS_H

#include <math.h>

#include "solver/games/mnk/open_lines.h"
#include "solver/games/mnk/pairing.h"

/* A merit is roughly what a move takes off the logarithm of the proof's size, in thousandths. */
enum {
    BLOCK_TENSION = 3,     /* for each unit of that: see blocks_weigh */
    BLOCK_NEED = 50,       /* for each need that the move takes away */
    BLOCK_FORCING = 900,   /* more, if that has two cells and so gives Maker a forcing move */
    BLOCK_SHORTFALL = 330, /* for each cell by which a pairing may come nearer */
};

/* A cell is on four rows, and each may be relieved of two cells. */
enum { BLOCK_RELIEFS = 8 };

/* By how much each move may lessen a shortfall: at[n] has those that may take off more than n. */
typedef struct {
    lines_word at[BLOCK_RELIEFS];
} block_reliefs;

/* A move relieves each stuck run that it touches of two cells, but may take a stuck cell itself. */
static inline block_reliefs blocks_relieve(const mnk_pairing *pairing)
{
    lines_word touch[5] = {0}; /* the cells that touch more than so many */
    for (int i = 0; i < pairing->count; i++) {
        const pairing_run *run = &pairing->runs[i];
        lines_word span = run->span & -(lines_word)(pairing_demand(run->cells, pairing->stuck) > 1);
        touch[3] |= touch[2] & span;
        touch[2] |= touch[1] & span;
        touch[1] |= touch[0] & span;
        touch[0] |= span;
    }
    block_reliefs reliefs;
    for (int n = 0; n < 4; n++) {
        reliefs.at[2 * n] = touch[n];
        reliefs.at[2 * n + 1] = (touch[n] & ~pairing->stuck) | touch[n + 1];
    }
    return reliefs;
}

static inline int blocks_relief(const block_reliefs *reliefs, int cell)
{
    int relief = 0;
    for (int n = 0; n < BLOCK_RELIEFS; n++) {
        relief += (int)(reliefs->at[n] >> cell & 1);
    }
    return relief;
}

/* The moves that may relieve the whole of this shortfall. */
static inline lines_word blocks_enough(const block_reliefs *reliefs, int shortfall)
{
    if (shortfall == 0) {
        return ~(lines_word)0;
    }
    return shortfall <= BLOCK_RELIEFS ? reliefs->at[shortfall - 1] : 0;
}

/* Looks for a move that leaves a pairing, from those that may relieve the most down. */
static inline bool blocks_pair(mnk_pairing *after, const mnk_pairing *before,
                               const block_reliefs *reliefs, lines_word moves)
{
    for (int n = BLOCK_RELIEFS - 1; n >= 0 && n >= before->shortfall - 1; n--) {
        for (lines_word rest = reliefs->at[n] & moves; rest != 0; rest &= rest - 1) {
            pairing_after(after, before, word_lowest(rest));
            if (after->shortfall == 0) {
                return true;
            }
        }
        moves &= ~reliefs->at[n];
    }
    return false;
}

/*
 * Makes each cell's weight the merit of blocking it. Maker is dangerous where heavy needs cross, so
 * the tension is the root of the sum of the cells' squared weights.
 */
static inline void blocks_weigh(const mnk_needs *needs, const block_reliefs *reliefs,
                                mnk_open_lines *open_lines)
{
    int merits[MNK_MAX_LINES];
    int64_t squares = 0;
    for (int i = 0; i < needs->count; i++) {
        int crossing = 0;
        for (lines_word rest = needs->at[i]; rest != 0; rest &= rest - 1) {
            crossing += open_lines->cells[bits_lowest(rest)].weight;
        }
        merits[i] = crossing * (NEED_UNIT >> bits_count(needs->at[i]));
        squares += merits[i];
    }
    int64_t scale = (BLOCK_TENSION << 16) / (1 + (int)sqrt((double)squares));
    for (lines_word rest = open_lines->live; rest != 0; rest &= rest - 1) {
        int cell = bits_lowest(rest);
        open_lines->cells[cell].weight = blocks_relief(reliefs, cell) * BLOCK_SHORTFALL;
    }
    for (int i = 0; i < needs->count; i++) {
        int merit = (int)(merits[i] * scale >> 16) + BLOCK_NEED +
                    (bits_count(needs->at[i]) == 2 ? BLOCK_FORCING : 0);
        for (lines_word rest = needs->at[i]; rest != 0; rest &= rest - 1) {
            open_lines->cells[bits_lowest(rest)].weight += merit;
        }
    }
}

#endif
