/*
 * The only moves of a shogi problem: checks, and the replies to them. They are found from the king
 * outwards, which is many times quicker than sifting all the legal moves.
 */
#ifndef SOLVER_GAMES_SHOGI_CHECKS_H
#define SOLVER_GAMES_SHOGI_CHECKS_H

#include "board/shogi/bitboard.h"
#include "solver/search/mate/node.h"

static inline bool is_clear(const shogi_tables *t, int from, int to, shogi_set occupied)
{
    return (t->between[to][from] & occupied) == 0;
}

/* Those of `targets` that a piece attacks. */
static inline shogi_set reached(const shogi_tables *t, const shogi_reach *reach, int from,
                                shogi_set targets, shogi_set occupied)
{
    shogi_set found = reach->steps & targets;
    for (shogi_set left = reach->slides & targets; left != 0; left &= left - 1) {
        found |= is_clear(t, bits_lowest(left), from, occupied) ? left & -left : 0;
    }
    return found;
}

/* Those of `pieces` that attack a square. */
static inline shogi_set attackers(const shogi_tables *t, const shogi_position *p, int square,
                                  shogi_set pieces, shogi_set occupied)
{
    shogi_set found = 0;
    for (shogi_set left = pieces & (t->adjacent[square] | (t->in_line[square] & p->sliders));
         left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        const shogi_reach *reach = shogi_reach_from(t, p, from);
        if (((reach->steps | reach->slides) & t->bit[square]) != 0 &&
            is_clear(t, from, square, occupied)) {
            found |= left & -left;
        }
    }
    return found;
}

/* Where the mover's king may go. */
static inline shogi_set king_flights(const shogi_tables *t, const shogi_position *p)
{
    int king = p->kings[p->setup.side];
    shogi_set occupied = (p->mine | p->theirs) ^ t->bit[king];
    shogi_set flights = t->reach[SHOGI_KING][king].steps & ~p->mine;
    for (shogi_set left = p->theirs & (p->sliders | t->nearby[king]); left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        flights &= ~reached(t, shogi_reach_from(t, p, from), from, flights, occupied);
    }
    return flights;
}

/* Those of `targets` to which a piece other than the king may move. */
static inline shogi_set legal_targets(const shogi_tables *t, const shogi_position *p,
                                      const shogi_threats *threats, int from, shogi_set targets)
{
    if ((threats->pinned & t->bit[from]) != 0) {
        targets &= t->through[p->kings[p->setup.side]][from];
    }
    return reached(t, shogi_reach_from(t, p, from), from, targets & threats->targets,
                   p->mine | p->theirs);
}

/* The mover's pieces, but for its king, that might answer a check. */
static inline shogi_set possible_blockers(const shogi_tables *t, const shogi_position *p,
                                          const shogi_threats *threats)
{
    shogi_set near = 0;
    for (shogi_set left = threats->targets; left != 0; left &= left - 1) {
        near |= t->adjacent[bits_lowest(left)] | p->sliders;
    }
    return p->mine & near & ~t->bit[p->kings[p->setup.side]];
}

/* Whether the mover, who is in check from a piece beside its king, has no reply. */
static inline bool has_no_reply(const shogi_tables *t, const shogi_position *p)
{
    shogi_threats threats = shogi_find_threats(t, p);
    for (shogi_set left = possible_blockers(t, p, &threats); left != 0; left &= left - 1) {
        if (legal_targets(t, p, &threats, bits_lowest(left), t->all) != 0) {
            return false;
        }
    }
    return king_flights(t, p) == 0;
}

/* Those of these empty squares on which a kind may be dropped. */
static inline shogi_set legal_drops(const shogi_tables *t, const shogi_position *p, int kind,
                                    shogi_set targets)
{
    int side = p->setup.side;
    targets &= t->reach[shogi_piece(side, kind)][0].standing;
    if (kind != SHOGI_PAWN || targets == 0) {
        return targets;
    }
    targets &= ~shogi_files_of(t, p->mine & p->pawns);
    int king = p->kings[!side];
    shogi_set check = king != SHOGI_NO_SQUARE
                          ? targets & t->reach[shogi_piece(!side, SHOGI_PAWN)][king].steps
                          : 0;
    if (check != 0) {
        shogi_position after = *p;
        shogi_play(t, &after, shogi_drop(SHOGI_PAWN, bits_lowest(check)));
        targets ^= has_no_reply(t, &after) ? check : 0;
    }
    return targets;
}

/* A pawn, bishop or rook only gains by promoting, so to stay as it is comes second. */
static inline board_move *add_moves(board_move *moves, const shogi_position *p, int from,
                                    shogi_set staying, shogi_set promoting)
{
    int kind = p->setup.cells[from] % SHOGI_WHITE;
    bool gains = kind == SHOGI_PAWN || kind == SHOGI_BISHOP || kind == SHOGI_ROOK;
    for (shogi_set left = staying | promoting; left != 0; left &= left - 1) {
        bool promotes = (promoting & left & -left) != 0;
        *moves = shogi_move(from, bits_lowest(left), true);
        moves += promotes;
        *moves =
            shogi_move(from, bits_lowest(left), false) | (promotes && gains ? MATE_FOLLOWS : 0);
        moves += (staying & left & -left) != 0;
    }
    return moves;
}

static inline int highest_square(shogi_set set)
{
    uint64_t high = (uint64_t)(set >> 64);
    return high != 0 ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll((uint64_t)set);
}

