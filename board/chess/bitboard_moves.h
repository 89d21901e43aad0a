/*
 * Legal chess moves, for one way of finding sliding attacks. Before including this, define
 *
 *   form_tables, form_position    with a chess_tables and a chess_position first, named `common`
 *   form_prepare                  which computes the rest of the tables
 *   form_diagonal, form_straight  a bishop's and a rook's attacks from a square
 *   FORM_FLIP                     optional: told of each square that is filled or emptied
 *
 * and the names that board/pieces/bitboard_ops.h asks for.
 */
#include "board/chess/bitboard.h"

static const chess_set LAST_RANKS = (chess_set)0xff << 56 | 0xff;

/* What the opponent attacks. It is complete only on the squares that the king may use. */
static inline chess_set attacked_squares(const form_tables *t, const form_position *position)
{
    const chess_position *p = &position->common;
    const chess_origins *near = &t->common.near_king[p->my_king];
    chess_set ahead = chess_advance(p->theirs & p->pawns, !p->side);
    chess_set attacked = chess_west(ahead) | chess_east(ahead) | t->common.king[p->their_king];
    for (chess_set left = p->theirs & p->knights & near->knights; left != 0; left &= left - 1) {
        attacked |= t->common.knight[bits_lowest(left)];
    }
    for (chess_set left = p->theirs & p->diagonal & near->diagonal; left != 0; left &= left - 1) {
        attacked |= form_diagonal(t, position, bits_lowest(left));
    }
    for (chess_set left = p->theirs & p->straight & near->straight; left != 0; left &= left - 1) {
        attacked |= form_straight(t, position, bits_lowest(left));
    }
    return attacked;
}

static inline chess_set king_targets(const form_tables *t, const form_position *position,
                                     const chess_threats *threats)
{
    const chess_position *p = &position->common;
    int king = p->my_king;
    chess_set targets = t->common.king[king] & ~p->mine & ~threats->x_rayed;
    if (targets == 0) {
        return 0;
    }
    chess_set attacked = attacked_squares(t, position);
    targets &= ~attacked;
    for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
        chess_set gap = t->common.between[king][chess_rook_home(p->side, wing)];
        if ((p->castling & chess_right(p->side, wing)) != 0 && (gap & (p->mine | p->theirs)) == 0) {
            int to = wing == CHESS_KINGSIDE ? king + 2 : king - 2;
            chess_set walk = chess_bit(king) | chess_bit((king + to) / 2) | chess_bit(to);
            targets |= (walk & attacked) == 0 ? chess_bit(to) : 0;
        }
    }
    return targets;
}

static inline chess_set third_rank(int side)
{
    return CHESS_RANK_8 << (side == SIDE_FIRST ? 5 : 2) * CHESS_SIZE;
}

/* The squares that these pawns reach by one step or two. No two pawns reach the same. */
static inline chess_set pawn_pushes(const chess_position *p, chess_set pawns)
{
    chess_set empty = ~(p->mine | p->theirs);
    chess_set one_step = chess_advance(pawns, p->side) & empty;
    return one_step | (chess_advance(one_step & third_rank(p->side), p->side) & empty);
}

/* Where a piece other than the king may go, en passant aside. */
static inline chess_set piece_targets(const form_tables *t, const form_position *position,
                                      const chess_threats *threats, int from)
{
    const chess_position *p = &position->common;
    chess_set reach;
    if (chess_has(p->pawns, from)) {
        reach = pawn_pushes(p, chess_bit(from)) | (t->common.pawn[p->side][from] & p->theirs);
    } else if (chess_has(p->knights, from)) {
        reach = t->common.knight[from];
    } else {
        reach = chess_has(p->diagonal, from) ? form_diagonal(t, position, from) : 0;
        reach |= chess_has(p->straight, from) ? form_straight(t, position, from) : 0;
    }
    if (chess_has(threats->pinned, from)) {
        reach &= t->common.through[p->my_king][from];
    }
    return reach & threats->targets;
}

static inline int list_moves(const form_tables *t, const form_position *position,
                             board_move *restrict moves)
{
    const chess_position *p = &position->common;
    chess_threats threats = chess_find_threats(&t->common, p);
    chess_set takers = chess_en_passant_takers(&t->common, p);
    int count = 0;
    for (chess_set pieces = p->mine; pieces != 0; pieces &= pieces - 1) {
        int from = bits_lowest(pieces);
        chess_set targets = from == p->my_king ? king_targets(t, position, &threats)
                                               : piece_targets(t, position, &threats, from);
        if (chess_has(takers, from)) {
            targets |= chess_bit(p->en_passant);
        }
        if ((targets & LAST_RANKS) != 0 && chess_has(p->pawns, from)) {
            for (; targets != 0; targets &= targets - 1) {
                for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
                    moves[count++] = chess_move(from, bits_lowest(targets), kind);
                }
            }
        }
        for (; targets != 0; targets &= targets - 1) {
            moves[count++] = chess_move(from, bits_lowest(targets), CHESS_EMPTY);
        }
    }
    return count;
}

