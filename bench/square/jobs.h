/* The whole jobs. Every board runs the same algorithm. Only instance.c includes this. */
#ifndef BENCH_SQUARE_JOBS_H
#define BENCH_SQUARE_JOBS_H

#include "bench/square/steps.h"
#include "board/bits/random.h"

/* Left alone, gcc inlines a recursion into itself, to a depth that differs from board to board. */
#define RECURSIVE __attribute__((noinline, aligned(64)))

/* The answer is the length of the game, and whether it was won. */
static inline uint64_t playout_one(const bench_data *data, size_t seed)
{
    random_state random = {seed};
    square b = {0};
    square_mark mark = MARK_FIRST;
    for (int stones = 1; stones <= CELLS; stones++, mark = square_opponent(mark)) {
        square_move moves[CELLS];
        int count = square_board.moves(&b, moves);
        square_move move = moves[random_below(&random, count)];
        square_board.play(&b, move, mark);
        if (just_won(data->tables, &b, move, mark)) {
            return stones;
        }
    }
    return 0;
}
BENCH_PASS(playout_pass, playout_one)

/* Both perfts count the last ply from the length of the move list. */
RECURSIVE static uint64_t perft_by_copy(const square_tables *tables, const square *b,
                                        square_mark mark, int depth)
{
    square_move moves[CELLS];
    int count = square_board.moves(b, moves);
    if (depth == 1) {
        return count;
    }
    uint64_t leaves = 0;
    for (int m = 0; m < count; m++) {
        square child = *b;
        square_board.play(&child, moves[m], mark);
        if (!just_won(tables, &child, moves[m], mark)) {
            leaves += perft_by_copy(tables, &child, square_opponent(mark), depth - 1);
        }
    }
    return leaves;
}

RECURSIVE static uint64_t perft_by_undo(const square_tables *tables, square *b, square_mark mark,
                                        int depth)
{
    square_move moves[CELLS];
    int count = square_board.moves(b, moves);
    if (depth == 1) {
        return count;
    }
    uint64_t leaves = 0;
    for (int m = 0; m < count; m++) {
        square_board.play(b, moves[m], mark);
        if (!just_won(tables, b, moves[m], mark)) {
            leaves += perft_by_undo(tables, b, square_opponent(mark), depth - 1);
        }
        square_board.undo(b, moves[m], mark);
    }
    return leaves;
}

static inline square_mark next_mover(const bench_data *data, size_t i)
{
    return square_opponent(last_mover(input_at(data, i)->stones));
}

static inline uint64_t perft_copy_one(const bench_data *data, size_t i)
{
    return perft_by_copy(data->tables, position_at(data, i), next_mover(data, i), data->argument);
}
BENCH_PASS(perft_copy_pass, perft_copy_one)

static inline uint64_t perft_undo_one(const bench_data *data, size_t i)
{
    square b = *position_at(data, i);
    return perft_by_undo(data->tables, &b, next_mover(data, i), data->argument);
}
BENCH_PASS(perft_undo_pass, perft_undo_one)

typedef struct {
    const square_tables *tables;
    square board;
    uint64_t nodes;
} search;

/* The result for `mark`, who is to move, as -1, 0 or 1, held within alpha and beta. */
RECURSIVE static int alpha_beta(search *s, square_mark mark, int alpha, int beta)
{
    square_move moves[CELLS];
    int count = square_board.moves(&s->board, moves);
    s->nodes++;
    if (count == 0) {
        return 0;
    }
    for (int m = 0; m < count && alpha < beta; m++) {
        square_board.play(&s->board, moves[m], mark);
        int score = just_won(s->tables, &s->board, moves[m], mark)
                        ? 1
                        : -alpha_beta(s, square_opponent(mark), -beta, -alpha);
        square_board.undo(&s->board, moves[m], mark);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

/* The boards must agree on the nodes as well as the result. */
static inline uint64_t solve_one(const bench_data *data, size_t i)
{
    search s = {.tables = data->tables, .board = *position_at(data, i)};
    int result = alpha_beta(&s, next_mover(data, i), -1, 1);
    *data->nodes += s.nodes;
    return s.nodes * 3 + result;
}
BENCH_PASS(solve_pass, solve_one)

#endif
