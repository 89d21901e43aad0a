/*
 * The chess bitboard: one bit for each square, in FEN's order.
 *
 *      a  b  c  d  e  f  g  h
 *   8  0  1  2  3  4  5  6  7      A position is six sets: the mover's pieces, the opponent's,
 *   7  8  9 10 11 12 13 14 15      and those of either side that move as pawns, as knights,
 *      .  .  .  .  .  .  .  .      diagonally and straight. A queen is in the last two, and a
 *   2 48 49 50 51 52 53 54 55      king in none of the four.
 *   1 56 57 58 59 60 61 62 63
 *
 * This file has what needs no sliding attacks. bitboard_moves.h generates the moves, once for each
 * way of finding those: rays, rotated, magic and pext.
 */
#ifndef BOARD_CHESS_BITBOARD_H
#define BOARD_CHESS_BITBOARD_H

#include <assert.h>

#include "board/chess/setup.h"

typedef uint64_t chess_set;

static const chess_set CHESS_FILE_A = UINT64_MAX / 0xff;
static const chess_set CHESS_FILE_H = UINT64_MAX / 0xff << 7;
static const chess_set CHESS_RANK_8 = 0xff;

typedef struct {
    chess_set mine, theirs;
    chess_set pawns, knights, diagonal, straight;
    uint8_t my_king, their_king;
    uint8_t side, castling, en_passant;
    int32_t halfmove_clock, move_number;
} chess_position;

_Static_assert(sizeof(chess_position) == 64, "a position is one cache line");

typedef struct {
    chess_set knights, diagonal, straight;
} chess_origins;

typedef struct {
    /* Attacks on an empty board. A pawn on CHESS_NO_SQUARE has none. */
    chess_set pawn[2][CHESS_SQUARES + 1];
    chess_set knight[CHESS_SQUARES], king[CHESS_SQUARES];
    chess_set diagonal[CHESS_SQUARES], straight[CHESS_SQUARES];
    /* For a king on this square: where a piece must be to bear on a square that it may use. */
    chess_origins near_king[CHESS_SQUARES];
    uint8_t rights_kept[CHESS_SQUARES]; /* by a move from or to this square */
    chess_set between[CHESS_SQUARES][CHESS_SQUARES], through[CHESS_SQUARES][CHESS_SQUARES];
} chess_tables;

void chess_prepare(chess_tables *t);
void chess_load(chess_position *p, const chess_setup *setup);
void chess_store(const chess_position *p, chess_setup *setup);

static inline chess_set chess_bit(int square)
{
    return (chess_set)1 << square;
}

static inline bool chess_has(chess_set set, int square)
{
    return (set >> square & 1) != 0;
}

/* One rank forward. A rotation serves both sides, since nothing moves on from the last rank. */
static inline chess_set chess_advance(chess_set set, int side)
{
    unsigned turn = (unsigned)chess_forward(side);
    return set << (turn & 63) | set >> (-turn & 63);
}

static inline chess_set chess_west(chess_set set)
{
    return (set & ~CHESS_FILE_A) >> 1;
}

static inline chess_set chess_east(chess_set set)
{
    return (set & ~CHESS_FILE_H) << 1;
}

/* What bears on the mover's king. With it, moves are legal as generated, and none need be tried. */
typedef struct {
    chess_set checkers;
    chess_set pinned;  /* the mover's pieces that must stay on their line to the king */
    chess_set x_rayed; /* a checker's line, which the king's own body does not shield */
    chess_set targets; /* where a piece other than the king may go */
} chess_threats;

static inline chess_threats chess_find_threats(const chess_tables *t, const chess_position *p)
{
    int king = p->my_king;
    chess_threats threats = {
        .checkers =
            p->theirs & ((t->knight[king] & p->knights) | (t->pawn[p->side][king] & p->pawns)),
        .targets = ~p->mine,
    };
    chess_set in_line = (t->diagonal[king] & p->diagonal) | (t->straight[king] & p->straight);
    for (chess_set left = p->theirs & in_line; left != 0; left &= left - 1) {
        int slider = bits_lowest(left);
        chess_set shields = t->between[king][slider] & (p->mine | p->theirs);
        if (shields == 0) {
            threats.checkers |= chess_bit(slider);
            threats.x_rayed |= t->through[king][slider] ^ chess_bit(slider);
        }
        threats.pinned |= (shields & (shields - 1)) == 0 ? shields & p->mine : 0;
    }
    if (threats.checkers != 0) {
        bool single = (threats.checkers & (threats.checkers - 1)) == 0;
        threats.targets =
            single ? threats.checkers | t->between[king][bits_lowest(threats.checkers)] : 0;
    }
    return threats;
}

/* The pawns that may take en passant. Two pawns leave one rank, so this alone is tried out. */
static inline chess_set chess_en_passant_takers(const chess_tables *t, const chess_position *p)
{
    chess_set takers = t->pawn[!p->side][p->en_passant] & p->mine & p->pawns;
    for (chess_set left = takers; left != 0; left &= left - 1) {
        chess_position after = *p;
        after.mine ^= (left & -left) | chess_bit(p->en_passant);
        after.theirs ^= chess_bit(p->en_passant - chess_forward(p->side));
        takers ^= chess_find_threats(t, &after).checkers != 0 ? left & -left : 0;
    }
    return takers;
}

