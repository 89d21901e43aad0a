/*
 * The shogi bitboard: 81 bits in two 64-bit words, in SFEN's order.
 *
 *      9  8  7  6  5  4  3  2  1
 *   a  0  1  2  3  4  5  6  7  8     With 14 kinds of piece, a set for each would make a position
 *   b  9 10 11 12 13 14 15 16 17     slow to copy. There are four sets: the mover's pieces, the
 *      .  .  .  .  .  .  .  .  .     opponent's, and either side's pawns and sliding pieces. An
 *   h 63|64 65 66 67 68 69 70 71     array gives the piece on a square, and the piece and square
 *   i 72 73 74 75 76 77 78 79 80     index the tables. The bar is where the second word starts.
 *
 * This file has what needs no sliding attacks. bitboard_moves.h generates the moves, once for each
 * way of finding those: rays, rotated and pext.
 */
#ifndef BOARD_SHOGI_BITBOARD_H
#define BOARD_SHOGI_BITBOARD_H

#include <assert.h>

#include "board/shogi/setup.h"

typedef uint128 shogi_set;

typedef struct {
    shogi_set mine, theirs;
    shogi_set pawns, sliders; /* pawns are unpromoted; a horse and a dragon slide */
    shogi_setup setup;
    uint8_t kings[2]; /* of each side, or SHOGI_NO_SQUARE */
} shogi_position;

/* A piece on a square of the empty board. */
typedef struct {
    shogi_set steps, slides;
    shogi_set promotions; /* the squares on which a move from here may promote */
    shogi_set standing;   /* those on which it may stay as it is: the same from any square */
} shogi_reach;

/* The tables that a king's square indexes are empty at SHOGI_NO_SQUARE. */
typedef struct {
    shogi_set all, file_9;
    shogi_set zone[2];
    shogi_set bit[SHOGI_SQUARES + 1];
    shogi_set in_line[SHOGI_SQUARES + 1];  /* where a slider may attack this square from */
    shogi_set adjacent[SHOGI_SQUARES + 1]; /* likewise any other piece: a step or a jump away */
    shogi_set nearby[SHOGI_SQUARES + 1];   /* likewise for the squares around this one */
    shogi_reach reach[SHOGI_PIECES][SHOGI_SQUARES];
    shogi_set between[SHOGI_SQUARES][SHOGI_SQUARES], through[SHOGI_SQUARES][SHOGI_SQUARES];
} shogi_tables;

void shogi_prepare(shogi_tables *t);
void shogi_load(const shogi_tables *t, shogi_position *p, const shogi_setup *setup);

static inline bool shogi_slides(int piece)
{
    const unsigned kinds = 1 << SHOGI_LANCE | 1 << SHOGI_BISHOP | 1 << SHOGI_ROOK |
                           1 << SHOGI_HORSE | 1 << SHOGI_DRAGON;
    return ((kinds | kinds << SHOGI_WHITE) >> piece & 1) != 0;
}

static inline const shogi_reach *shogi_reach_from(const shogi_tables *t, const shogi_position *p,
                                                  int square)
{
    return &t->reach[p->setup.cells[square]][square];
}

/* What bears on the mover's king. With it, moves are legal as generated, and none need be tried. */
typedef struct {
    shogi_set checkers;
    shogi_set pinned;  /* the mover's pieces that must stay on their line to the king */
    shogi_set x_rayed; /* a checker's line, which the king's own body does not shield */
    shogi_set targets; /* where a piece other than the king may go, or be dropped if it is empty */
} shogi_threats;

static inline shogi_threats shogi_find_threats(const shogi_tables *t, const shogi_position *p)
{
    int king = p->kings[p->setup.side];
    shogi_threats threats = {.targets = t->all & ~p->mine};
    shogi_set suspects = p->theirs & (t->adjacent[king] | (t->in_line[king] & p->sliders));
    for (; suspects != 0; suspects &= suspects - 1) {
        int square = bits_lowest(suspects);
        const shogi_reach *reach = shogi_reach_from(t, p, square);
        if ((reach->steps & t->bit[king]) != 0) {
            threats.checkers |= t->bit[square];
        } else if ((reach->slides & t->bit[king]) != 0) {
            shogi_set shields = t->between[king][square] & (p->mine | p->theirs);
            if (shields == 0) {
                threats.checkers |= t->bit[square];
                threats.x_rayed |= t->through[king][square] ^ t->bit[square];
            }
            threats.pinned |= (shields & (shields - 1)) == 0 ? shields & p->mine : 0;
        }
    }
    if (threats.checkers != 0) {
        bool single = (threats.checkers & (threats.checkers - 1)) == 0;
        threats.targets =
            single ? threats.checkers | t->between[king][bits_lowest(threats.checkers)] : 0;
    }
    return threats;
}

/* The whole of each file that holds one of these squares. */
static inline shogi_set shogi_files_of(const shogi_tables *t, shogi_set squares)
{
    /* Fold the ranks onto the first, then multiply them back out. */
    const int in_first_word = 7 * SHOGI_SIZE;
    uint64_t ranks = ((uint64_t)squares & INT64_MAX) | (uint64_t)(squares >> in_first_word);
    ranks |= ranks >> 4 * SHOGI_SIZE;
    ranks |= ranks >> 2 * SHOGI_SIZE;
    ranks |= ranks >> SHOGI_SIZE;
    return t->file_9 * (ranks & ((1 << SHOGI_SIZE) - 1));
}

static inline void shogi_play(const shogi_tables *t, shogi_position *p, board_move move)
{
    int side = p->setup.side;
    int to = shogi_to(move);
    shogi_set vacated = 0;
    int piece;
    if (shogi_is_drop(move)) {
        piece = shogi_piece(side, shogi_dropped_kind(move));
        p->setup.hands[side][shogi_dropped_kind(move)]--;
    } else {
        int from = shogi_from(move);
        int captured = p->setup.cells[to];
        piece = p->setup.cells[from] + shogi_promotes(move) * SHOGI_PROMOTED;
        vacated = t->bit[from];
        p->setup.cells[from] = SHOGI_EMPTY;
        if (captured != SHOGI_EMPTY) {
            p->setup.hands[side][shogi_kind_in_hand(captured)]++;
        }
        p->kings[side] = from == p->kings[side] ? (uint8_t)to : p->kings[side];
    }
    p->setup.cells[to] = (uint8_t)piece;

    shogi_set changed = vacated | t->bit[to];
    shogi_set mine = p->mine ^ changed;
    p->mine = p->theirs & ~changed;
    p->theirs = mine;
    p->pawns =
        (p->pawns & ~changed) | t->bit[piece % SHOGI_WHITE == SHOGI_PAWN ? to : SHOGI_NO_SQUARE];
    p->sliders = (p->sliders & ~changed) | t->bit[shogi_slides(piece) ? to : SHOGI_NO_SQUARE];
    p->setup.side = (uint8_t)(side ^ 1);
    p->setup.move_number++;
    assert((p->mine & p->theirs) == 0 && ((p->mine | p->theirs) & ~t->all) == 0);
    assert(((p->pawns | p->sliders) & ~(p->mine | p->theirs)) == 0);
    assert(p->kings[!side] == SHOGI_NO_SQUARE ||
           p->setup.cells[p->kings[!side]] == shogi_piece(!side, SHOGI_KING));
}

#endif
