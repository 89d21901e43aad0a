/*
 * Mate in one, where nearly all of a chess mate search ends. A mating move must take every flight
 * square from the king, which rules out most checks before they are played.
 */
#ifndef SOLVER_GAMES_CHESS_MATE_IN_ONE_H
#define SOLVER_GAMES_CHESS_MATE_IN_ONE_H

#include "board/chess/bitboard.h"

/* The attacks along one line, which must not hold the square itself, up to the nearest pieces. */
static inline chess_set slide(chess_set line, int square, chess_set occupied)
{
    chess_set below = line & occupied & (chess_bit(square) - 1);
    chess_set above = line & occupied & ~below;
    return line & (above ^ (above - chess_bit(63 - __builtin_clzll(below | 1))));
}

static inline chess_set straight_attacks(int square, chess_set occupied)
{
    return slide((CHESS_RANK_8 << (square & 56)) ^ chess_bit(square), square, occupied) |
           slide((CHESS_FILE_A << (square & 7)) ^ chess_bit(square), square, occupied);
}

static inline chess_set diagonal_attacks(const chess_tables *t, int square, chess_set occupied)
{
    /* The falling diagonal's squares are a multiple of 9 apart. */
    const chess_set ninths = 0x8040201008040201;
    chess_set falling = t->diagonal[square] & ninths << square % 9;
    return slide(falling, square, occupied) |
           slide(t->diagonal[square] ^ falling, square, occupied);
}

/* What the piece that is on `from`, a knight or a slider, attacks from `square`. */
static inline chess_set piece_attacks(const chess_tables *t, const chess_position *p, int from,
                                      int square, chess_set occupied)
{
    return (chess_has(p->knights, from) ? t->knight[square] : 0) |
           (chess_has(p->diagonal, from) ? diagonal_attacks(t, square, occupied) : 0) |
           (chess_has(p->straight, from) ? straight_attacks(square, occupied) : 0);
}

/* The mover's pieces that are alone between one of its sliders and the other king. */
static inline chess_set find_discoverers(const chess_tables *t, const chess_position *p)
{
    int king = p->their_king;
    chess_set in_line = (t->diagonal[king] & p->diagonal) | (t->straight[king] & p->straight);
    chess_set discoverers = 0;
    for (chess_set left = p->mine & in_line; left != 0; left &= left - 1) {
        chess_set shields = t->between[king][bits_lowest(left)] & (p->mine | p->theirs);
        discoverers |= (shields & (shields - 1)) == 0 ? shields : 0;
    }
    return discoverers & p->mine;
}

/* What the mover attacks, as if the other king were not there. */
typedef struct {
    chess_set occupied;
    chess_set once, twice;
    chess_set by_sliders;
    chess_set from[CHESS_SQUARES]; /* for each knight and slider */
} coverage;

static inline void find_coverage(const chess_tables *t, const chess_position *p, coverage *c)
{
    chess_set ahead = chess_advance(p->mine & p->pawns, p->side);
    c->occupied = (p->mine | p->theirs) ^ chess_bit(p->their_king);
    c->once = chess_west(ahead) | chess_east(ahead) | t->king[p->my_king];
    c->twice = c->by_sliders = 0;
    for (chess_set left = p->mine & (p->knights | p->diagonal | p->straight); left != 0;
         left &= left - 1) {
        int from = bits_lowest(left);
        chess_set attacks = c->from[from] = piece_attacks(t, p, from, from, c->occupied);
        c->twice |= c->once & attacks;
        c->once |= attacks;
        c->by_sliders |= chess_has(p->knights, from) ? 0 : attacks;
    }
}

/* The squares that the mover's sliders may come to attack when a piece leaves `from`. */
static inline chess_set uncovered(const chess_tables *t, const chess_position *p, const coverage *c,
                                  int from)
{
    chess_set lines = 0;
    if (chess_has(c->by_sliders, from)) {
        for (chess_set left = p->mine & (p->diagonal | p->straight); left != 0; left &= left - 1) {
            int slider = bits_lowest(left);
            lines |= chess_has(c->from[slider], from) ? t->through[from][slider] : 0;
        }
    }
    return lines;
}

/* Whether the side that has just moved has left its king in check. */
static inline bool left_in_check(const chess_tables *t, const chess_position *p)
{
    chess_position back = *p;
    back.mine = p->theirs;
    back.theirs = p->mine;
    back.my_king = p->their_king;
    back.side = !p->side;
    return chess_find_threats(t, &back).checkers != 0 ||
           chess_has(t->king[p->my_king], p->their_king);
}

