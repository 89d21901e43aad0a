/*
 * The order in which the prover tries Breaker's moves. Most of them hold, so the one to try first
 * is the one with the smallest proof, and proofs differ a hundredfold. It never affects a verdict's
 * truth.
 *
 * A merit is roughly what a move takes off the logarithm of the proof's size, in thousandths. The
 * weights were tuned on positions from the prover's own trees.
 */
#ifndef SOLVER_GAMES_MNK_BLOCKS_H
#define SOLVER_GAMES_MNK_BLOCKS_H

#include <math.h>

#include "solver/games/mnk/pairing.h"

enum {
    BLOCK_TENSION = 3,     /* for each unit of that: see blocks_weigh */
    BLOCK_NEED = 50,       /* for each need that the move takes away */
    BLOCK_FORCING = 900,   /* more, if that has two cells and so gives Maker a forcing move */
    BLOCK_SHORTFALL = 330, /* for each cell by which a pairing comes nearer */
    BLOCK_GROUP = 170,     /* and each pair that it no longer wants */
    BLOCKS_MATCHED = 16,   /* the moves for which those last two are found */
};

/*
 * Makes each cell's weight the merit of blocking it. Maker is dangerous where heavy needs cross, so
 * the tension is the root of the sum of the cells' squared weights.
 */
static inline void blocks_weigh(const mnk_needs *needs, mnk_open_lines *open_lines)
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
        open_lines->cells[bits_lowest(rest)].weight = 0;
    }
    for (int i = 0; i < needs->count; i++) {
        int merit = (int)(merits[i] * scale >> 16) + BLOCK_NEED +
                    (bits_count(needs->at[i]) == 2 ? BLOCK_FORCING : 0);
        for (lines_word rest = needs->at[i]; rest != 0; rest &= rest - 1) {
            open_lines->cells[bits_lowest(rest)].weight += merit;
        }
    }
}

/*
 * Looks among the likeliest moves for one that leaves a pairing, and gives it. Failing that it
 * gives 0, and raises those moves' weights by how near to a pairing they come.
 */
static inline lines_word blocks_match(const mnk_needs *needs, mnk_open_lines *open_lines,
                                      lines_word moves)
{
    for (int tried = 0; moves != 0 && tried < BLOCKS_MATCHED; tried++) {
        int cell = open_lines_heaviest(open_lines, moves);
        pairing_result pairing = pairing_find(needs, word_bit(cell));
        if (pairing.shortfall == 0) {
            return word_bit(cell);
        }
        open_lines->cells[cell].weight += BLOCK_SHORTFALL * (2 * needs->count - pairing.shortfall) +
                                          BLOCK_GROUP * (needs->count - pairing.groups);
        moves &= ~word_bit(cell);
    }
    return 0;
}

#endif
