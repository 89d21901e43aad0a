#include "bench/go_stones.h"

#include <string.h>

#include "board/go/rules.h"

/* The stones follow this. */
typedef struct {
    alignas(BOARD_ALIGNMENT) board_side to_move;
} go_turn;

static int moves(const board *b, const void *position, board_move *list)
{
    const go_turn *turn = position;
    return go_ops_of(b)->open_points(b->tables, turn + 1, turn->to_move, list);
}

static void play(const board *b, void *position, board_move move)
{
    go_turn *turn = position;
    go_ops_of(b)->place(b->tables, turn + 1, turn->to_move, move);
    turn->to_move = go_opponent(turn->to_move);
}

/* It is asked only of a side with nowhere to play. */
static board_verdict judge(const board *b, const void *position)
{
    (void)b;
    (void)position;
    return VERDICT_DRAWN;
}

void go_keep_stones_alone(bench_suite *suite, bench_data *data, size_t count)
{
    const board *whole = data->board;
    size_t stones_size = whole->ops->position_size - sizeof(go_state);
    board_ops *ops = bench_allocate(suite, 1, sizeof *ops);
    *ops = (board_ops){.position_size = sizeof(go_turn) + stones_size,
                       .judge = judge,
                       .moves = moves,
                       .play = play};
    board *b = bench_allocate(suite, 1, sizeof *b);
    *b = *whole;
    b->ops = ops;
    void *positions = bench_allocate(suite, count, ops->position_size);
    for (size_t i = 0; i < count; i++) {
        const go_state *state = board_position_at(whole, data->positions, i);
        go_turn *turn = board_position_at(b, positions, i);
        turn->to_move = state->tally.to_move;
        memcpy(turn + 1, go_stones_of(state), stones_size);
    }
    data->board = b;
    data->positions = positions;
}
