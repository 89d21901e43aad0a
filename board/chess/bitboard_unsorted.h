/*
 * The moves as an engine lists them: kind by kind, and all the pawns' at once. That is quicker than
 * board order, and is what the benchmarks time. Only bitboard_moves.h includes this.
 */
#include "board/chess/promotions.h"

static inline board_move *add_targets(board_move *end, int from, chess_set targets)
{
    for (; targets != 0; targets &= targets - 1) {
        *end++ = chess_move(from, bits_lowest(targets), CHESS_EMPTY);
    }
    return end;
}

/* Each pawn has come by this step. None promotes. */
static inline board_move *add_arrivals(board_move *end, int step, chess_set targets)
{
    for (; targets != 0; targets &= targets - 1) {
        *end++ = chess_move(bits_lowest(targets) - step, bits_lowest(targets), CHESS_EMPTY);
    }
    return end;
}

static inline board_move *add_pawns(board_move *end, const chess_position *p, chess_set pawns,
                                    chess_set targets)
{
    int forward = chess_forward(p->side);
    chess_set ahead = chess_advance(pawns, p->side), pushes = pawn_pushes(p, pawns) & targets;
    end = add_arrivals(end, forward, pushes & ahead);
    end = add_arrivals(end, 2 * forward, pushes & ~ahead);
    end = add_arrivals(end, forward - 1, chess_west(ahead) & p->theirs & targets);
    return add_arrivals(end, forward + 1, chess_east(ahead) & p->theirs & targets);
}

static inline int list_unsorted(const form_tables *t, const form_position *position,
                                board_move *restrict moves)
{
    const chess_position *p = &position->common;
    chess_threats threats = chess_find_threats(&t->common, p);
    chess_set promoting =
        p->mine & p->pawns & CHESS_RANK_8 << (p->side == SIDE_FIRST ? 1 : 6) * CHESS_SIZE;
    chess_set usual = p->mine & ~threats.pinned & ~promoting;
    board_move *end = add_pawns(moves, p, usual & p->pawns, threats.targets);
    for (chess_set left = usual & p->knights; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        end = add_targets(end, from, t->common.knight[from] & threats.targets);
    }
    for (chess_set left = usual & p->diagonal; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        end = add_targets(end, from, form_diagonal(t, position, from) & threats.targets);
    }
    for (chess_set left = usual & p->straight; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        end = add_targets(end, from, form_straight(t, position, from) & threats.targets);
    }
    for (chess_set left = p->mine & ~usual; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        board_move *first = end;
        end = add_targets(end, from, piece_targets(t, position, &threats, from));
        end = chess_has(promoting, from) ? chess_promote_all(first, end) : end;
    }
    for (chess_set left = chess_en_passant_takers(&t->common, p); left != 0; left &= left - 1) {
        *end++ = chess_move(bits_lowest(left), p->en_passant, CHESS_EMPTY);
    }
    return (int)(add_targets(end, p->my_king, king_targets(t, position, &threats)) - moves);
}
