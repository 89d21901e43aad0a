/*
 * The chess mailbox: the array as engines tune it. The squares lie inside a border, two rows deep
 * for the knights, which ends every walk without a test for the edge.
 *
 *      #  #  #  #  #  #  #  #  #  #      A cell holds its piece's colour, and that piece's slot in
 *      #  #  #  #  #  #  #  #  #  #      its side's list. The list gives the cell back. Each kind
 *      # 21 22 23 24 25 26 27 28  #      has its own run of slots, ended by a 0. So a slot tells
 * the .  .  .  .  .  .  .  .  .  .      kind, and no loop over the pieces has to ask what each one
 *      # 91 92 93 94 95 96 97 98  #      is. The border has both colours.
 *
 * This file keeps the position; mailbox.hot.c generates the moves.
 */
#ifndef BOARD_CHESS_MAILBOX_H
#define BOARD_CHESS_MAILBOX_H

#include <stdalign.h>

#include "board/chess/setup.h"

enum { CHESS_ROW = 10, CHESS_CELLS = 12 * CHESS_ROW, CHESS_KIND_SLOTS = 11 };
enum { CHESS_KING_SLOT = (CHESS_KING - CHESS_PAWN) * CHESS_KIND_SLOTS };
enum { CHESS_SLOT_BITS = 0x3f, CHESS_WHITE_BIT = 0x40, CHESS_BORDER = 0xc0 };

typedef struct {
    alignas(BOARD_ALIGNMENT) uint8_t cells[CHESS_CELLS];
    uint8_t lists[2][CHESS_KING_SLOT + 1];
    uint8_t counts[2][CHESS_KING]; /* of each kind, from the pawn */
    uint8_t side, castling, en_passant;
    int32_t halfmove_clock, move_number;
} chess_mailbox;

typedef struct {
    uint8_t cell_of[CHESS_SQUARES + 1], square_of[CHESS_CELLS];
    uint16_t staying[CHESS_CELLS];      /* the move from a cell to itself */
    uint8_t rights_kept[CHESS_SQUARES]; /* by a move from or to this square */
    /* Between two cells: a bit for each kind but the pawn that joins them, and a slider's step. */
    uint8_t kinds[CHESS_CELLS][CHESS_CELLS];
    int8_t steps[CHESS_CELLS][CHESS_CELLS];
} chess_mailbox_tables;

CPU_DECLARE(board_ops, chess_mailbox_ops);
CPU_DECLARE(board_ops, unsorted_chess_mailbox);

static inline int chess_first_slot(int kind)
{
    return (kind - CHESS_PAWN) * CHESS_KIND_SLOTS;
}

static inline int chess_mailbox_kind(unsigned content)
{
    return (int)((content & CHESS_SLOT_BITS) / CHESS_KIND_SLOTS) + CHESS_PAWN;
}

static inline int chess_mailbox_forward(int side)
{
    return side == SIDE_FIRST ? -CHESS_ROW : CHESS_ROW;
}

/* The piece on a cell, as chess_setup has it. */
static inline int chess_mailbox_get(const chess_mailbox *p, int cell)
{
    unsigned content = p->cells[cell];
    return (content != 0) * chess_piece((int)(content >> 7), chess_mailbox_kind(content));
}

static inline void chess_mailbox_add(chess_mailbox *p, int side, int kind, int cell)
{
    int slot = chess_first_slot(kind) + p->counts[side][kind - CHESS_PAWN]++;
    p->lists[side][slot] = (uint8_t)cell;
    p->cells[cell] = (uint8_t)(CHESS_WHITE_BIT << side | slot);
}

/* The last piece of the same kind takes over its slot. */
static inline void chess_mailbox_remove(chess_mailbox *p, int side, int cell)
{
    uint8_t content = p->cells[cell];
    int kind = chess_mailbox_kind(content);
    uint8_t *last = &p->lists[side][chess_first_slot(kind) + --p->counts[side][kind - CHESS_PAWN]];
    p->lists[side][content & CHESS_SLOT_BITS] = *last;
    p->cells[*last] = content;
    p->cells[cell] = *last = 0;
}

