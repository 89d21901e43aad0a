/*
 * The dense index of Othello. The four centre squares are never empty, so a position in layer n is
 *
 *   a pattern     which n of the other squares hold a disc, as bits in board order
 *   a colouring   n + 4 bits, one for each disc in board order; 1 is the mover's
 *
 * and its entry is (the pattern's rank) * 2^(n + 4) + the colouring. The rules treat the two sides
 * alike, so one entry serves for Black to move and for its negative with White to move.
 */
#ifndef SOLVER_GAMES_OTHELLO_INDEX_H
#define SOLVER_GAMES_OTHELLO_INDEX_H

#include "board/bits/colex.h"
#include "board/othello/bitboard.h"
#include "solver/retrograde/kernel.h"

enum { DISCS_AT_START = 4 };

typedef struct {
    const othello_tables *board;
    othello_set centre, outer;
    colex_table colex;
} discs_index;

CPU_DECLARE(index_kernel, discs_index_kernel);
CPU_DECLARE(retrograde_kernel, discs_kernel);

/* The first entry with this pattern. */
static inline uint64_t discs_first_entry(const discs_index *index, othello_set occupied)
{
    return colex_rank(&index->colex, colex_squeeze(occupied, index->outer), 0)
           << bits_count(occupied);
}

static inline othello_set discs_occupied(const discs_index *index, int layer, uint64_t entry)
{
    uint64_t pattern = colex_unrank(&index->colex, entry >> (layer + DISCS_AT_START),
                                    bits_count(index->outer), layer);
    return index->centre | colex_spread(pattern, index->outer);
}

static inline othello_discs discs_coloured(othello_set occupied, uint64_t entry)
{
    othello_set mover = colex_spread(entry, occupied);
    return (othello_discs){mover, occupied ^ mover};
}

#endif
