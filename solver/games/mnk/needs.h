/*
 * A position as the search sees it: for each side, what each of its open lines still needs. A need
 * is the set of a line's empty cells, and a side makes a line by taking all of any one need.
 *
 * A stone that is in both sides' words is neutral: it blocks every line and belongs to none.
 */
#ifndef SOLVER_GAMES_MNK_NEEDS_H
#define SOLVER_GAMES_MNK_NEEDS_H

#include "board/mnk/bitboard.h"

enum { MNK_CELLS = LINES_WORD_BITS < MNK_MAX_CELLS ? LINES_WORD_BITS : MNK_MAX_CELLS };
enum { MNK_MAX_LINES = 4 * MNK_CELLS };

/* More cells than any side has moves. */
enum { NEED_NONE = MNK_MAX_CELLS };

typedef struct {
    int count;
    int least;                    /* the size of the smallest, or NEED_NONE */
    lines_word lines;             /* every cell of their lines, empty or not */
    lines_word winning;           /* the needs of one cell */
    lines_word at[MNK_MAX_LINES]; /* row after row, and in order along each */
} mnk_needs;

/* The board's geometry, with the line that begins at bit 0 in each direction. */
typedef struct {
    const mnk_geometry *geometry;
    lines_word first[4];
    lines_word onward[4][MNK_CELLS]; /* from each cell on which a line begins, those of its row */
} mnk_lines;

static inline bool word_has_several(lines_word cells)
{
    return (cells & (cells - 1)) != 0;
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
        for (int cell = g->cells - 1; cell >= 0; cell--) {
            int next = cell + g->directions[i].step;
            if ((g->directions[i].starts & word_bit(cell)) != 0) {
                lines->onward[i][cell] =
                    word_bit(cell) | (next < g->cells ? lines->onward[i][next] : 0);
            }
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
    for (int i = 0; i < 4; i++) {
        lines_word starts = needs_starts(g->directions[i], g->shape.k, stones, blocked);
        for (lines_word row = 0; starts != 0;) {
            int start = bits_lowest((starts & row) != 0 ? starts & row : starts);
            starts ^= word_bit(start);
            row = lines->onward[i][start];
            lines_word line = lines->first[i] << start;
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

#endif