/* From the king outwards. All follow each other, but for the first on a square that is guarded. */
static inline board_move *add_interpositions(const shogi_tables *t, const shogi_position *p,
                                             shogi_set gap, board_move *moves)
{
    static const uint8_t kinds[] = {SHOGI_PAWN, SHOGI_LANCE,  SHOGI_KNIGHT, SHOGI_SILVER,
                                    SHOGI_GOLD, SHOGI_BISHOP, SHOGI_ROOK};
    shogi_set squares[sizeof kinds];
    for (size_t i = 0; i < sizeof kinds; i++) {
        bool held = p->setup.hands[p->setup.side][kinds[i]] != 0;
        squares[i] = held ? legal_drops(t, p, kinds[i], gap) : 0;
    }
    int king = p->kings[p->setup.side];
    bool rising = bits_lowest(gap) > king;
    board_move flag = 0;
    while (gap != 0) {
        int to = rising ? bits_lowest(gap) : highest_square(gap);
        gap ^= t->bit[to];
        if (attackers(t, p, to, p->mine ^ t->bit[king], p->mine | p->theirs) != 0) {
            flag = 0;
        }
        for (size_t i = 0; i < sizeof kinds; i++) {
            if ((squares[i] & t->bit[to]) != 0) {
                *moves++ = shogi_drop(kinds[i], to) | flag;
                flag = MATE_FOLLOWS;
            }
        }
    }
    return moves;
}

static inline board_move *add_evasions(const shogi_tables *t, const shogi_position *p,
                                       const shogi_threats *threats, board_move *moves)
{
    moves = add_moves(moves, p, p->kings[p->setup.side], king_flights(t, p), 0);
    for (shogi_set left = possible_blockers(t, p, threats); left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        const shogi_reach *reach = shogi_reach_from(t, p, from);
        shogi_set targets = legal_targets(t, p, threats, from, t->all);
        moves = add_moves(moves, p, from, targets & reach->standing, targets & reach->promotions);
    }
    shogi_set gap = threats->targets & ~p->theirs;
    return gap != 0 ? add_interpositions(t, p, gap, moves) : moves;
}

/* Those of `squares` from which a piece would attack the king. It sees them as its foe would. */
static inline shogi_set checking_squares(const shogi_tables *t, int piece, int king,
                                         shogi_set squares, shogi_set occupied)
{
    return reached(t, &t->reach[piece ^ SHOGI_WHITE][king], king, squares, occupied);
}

/* The mover's pieces that are alone between one of its sliders and the other king. */
static inline shogi_set find_discoverers(const shogi_tables *t, const shogi_position *p, int king)
{
    shogi_set found = 0;
    for (shogi_set left = p->mine & p->sliders & t->in_line[king]; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        shogi_set shields = t->between[king][from] & (p->mine | p->theirs);
        if ((shogi_reach_from(t, p, from)->slides & t->bit[king]) != 0 &&
            (shields & (shields - 1)) == 0) {
            found |= shields;
        }
    }
    return found & p->mine;
}

static inline board_move *add_checks_from(const shogi_tables *t, const shogi_position *p,
                                          const shogi_threats *threats, int from,
                                          shogi_set uncovering, board_move *moves)
{
    int king = p->kings[!p->setup.side];
    int piece = p->setup.cells[from];
    const shogi_reach *reach = shogi_reach_from(t, p, from);
    shogi_set range = (reach->steps | reach->slides) & ~p->mine;
    if (piece % SHOGI_WHITE == SHOGI_KING) {
        return uncovering != 0 ? add_moves(moves, p, from, king_flights(t, p) & uncovering, 0)
                               : moves;
    }
    shogi_set others = (p->mine | p->theirs) ^ t->bit[from];
    shogi_set staying = range & reach->standing;
    shogi_set promoting = range & reach->promotions;
    staying = (staying & uncovering) | checking_squares(t, piece, king, staying, others);
    if (promoting != 0) {
        promoting = (promoting & uncovering) |
                    checking_squares(t, piece + SHOGI_PROMOTED, king, promoting, others);
    }
    if ((staying | promoting) == 0) {
        return moves;
    }
    shogi_set legal = legal_targets(t, p, threats, from, staying | promoting);
    return add_moves(moves, p, from, staying & legal, promoting & legal);
}

static inline board_move *add_checks(const shogi_tables *t, const shogi_position *p,
                                     board_move *moves)
{
    int side = p->setup.side;
    int king = p->kings[!side];
    if (king == SHOGI_NO_SQUARE) {
        return moves;
    }
    shogi_threats threats = shogi_find_threats(t, p);
    shogi_set occupied = p->mine | p->theirs;
    shogi_set discoverers = find_discoverers(t, p, king);
    for (shogi_set left = p->mine; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        shogi_set uncovering = (discoverers & t->bit[from]) != 0 ? ~t->through[king][from] : 0;
        if (uncovering != 0 || (p->sliders & t->bit[from]) != 0 ||
            (shogi_reach_from(t, p, from)->steps & t->adjacent[king]) != 0) {
            moves = add_checks_from(t, p, &threats, from, uncovering, moves);
        }
    }
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (p->setup.hands[side][kind] == 0) {
            continue;
        }
        shogi_set squares = checking_squares(t, shogi_piece(side, kind), king,
                                             threats.targets & ~occupied, occupied);
        for (squares = legal_drops(t, p, kind, squares); squares != 0; squares &= squares - 1) {
            *moves++ = shogi_drop(kind, bits_lowest(squares));
        }
    }
    return moves;
}

#endif