static inline void chess_add_kind(chess_position *p, chess_set where, int kind)
{
    p->pawns |= kind == CHESS_PAWN ? where : 0;
    p->knights |= kind == CHESS_KNIGHT ? where : 0;
    p->diagonal |= kind == CHESS_BISHOP || kind == CHESS_QUEEN ? where : 0;
    p->straight |= kind == CHESS_ROOK || kind == CHESS_QUEEN ? where : 0;
}

static inline void chess_remove_theirs(chess_position *p, int square)
{
    chess_set rest = ~chess_bit(square);
    p->theirs &= rest;
    p->pawns &= rest;
    p->knights &= rest;
    p->diagonal &= rest;
    p->straight &= rest;
    p->halfmove_clock = 0;
}

/* Returns the square that it passes, if it takes two steps. */
static inline int chess_move_pawn(chess_position *p, int from, int to, int promotion)
{
    p->halfmove_clock = 0;
    p->pawns ^= chess_bit(from) | chess_bit(to);
    if (to == p->en_passant) {
        chess_remove_theirs(p, to - chess_forward(p->side));
    } else if (promotion != CHESS_EMPTY) {
        p->pawns ^= chess_bit(to);
        chess_add_kind(p, chess_bit(to), promotion);
    }
    return (from ^ to) == 2 * CHESS_SIZE ? (from + to) / 2 : CHESS_NO_SQUARE;
}

static inline void chess_move_king(chess_position *p, int from, int to)
{
    p->my_king = (uint8_t)to;
    if (to == from + 2 || to == from - 2) {
        int corner = chess_rook_home(p->side, to > from ? CHESS_KINGSIDE : CHESS_QUEENSIDE);
        chess_set rook_path = chess_bit(corner) | chess_bit((from + to) / 2);
        p->mine ^= rook_path;
        p->straight ^= rook_path;
    }
}

/* Whether the sides are apart, each piece is of one kind, and each side has its one king. */
static inline bool chess_is_sound(const chess_position *p)
{
    chess_set sliders = p->diagonal | p->straight;
    chess_set kings = (p->mine | p->theirs) ^ (p->pawns | p->knights | sliders);
    return (p->mine & p->theirs) == 0 && (p->pawns & p->knights) == 0 &&
           ((p->pawns | p->knights) & sliders) == 0 &&
           kings == (chess_bit(p->my_king) | chess_bit(p->their_king)) &&
           chess_has(p->mine, p->my_king) && chess_has(p->theirs, p->their_king);
}

/* Ends the mover's turn. `passed` is the square that a pawn has passed, or CHESS_NO_SQUARE. */
static inline void chess_hand_over(chess_position *p, int passed)
{
    chess_set mine = p->mine;
    uint8_t king = p->my_king;
    p->mine = p->theirs;
    p->theirs = mine;
    p->my_king = p->their_king;
    p->their_king = king;
    p->en_passant = (uint8_t)passed;
    p->move_number += p->side;
    p->side ^= 1;
}

static inline void chess_play(const chess_tables *t, chess_position *p, board_move move)
{
    int from = chess_from(move);
    int to = chess_to(move);
    chess_set path = chess_bit(from) | chess_bit(to);
    int passed = CHESS_NO_SQUARE;
    p->halfmove_clock++;
    if (chess_has(p->theirs, to)) {
        chess_remove_theirs(p, to);
    }
    if (chess_has(p->pawns, from)) {
        passed = chess_move_pawn(p, from, to, chess_promotion(move));
    } else if (chess_has(p->knights, from)) {
        p->knights ^= path;
    } else if (from == p->my_king) {
        chess_move_king(p, from, to);
    } else {
        p->diagonal ^= chess_has(p->diagonal, from) ? path : 0;
        p->straight ^= chess_has(p->straight, from) ? path : 0;
    }
    p->castling &= t->rights_kept[from] & t->rights_kept[to];
    p->mine ^= path;
    chess_hand_over(p, passed);
    assert(chess_is_sound(p));
}

/*
 * All that decides the moves from here on, and so not the clocks. Three words give each square's
 * kind, with a kind of its own for a rook that may castle. The fourth has the mover's pieces, and
 * on the empty squares the side to move, inverted on the one where a pawn may take en passant.
 */
static inline board_key chess_key(const chess_tables *t, const chess_position *p)
{
    chess_set kings = chess_bit(p->my_king) | chess_bit(p->their_king);
    chess_set castlers = 0;
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
            bool may = (p->castling & chess_right(side, wing)) != 0;
            castlers |= (chess_set)may << chess_rook_home(side, wing);
        }
    }
    chess_set marks = p->side == SIDE_FIRST ? 0 : ~(p->mine | p->theirs);
    marks ^= chess_en_passant_takers(t, p) != 0 ? chess_bit(p->en_passant) : 0;
    return (board_key){{p->pawns | p->diagonal | kings, p->knights | p->diagonal | castlers,
                        p->straight | kings, p->mine | marks}};
}

#endif
