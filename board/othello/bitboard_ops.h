/*
 * The board_ops of a bitboard. Before including this, define
 *
 *   FORM_MOVES, FORM_FLIPS       how moves and flips are found
 *   FORM_OPS                     the name to export
 *   FORM_NAME, FORM_SUMMARY      what people see
 */
#include "board/othello/bitboard.h"

static board_verdict judge(const board *b, const void *position)
{
    othello_discs discs = ((const othello_position *)position)->discs;
    if (FORM_MOVES(b->tables, discs) != 0 || FORM_MOVES(b->tables, othello_pass(discs)) != 0) {
        return VERDICT_PLAYING;
    }
    int score = othello_score(b->tables, discs);
    return score > 0 ? VERDICT_WON : score < 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    othello_discs discs = ((const othello_position *)position)->discs;
    int count = 0;
    for (othello_set left = FORM_MOVES(b->tables, discs); left != 0; left &= left - 1) {
        moves[count++] = bits_lowest(left);
    }
    if (count == 0 && FORM_MOVES(b->tables, othello_pass(discs)) != 0) {
        moves[count++] = MOVE_PASS;
    }
    return count;
}

static void play(const board *b, void *position, board_move move)
{
    othello_position *p = position;
    assert(move == MOVE_PASS ? FORM_MOVES(b->tables, p->discs) == 0
                             : (FORM_MOVES(b->tables, p->discs) & othello_bit(move)) != 0);
    p->discs = move == MOVE_PASS
                   ? othello_pass(p->discs)
                   : othello_play(p->discs, move, FORM_FLIPS(b->tables, p->discs, move));
    p->side ^= 1;
    assert((p->discs.mover & p->discs.opponent) == 0);
    assert(((p->discs.mover | p->discs.opponent) & ~((const othello_tables *)b->tables)->inside) ==
           0);
}

static inline uint64_t count_moves(const othello_tables *tables, othello_discs discs)
{
    othello_set moves = FORM_MOVES(tables, discs);
    return moves != 0 ? (uint64_t)bits_count(moves) : FORM_MOVES(tables, othello_pass(discs)) != 0;
}

static uint64_t count_leaves(const othello_tables *tables, othello_discs discs, int depth)
{
    if (depth <= 1) {
        return depth == 1 ? count_moves(tables, discs) : 1;
    }
    othello_set moves = FORM_MOVES(tables, discs);
    if (moves == 0) {
        othello_discs passed = othello_pass(discs);
        return FORM_MOVES(tables, passed) != 0 ? count_leaves(tables, passed, depth - 1) : 0;
    }
    uint64_t leaves = 0;
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        othello_discs child = othello_play(discs, square, FORM_FLIPS(tables, discs, square));
        leaves += depth == 2 ? count_moves(tables, child) : count_leaves(tables, child, depth - 1);
    }
    return leaves;
}

static uint64_t perft(const board *b, const void *position, int depth)
{
    return count_leaves(b->tables, ((const othello_position *)position)->discs, depth);
}

const board_ops FORM_OPS = {
    .name = FORM_NAME,
    .summary = FORM_SUMMARY,
    .tables_size = sizeof(othello_tables),
    .position_size = sizeof(othello_position),
    .prepare = othello_prepare,
    .load = othello_load,
    .store = othello_store,
    .to_move = othello_to_move,
    .judge = judge,
    .moves = list_moves,
    .play = play,
    .perft = perft,
    .key = othello_key,
    .transform = othello_transform_position,
};
