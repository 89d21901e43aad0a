/* The m,n,k search's keys in the transposition table: two sets of cells, whole. */
#ifndef SOLVER_GAMES_MNK_KEY_H
#define SOLVER_GAMES_MNK_KEY_H

#include "board/mnk/bitboard.h"
#include "solver/games/mnk/instances.h"

/* Images are slow to make, and seldom meet once there are more stones than this. */
enum { MNK_SYMMETRIC_STONES = 8 };

static inline bool mnk_merges_images(const fast_worker *worker, int stones)
{
    return mnk_uses(worker, MNK_SYMMETRY) &&
           (stones <= MNK_SYMMETRIC_STONES || worker->tuning->eager);
}

/* Replaces two sets of cells by the least of their images. Keeps the score. */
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