/* A pawn that reaches the last rank has three more moves than one. */
static inline int count_promotions(chess_set targets)
{
    return 3 * bits_count(targets & LAST_RANKS);
}

static inline int count_pawn_moves(const chess_position *p, chess_set pawns, chess_set targets)
{
    chess_set ahead = chess_advance(pawns, p->side);
    /* Pushes land on empty squares and captures do not, so one set can hold both. */
    chess_set west = (pawn_pushes(p, pawns) | (chess_west(ahead) & p->theirs)) & targets;
    chess_set east = chess_east(ahead) & p->theirs & targets;
    int count = bits_count(west) + bits_count(east);
    return (ahead & LAST_RANKS) == 0 ? count
                                     : count + count_promotions(west) + count_promotions(east);
}

/* The moves of pieces that are not pinned, kind by kind; the king and en passant aside. */
static inline int count_free_moves(const form_tables *t, const form_position *position,
                                   chess_set unpinned, chess_set targets)
{
    const chess_position *p = &position->common;
    int count = count_pawn_moves(p, unpinned & p->pawns, targets);
    for (chess_set left = unpinned & p->knights; left != 0; left &= left - 1) {
        count += bits_count(t->common.knight[bits_lowest(left)] & targets);
    }
    for (chess_set left = unpinned & p->diagonal; left != 0; left &= left - 1) {
        count += bits_count(form_diagonal(t, position, bits_lowest(left)) & targets);
    }
    for (chess_set left = unpinned & p->straight; left != 0; left &= left - 1) {
        count += bits_count(form_straight(t, position, bits_lowest(left)) & targets);
    }
    return count;
}

/* The moves of the king and of pinned pieces, en passant aside. */
static inline int count_bound_moves(const form_tables *t, const form_position *position,
                                    const chess_threats *threats)
{
    const chess_position *p = &position->common;
    int count = bits_count(king_targets(t, position, threats));
    for (chess_set left = threats->pinned; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        chess_set targets = piece_targets(t, position, threats, from);
        count += bits_count(targets) + (chess_has(p->pawns, from) ? count_promotions(targets) : 0);
    }
    return count;
}

/* What list_moves would return. */
static inline int count_moves(const form_tables *t, const form_position *position)
{
    const chess_position *p = &position->common;
    chess_threats threats = chess_find_threats(&t->common, p);
    return count_bound_moves(t, position, &threats) +
           bits_count(chess_en_passant_takers(&t->common, p)) +
           count_free_moves(t, position, p->mine & ~threats.pinned, threats.targets);
}

static inline void flip_squares(const form_tables *t, form_position *position, chess_set squares)
{
#ifdef FORM_FLIP
    for (; squares != 0; squares &= squares - 1) {
        FORM_FLIP(t, position, bits_lowest(squares));
    }
#else
    (void)t, (void)position, (void)squares;
#endif
}

static inline void make_move(const form_tables *t, form_position *position, board_move move)
{
    chess_position *p = &position->common;
    chess_set before = p->mine | p->theirs;
    chess_play(&t->common, p, move);
    flip_squares(t, position, before ^ (p->mine | p->theirs));
}

static void prepare(void *tables, const board_shape *shape)
{
    (void)shape;
    chess_prepare(tables);
    form_prepare(tables);
}

static void load(const board *b, void *position, const void *setup)
{
    form_position *p = position;
    *p = (form_position){0};
    chess_load(&p->common, setup);
    flip_squares(b->tables, p, p->common.mine | p->common.theirs);
}

static void store(const board *b, const void *position, void *setup)
{
    (void)b;
    chess_store(position, setup);
}

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const chess_position *)position)->side;
}

static board_verdict judge(const board *b, const void *position)
{
    if (count_moves(b->tables, position) > 0) {
        return VERDICT_PLAYING;
    }
    return chess_find_threats(b->tables, position).checkers != 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

static board_key make_key(const board *b, const void *position)
{
    return chess_key(b->tables, position);
}

#include "board/chess/bitboard_replies.h"
#include "board/chess/bitboard_unsorted.h"

#define FORM_KEY make_key
#define FORM_COUNTS_TWO_PLIES
#include "board/pieces/bitboard_ops.h"
