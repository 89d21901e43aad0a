/*
 * The board_ops of a chess or shogi mailbox. Before including this, define
 *
 *   mailbox_tables, mailbox_position    the types
 *   list_moves, make_move               the rules; the moves may come in any order
 *   prepare, load, store, judge         as in board_ops
 *   MAILBOX_OPS, MAILBOX_UNSORTED       the names to export
 *
 * Piece lists give the moves out of board order, and an engine would leave them so. The second
 * board_ops does, for the benchmarks.
 */
#include <assert.h>

#include "board/pieces/move_list.h"

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const mailbox_position *)position)->side;
}

static int unsorted_moves(const board *b, const void *position, board_move *list)
{
    return list_moves(b->tables, position, list);
}

static int sorted_moves(const board *b, const void *position, board_move *list)
{
    move_list sorted = {list, 0};
    for (int count = list_moves(b->tables, position, list); sorted.count < count;) {
        move_list_insert(&sorted, list[sorted.count]);
    }
    return sorted.count;
}

static void play(const board *b, void *position, board_move move)
{
    assert(move_is_legal(b, position, move));
    make_move(b->tables, position, move);
}

static uint64_t perft(const board *b, const void *position, int depth)
{
    board_move list[BOARD_MAX_MOVES], replies[BOARD_MAX_MOVES];
    int count = list_moves(b->tables, position, list);
    if (depth <= 1) {
        return depth == 1 ? count : 1;
    }
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        mailbox_position child = *(const mailbox_position *)position;
        make_move(b->tables, &child, list[i]);
        leaves += depth == 2 ? (uint64_t)list_moves(b->tables, &child, replies)
                             : perft(b, &child, depth - 1);
    }
    return leaves;
}

#define MAILBOX_SHARED_OPS                                                                         \
    .name = "mailbox", .summary = "a padded array with piece lists; pins are found once",          \
    .tables_size = sizeof(mailbox_tables), .position_size = sizeof(mailbox_position),              \
    .prepare = prepare, .load = load, .store = store, .to_move = to_move, .judge = judge,          \
    .play = play, .perft = perft

const board_ops MAILBOX_OPS = {MAILBOX_SHARED_OPS, .moves = sorted_moves};
const board_ops MAILBOX_UNSORTED = {MAILBOX_SHARED_OPS, .moves = unsorted_moves};