static inline void chess_mailbox_shift(chess_mailbox *p, int side, int from, int to)
{
    uint8_t content = p->cells[from];
    p->lists[side][content & CHESS_SLOT_BITS] = (uint8_t)to;
    p->cells[from] = 0;
    p->cells[to] = content;
}

static inline void chess_mailbox_play(const chess_mailbox_tables *t, chess_mailbox *p,
                                      board_move move)
{
    int side = p->side;
    int from = t->cell_of[chess_from(move)], to = t->cell_of[chess_to(move)];
    int slot = p->cells[from] & CHESS_SLOT_BITS;
    int passed = CHESS_NO_SQUARE;
    p->halfmove_clock++;
    if (p->cells[to] != 0) {
        chess_mailbox_remove(p, !side, to);
        p->halfmove_clock = 0;
    }
    chess_mailbox_shift(p, side, from, to);
    if (slot < CHESS_KIND_SLOTS) {
        p->halfmove_clock = 0;
        if (chess_to(move) == p->en_passant) {
            chess_mailbox_remove(p, !side, to - chess_mailbox_forward(side));
        } else if (chess_promotion(move) != CHESS_EMPTY) {
            chess_mailbox_remove(p, side, to);
            chess_mailbox_add(p, side, chess_promotion(move), to);
        }
        int middle = (chess_from(move) + chess_to(move)) / 2;
        passed = (chess_from(move) ^ chess_to(move)) == 2 * CHESS_SIZE ? middle : passed;
    } else if (slot == CHESS_KING_SLOT && (to == from + 2 || to == from - 2)) {
        int corner = chess_rook_home(side, to > from ? CHESS_KINGSIDE : CHESS_QUEENSIDE);
        chess_mailbox_shift(p, side, t->cell_of[corner], (from + to) / 2);
    }
    p->castling &= t->rights_kept[chess_from(move)] & t->rights_kept[chess_to(move)];
    p->en_passant = (uint8_t)passed;
    p->move_number += side;
    p->side = !side;
}

static inline bool chess_mailbox_has_pawn(const chess_mailbox *p, int side, int cell)
{
    return (unsigned)(p->cells[cell] - (CHESS_WHITE_BIT << side)) < CHESS_KIND_SLOTS;
}

/* The first cell after this one that is not empty. */
static inline int chess_mailbox_walk(const chess_mailbox *p, int cell, int step)
{
    do {
        cell += step;
    } while (p->cells[cell] == 0);
    return cell;
}

/* What bears on a king. */
typedef struct {
    int checkers, checker; /* how many, and the cell of one */
    uint64_t pinned;       /* a bit for each slot */
    int behind[2];         /* the cells that the king's own body hides from a checker, or 0 */
} chess_mailbox_threats;

static inline chess_mailbox_threats chess_mailbox_find_threats(const chess_mailbox_tables *t,
                                                               const chess_mailbox *p, int side)
{
    chess_mailbox_threats threats = {0};
    int king = p->lists[side][CHESS_KING_SLOT];
    for (int aside = -1; aside <= 1; aside += 2) {
        if (chess_mailbox_has_pawn(p, !side, king + chess_mailbox_forward(side) + aside)) {
            threats.checkers++;
            threats.checker = king + chess_mailbox_forward(side) + aside;
        }
    }
#pragma GCC unroll 4
    for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
        for (const uint8_t *piece = &p->lists[!side][chess_first_slot(kind)]; *piece != 0;
             piece++) {
            int cell = *piece;
            if (__builtin_expect((t->kinds[king][*piece] & 1 << kind) == 0, 1)) {
                continue;
            }
            int step = (int)t->steps[king][cell];
            int seen = kind == CHESS_KNIGHT ? cell : chess_mailbox_walk(p, king, step);
            if (seen == cell) {
                threats.behind[threats.checkers++ & 1] = king - step;
                threats.checker = cell;
            } else if ((p->cells[seen] & CHESS_WHITE_BIT << side) != 0 &&
                       chess_mailbox_walk(p, seen, step) == cell) {
                threats.pinned |= (uint64_t)1 << (p->cells[seen] & CHESS_SLOT_BITS);
            }
        }
    }
    return threats;
}

#endif
