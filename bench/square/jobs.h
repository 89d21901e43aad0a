/* The whole jobs. Every board runs the same algorithm. Only instance.c includes this. */
#ifndef BENCH_SQUARE_JOBS_H
#define BENCH_SQUARE_JOBS_H

#include "bench/square/steps.h"
#include "board/bits/random.h"

/* Left alone, gcc inlines a recursion into itself, to a depth that differs from board to board. */
#define RECURSIVE __attribute__((noinline, aligned(64)))

/* The moves still to try: as bits or as the board's own list where it has those, else listed here.
 */
typedef struct {
    uint64_t bits;
    const square_move *list;
    int taken, count;
    square_move last;
} untried;

static inline untried untried_of(const square *b, square_move room[CELLS])
{
    if (square_board.move_bits != NULL) {
        return (untried){.bits = square_board.move_bits(b)};
    }
    if (square_board.move_after != NULL) {
        return (untried){.count = square_board.move_count(b)};
    }
    return (untried){.list = room, .count = square_board.moves(b, room)};
}

static inline bool untried_any(untried moves)
{
    return square_board.move_bits != NULL ? moves.bits != 0 : moves.taken != moves.count;
}

static inline int untried_count(untried moves)
{
    return square_board.move_bits != NULL ? bits_count64(moves.bits) : moves.count;
}

static inline square_move untried_take(const square *b, untried *moves)
{
    if (square_board.move_bits != NULL) {
        uint64_t lowest = moves->bits & -moves->bits;
        moves->bits &= moves->bits - 1;
        return square_board.move_of_bit(lowest);
    }
    if (square_board.move_after != NULL) {
        return moves->last = square_board.move_after(b, moves->taken++, moves->last);
    }
    return moves->list[moves->taken++];
}

/* Of the loop, the compiler keeps only what a linked list needs. */
static inline square_move untried_at(const square *b, untried moves, int n)
{
    if (square_board.move_bits != NULL) {
        return square_board.move_of_bit(bits_nth64(moves.bits, n));
    }
    while (moves.taken < n) {
        untried_take(b, &moves);
    }
    moves.taken = n;
    return untried_take(b, &moves);
}

/* The list is never read, so the compiler does not write it. */
static inline int count_moves(const square *b)
{
    square_move room[CELLS];
    return untried_count(untried_of(b, room));
}

/* The answer is the length of the game, and whether it was won. */
static inline uint64_t playout_one(const bench_data *data, size_t seed)
{
    random_state random = {seed};
    square b;
    clear_board(&b);
    square_mark mark = MARK_FIRST;
    for (int stones = 1; stones <= CELLS; stones++, mark = square_opponent(mark)) {
        square_move room[CELLS];
        untried moves = untried_of(&b, room);
        square_move move = untried_at(&b, moves, (int)random_below(&random, untried_count(moves)));
        square_board.play(&b, move, mark);
        if (just_won(data->tables, &b, move, mark)) {
            return stones;
        }
    }
    return 0;
}
BENCH_PASS(playout_pass, playout_one)

/* A perft's answer has its leaves, and above them the wins among those, so that each is judged. */
static inline uint64_t leaf(bool won)
{
    return 1 + ((uint64_t)won << 32);
}

RECURSIVE static uint64_t perft_by_copy(const square_tables *tables, const square *b,
                                        square_mark mark, int depth)
{
    square_move room[CELLS];
    uint64_t leaves = 0;
    for (untried moves = untried_of(b, room); untried_any(moves);) {
        square_move move = untried_take(b, &moves);
        square child = *b;
        square_board.play(&child, move, mark);
        bool won = just_won(tables, &child, move, mark);
        if (depth == 1) {
            leaves += leaf(won);
        } else if (!won) {
            leaves += perft_by_copy(tables, &child, square_opponent(mark), depth - 1);
        }
    }
    return leaves;
}

RECURSIVE static uint64_t perft_by_undo(const square_tables *tables, square *b, square_mark mark,
                                        int depth)
{
    square_move room[CELLS];
    uint64_t leaves = 0;
    for (untried moves = untried_of(b, room); untried_any(moves);) {
        square_move move = untried_take(b, &moves);
        square_board.play(b, move, mark);
        bool won = just_won(tables, b, move, mark);
        if (depth == 1) {
            leaves += leaf(won);
        } else if (!won) {
            leaves += perft_by_undo(tables, b, square_opponent(mark), depth - 1);
        }
        square_board.undo(b, move, mark);
    }
    return leaves;
}

/* The moves of the last ply are only counted. */
RECURSIVE static uint64_t perft_in_bulk(const square_tables *tables, square *b, square_mark mark,
                                        int depth)
{
    square_move room[CELLS];
    uint64_t leaves = 0;
    for (untried moves = untried_of(b, room); untried_any(moves);) {
        square_move move = untried_take(b, &moves);
        square_board.play(b, move, mark);
        if (!just_won(tables, b, move, mark)) {
            leaves += depth == 2 ? (uint64_t)count_moves(b)
                                 : perft_in_bulk(tables, b, square_opponent(mark), depth - 1);
        }
        square_board.undo(b, move, mark);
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

static inline uint64_t bulk_one(const bench_data *data, size_t i)
{
    square b = *position_at(data, i);
    return perft_in_bulk(data->tables, &b, next_mover(data, i), data->argument);
}
BENCH_PASS(bulk_pass, bulk_one)

typedef struct {
    const square_tables *tables;
    square board;
    uint64_t nodes;
} search;

/* The result for `mark`, who is to move, as -1, 0 or 1, held within alpha and beta. */
RECURSIVE static int alpha_beta(search *s, square_mark mark, int alpha, int beta)
{
    square_move room[CELLS];
    untried moves = untried_of(&s->board, room);
    s->nodes++;
    if (!untried_any(moves)) {
        return 0;
    }
    while (untried_any(moves) && alpha < beta) {
        square_move move = untried_take(&s->board, &moves);
        square_board.play(&s->board, move, mark);
        int score = just_won(s->tables, &s->board, move, mark)
                        ? 1
                        : -alpha_beta(s, square_opponent(mark), -beta, -alpha);
        square_board.undo(&s->board, move, mark);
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
