/*
 * The m,n,k board as one word for each side. Bit row * W + column is that cell; on 4x3:
 *
 *         a  b  c  d
 *     1   0  1  2  3
 *     2   4  5  6  7
 *     3   8  9 10 11
 *
 * A step along a line adds 1, W, W + 1 or W - 1 to the bit, so shifting and ANDing finds all the
 * lines in one direction at once. A run that wraps round an edge is no line: for each direction a
 * mask holds the cells on which a real one can begin.
 *
 * A position is a lines_bitboard, which can get, set and clear a mark.
 */
#ifndef BOARD_MNK_BITBOARD_H
#define BOARD_MNK_BITBOARD_H

#include <assert.h>

#include "board/lines/word.h"
#include "board/mnk/mnk.h"

typedef struct {
    int step;
    lines_word starts;
} mnk_direction;

typedef struct {
    board_shape shape;
    lines_word all;
    mnk_direction directions[4];
    int direction_count; /* those in which a line fits */
    int cells;
    int symmetries;
    uint8_t images[MNK_MAX_SYMMETRIES][MNK_MAX_CELLS];
} mnk_geometry;

static inline void mnk_add_direction(mnk_geometry *g, int right, int down)
{
    const board_shape *shape = &g->shape;
    mnk_direction direction = {down * shape->width + right, 0};
    for (int cell = 0; cell < g->cells; cell++) {
        int last_column = cell % shape->width + right * (shape->k - 1);
        int last_row = cell / shape->width + down * (shape->k - 1);
        if (last_column >= 0 && last_column < shape->width && last_row < shape->height) {
            direction.starts |= word_bit(cell);
        }
    }
    if (direction.starts != 0) {
        g->directions[g->direction_count++] = direction;
    }
}

static inline void mnk_prepare(mnk_geometry *g, const board_shape *shape)
{
    *g = (mnk_geometry){.shape = *shape,
                        .cells = lines_cells(shape),
                        .all = (lines_word)bits_below(lines_cells(shape)),
                        .symmetries = mnk_symmetries(shape)};
    mnk_add_direction(g, 1, 0);
    mnk_add_direction(g, 0, 1);
    mnk_add_direction(g, 1, 1);
    mnk_add_direction(g, -1, 1);
    for (int symmetry = 0; symmetry < g->symmetries; symmetry++) {
        for (int cell = 0; cell < g->cells; cell++) {
            g->images[symmetry][cell] = (uint8_t)mnk_transform_move(shape, cell, symmetry);
        }
    }
}

static inline bool mnk_has_line(const mnk_geometry *g, lines_word stones)
{
    lines_word lines = 0;
    for (int i = 0; i < g->direction_count; i++) {
        lines |= word_runs(stones, g->directions[i].step, g->shape.k) & g->directions[i].starts;
    }
    return lines != 0;
}

static inline lines_word mnk_empty(const mnk_geometry *g, const lines_bitboard *p)
{
    return g->all & ~bitboard_occupied(p);
}

static inline board_verdict mnk_judge(const mnk_geometry *g, const lines_bitboard *p)
{
    if (mnk_has_line(g, p->side[!bitboard_to_move(p)])) {
        return g->shape.variant == LINES_MISERE ? VERDICT_WON : VERDICT_LOST;
    }
    return p->stones == g->cells ? VERDICT_DRAWN : VERDICT_PLAYING;
}

static inline lines_word mnk_legal(const mnk_geometry *g, const lines_bitboard *p)
{
    return mnk_judge(g, p) == VERDICT_PLAYING ? mnk_empty(g, p) : 0;
}

static inline void mnk_play(lines_bitboard *p, board_move cell)
{
    assert(bitboard_get(p, cell) == MARK_EMPTY);
    bitboard_set(p, cell, bitboard_to_move(p));
}

static inline lines_word mnk_image(const mnk_geometry *g, lines_word stones, int symmetry)
{
    lines_word image = 0;
    for (; stones != 0; stones &= stones - 1) {
        image |= word_bit(g->images[symmetry][bits_lowest(stones)]);
    }
    return image;
}

/* first | second << cells: 18 bits for tic-tac-toe. */
static inline board_key mnk_key(const mnk_geometry *g, const lines_bitboard *p)
{
    return key_join(p->side[SIDE_FIRST], p->side[SIDE_SECOND], g->cells);
}

#endif
