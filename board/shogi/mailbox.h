/*
 * The shogi mailbox: the array as engines tune it. One column of border serves both edges, and two
 * rows above and below stop the knights.
 *
 *      #  #  #  #  #  #  #  #  #  #      A cell holds its piece's kind and a bit for its colour;
 *      #  #  #  #  #  #  #  #  #  #      the border has both bits. Each side lists the cells of its
 *      # 21 22 23 24 25 26 27 28 29      pieces in groups that move alike, so no loop over the
 *      # 31 32 33 34 35 36 37 38 39      pieces has to ask what each one is. The files that hold a
 *      .  .  .  .  .  .  .  .  .  .      pawn are kept up to date, for the drops.
 *
 * This file keeps the position; mailbox_moves.hot.c generates the moves.
 */
#ifndef BOARD_SHOGI_MAILBOX_H
#define BOARD_SHOGI_MAILBOX_H

#include <stdalign.h>

#include "board/shogi/setup.h"

enum { SHOGI_ROW = 10, SHOGI_CELLS = 13 * SHOGI_ROW + 1, SHOGI_SLOTS = 73 };
enum { SHOGI_KIND_BITS = 0x0f, SHOGI_BLACK_BIT = 0x10, SHOGI_BORDER = 0x30 };

typedef struct {
    alignas(BOARD_ALIGNMENT) uint8_t cells[SHOGI_CELLS];
    uint8_t slots[SHOGI_CELLS]; /* where each cell's piece is in its side's list */
    uint8_t lists[2][SHOGI_SLOTS];
    uint8_t counts[2][SHOGI_WHITE]; /* of each group */
    uint8_t hands[2][SHOGI_KING];
    uint8_t side;
    uint16_t pawn_files[2]; /* a bit for each column of cells */
    int32_t move_number;
} shogi_mailbox;

CPU_DECLARE(board_ops, shogi_mailbox_ops);
CPU_DECLARE(board_ops, unsorted_shogi_mailbox);

static inline int shogi_cell_of(unsigned square)
{
    return (int)(2 * SHOGI_ROW + 1 + square + square / SHOGI_SIZE);
}

/* A group is named by a kind. All that move as golds are one. */
static inline int shogi_group(int kind)
{
    return kind > SHOGI_KING && kind < SHOGI_HORSE ? SHOGI_GOLD : kind;
}

/* Each group has room for all such pieces in a set. */
static inline int shogi_first_slot(int group)
{
    static const uint8_t firsts[SHOGI_WHITE] = {
        [SHOGI_PAWN] = 0,    [SHOGI_LANCE] = 18,  [SHOGI_KNIGHT] = 22, [SHOGI_SILVER] = 26,
        [SHOGI_BISHOP] = 30, [SHOGI_ROOK] = 32,   [SHOGI_GOLD] = 34,   [SHOGI_KING] = 68,
        [SHOGI_HORSE] = 69,  [SHOGI_DRAGON] = 71,
    };
    return firsts[group];
}

/* The piece on a cell, as shogi_setup has it. */
static inline int shogi_mailbox_get(const shogi_mailbox *p, int cell)
{
    return (p->cells[cell] & SHOGI_KIND_BITS) | (p->cells[cell] >> 1 & SHOGI_WHITE);
}

static inline void shogi_mailbox_add(shogi_mailbox *p, int side, int kind, unsigned cell)
{
    int slot = shogi_first_slot(shogi_group(kind)) + p->counts[side][shogi_group(kind)]++;
    p->lists[side][slot] = (uint8_t)cell;
    p->slots[cell] = (uint8_t)slot;
    p->cells[cell] = (uint8_t)(SHOGI_BLACK_BIT << side | kind);
    p->pawn_files[side] ^= (uint16_t)((kind == SHOGI_PAWN) << cell % SHOGI_ROW);
}

/* The last piece of the same group takes over its slot. Returns its kind. */
static inline int shogi_mailbox_remove(shogi_mailbox *p, int side, unsigned cell)
{
    int kind = p->cells[cell] & SHOGI_KIND_BITS, group = shogi_group(kind);
    uint8_t last = p->lists[side][shogi_first_slot(group) + --p->counts[side][group]];
    p->lists[side][p->slots[cell]] = last;
    p->slots[last] = p->slots[cell];
    p->cells[cell] = 0;
    p->pawn_files[side] ^= (uint16_t)((kind == SHOGI_PAWN) << cell % SHOGI_ROW);
    return kind;
}

static inline void shogi_mailbox_play(shogi_mailbox *p, board_move move)
{
    int side = p->side, to = shogi_cell_of(shogi_to(move));
    p->side = !side;
    p->move_number++;
    if (shogi_is_drop(move)) {
        p->hands[side][shogi_dropped_kind(move)]--;
        shogi_mailbox_add(p, side, shogi_dropped_kind(move), to);
        return;
    }
    int from = shogi_cell_of(shogi_from(move));
    if (p->cells[to] != 0) {
        p->hands[side][shogi_kind_in_hand(shogi_mailbox_remove(p, !side, to))]++;
    }
    if (shogi_promotes(move)) {
        shogi_mailbox_add(p, side, shogi_mailbox_remove(p, side, from) + SHOGI_PROMOTED, to);
        return;
    }
    p->lists[side][p->slots[from]] = (uint8_t)to;
    p->slots[to] = p->slots[from];
    p->cells[to] = p->cells[from];
    p->cells[from] = 0;
}

#endif
