/*
 * The board_ops of a chess or shogi array, whose position is the game's set-up itself. Before
 * including this, define
 *
 *   array_position           the type
 *   list_moves, make_move    the rules
 *   judge                    as in board_ops
 *   ARRAY_OPS                the name to export
 */
#include <assert.h>

#include "board/pieces/move_list.h"

static void load(const board *b, void *position, const void *setup)
{
    board_copy(b, position, setup);
}

static void store(const board *b, const void *position, void *setup)
{
    board_copy(b, setup, position);
}

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const array_position *)position)->side;
}

static int moves(const board *b, const void *position, board_move *list)
{
    (void)b;
    return list_moves(position, list);
}

static void play(const board *b, void *position, board_move move)
{
    (void)b;
    assert(move_is_legal(b, position, move));
    make_move(position, move);
}

const board_ops ARRAY_OPS = {
    .name = "array",
    .summary = "a byte for each square; a move that may expose the king is tried",
    .position_size = sizeof(array_position),
    .load = load,
    .store = store,
    .to_move = to_move,
    .judge = judge,
    .moves = moves,
    .play = play,
};