/* The move may expose its own king. */
static inline bool gives_mate(const board *b, const chess_position *p, board_move move)
{
    chess_position child = *p;
    chess_play(b->tables, &child, move);
    return chess_find_threats(b->tables, &child).checkers != 0 &&
           b->ops->judge(b, &child) == VERDICT_LOST && !left_in_check(b->tables, &child);
}

/* Among the checks of one knight or slider that uncovers none. */
static inline board_move find_direct_mate(const board *b, const chess_position *p,
                                          const coverage *c, int from, chess_set checks)
{
    const chess_tables *t = b->tables;
    chess_set guarded = c->twice | (c->once & ~c->from[from]) | uncovered(t, p, c, from);
    chess_set around = t->king[p->their_king];
    for (; checks != 0; checks &= checks - 1) {
        int to = bits_lowest(checks);
        chess_set flights = around & ~guarded & (~p->theirs | chess_bit(to));
        if ((flights & ~piece_attacks(t, p, from, to, c->occupied ^ chess_bit(from))) == 0 &&
            gives_mate(b, p, chess_move(from, to, CHESS_EMPTY))) {
            return chess_move(from, to, CHESS_EMPTY);
        }
    }
    return MOVE_NONE;
}

/* The pieces whose checks are too odd or too rare for a rule of their own. */
static inline chess_set odd_checkers(const chess_tables *t, const chess_position *p,
                                     const coverage *c)
{
    chess_set pawns = p->mine & p->pawns;
    chess_set odd = find_discoverers(t, p) | (pawns & t->pawn[!p->side][p->en_passant]) |
                    (pawns & CHESS_RANK_8 << (p->side == SIDE_FIRST ? 1 : 6) * CHESS_SIZE);
    for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
        if ((p->castling & chess_right(p->side, wing)) != 0 &&
            (t->between[p->my_king][chess_rook_home(p->side, wing)] & (p->mine | p->theirs)) == 0) {
            odd |= chess_bit(p->my_king);
        }
    }
    /* A pawn that checks takes no flight, but the lines that it opens may. */
    chess_set checks = t->pawn[!p->side][p->their_king];
    chess_set behind = chess_advance(checks & ~p->mine & ~p->theirs, !p->side);
    chess_set takers = chess_advance(checks & p->theirs, !p->side);
    chess_set flights = t->king[p->their_king] & ~p->theirs & ~c->once;
    pawns &= behind | chess_advance(behind, !p->side) | chess_west(takers) | chess_east(takers);
    for (; pawns != 0; pawns &= pawns - 1) {
        odd |= (flights & ~uncovered(t, p, c, bits_lowest(pawns))) == 0 ? pawns & -pawns : 0;
    }
    return odd;
}

static inline board_move find_odd_mate(const board *b, const chess_position *p, chess_set pieces)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = b->ops->moves(b, p, moves); i < count; i++) {
        if (chess_has(pieces, chess_from(moves[i])) && gives_mate(b, p, moves[i])) {
            return moves[i];
        }
    }
    return MOVE_NONE;
}

static inline board_move find_mate_in_one(const board *b, const chess_position *p)
{
    const chess_tables *t = b->tables;
    int king = p->their_king;
    coverage c;
    find_coverage(t, p, &c);
    chess_set odd = odd_checkers(t, p, &c);
    chess_set diagonal = diagonal_attacks(t, king, c.occupied);
    chess_set straight = straight_attacks(king, c.occupied);
    for (chess_set left = p->mine & (p->knights | p->diagonal | p->straight) & ~odd; left != 0;
         left &= left - 1) {
        int from = bits_lowest(left);
        chess_set checks = c.from[from] & ~p->mine &
                           ((chess_has(p->knights, from) ? t->knight[king] : 0) |
                            (chess_has(p->diagonal, from) ? diagonal : 0) |
                            (chess_has(p->straight, from) ? straight : 0));
        board_move mate = checks != 0 ? find_direct_mate(b, p, &c, from, checks) : MOVE_NONE;
        if (mate != MOVE_NONE) {
            return mate;
        }
    }
    return odd != 0 ? find_odd_mate(b, p, odd) : MOVE_NONE;
}

#endif
