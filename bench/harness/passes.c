/*
 * Operations that any board_ops can do. None depends on the order of a list of moves, so no board
 * pays for sorting one, and yet all do the same work.
 */
#include <string.h>

#include "bench/harness/bench.h"
#include "board/bits/random.h"

enum { WON = 10000, MOST_SEARCH_DEPTH = 8 };

/* An odd number, and its inverse: multiplying by them shuffles the moves and brings them back. */
static const uint32_t SHUFFLE = 0x9e3779b1, UNSHUFFLE = 0x0e8b2f51;

board_move bench_pick(const board_move *moves, int count, uint32_t seed)
{
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < count; i++) {
        uint32_t rank = ((uint32_t)moves[i] ^ seed) * SHUFFLE;
        least = rank < least ? rank : least;
    }
    return (board_move)(least * UNSHUFFLE ^ seed);
}

uint64_t bench_mix_bytes(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        digest = bench_mix(digest, ((const unsigned char *)bytes)[i]);
    }
    return digest;
}

uint64_t bench_mix_position(uint64_t digest, const board *b, const void *position)
{
    char text[BOARD_TEXT];
    b->game->write(b, position, text);
    return bench_mix_bytes(digest, text, strlen(text));
}

static inline const void *position_at(const bench_data *data, size_t index)
{
    return (const char *)data->positions + index * data->board->ops->position_size;
}

static inline void make_child(const board *b, void *child, const void *parent, board_move move)
{
    b->ops->play(b, memcpy(child, parent, b->ops->position_size), move);
}

uint64_t bench_pass_judge(const bench_data *data, size_t first, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += data->board->ops->judge(data->board, position_at(data, i));
    }
    return sum;
}

uint64_t bench_pass_moves(const bench_data *data, size_t first, size_t end)
{
    board_move moves[BOARD_MAX_MOVES];
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += data->board->ops->moves(data->board, position_at(data, i), moves);
    }
    return sum;
}

uint64_t bench_check_moves(const bench_data *data, size_t first, size_t end)
{
    board_move moves[BOARD_MAX_MOVES];
    uint64_t digest = 0;
    for (size_t i = first; i < end; i++) {
        int count = data->board->ops->moves(data->board, position_at(data, i), moves);
        for (int m = 0; m < count; m++) {
            digest += bench_mix(bench_mix(0, moves[m]), 0);
        }
    }
    return digest;
}

uint64_t bench_pass_play(const bench_data *data, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        make_child(data->board, data->scratch, position_at(data, i), data->moves[i]);
    }
    return 0;
}

uint64_t bench_check_play(const bench_data *data, size_t first, size_t end)
{
    uint64_t digest = 0;
    for (size_t i = first; i < end; i++) {
        bench_pass_play(data, i, i + 1);
        digest = bench_mix_position(digest, data->board, data->scratch);
    }
    return digest;
}

static uint64_t play_out(const board *b, void *position, int most_plies, random_state random)
{
    board_move moves[BOARD_MAX_MOVES];
    uint64_t played = 0;
    for (int ply = 0; ply < most_plies; ply++) {
        int count = b->ops->moves(b, position, moves);
        if (count == 0) {
            break;
        }
        board_move move = bench_pick(moves, count, (uint32_t)random_next(&random));
        b->ops->play(b, position, move);
        played = played * 3 + move;
    }
    return bench_mix(played, b->ops->judge(b, position));
}

uint64_t bench_pass_playout(const bench_data *data, size_t first, size_t end)
{
    int most_plies = data->argument > 0 ? data->argument : INT32_MAX;
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        board_copy(data->board, data->scratch, position_at(data, i));
        sum += play_out(data->board, data->scratch, most_plies, (random_state){i});
    }
    return sum;
}

static uint64_t play_all(const board *b, const void *position, int depth, char *scratch)
{
    board_move moves[BOARD_MAX_MOVES];
    uint64_t leaves = 0;
    for (int i = 0, count = b->ops->moves(b, position, moves); i < count; i++) {
        make_child(b, scratch, position, moves[i]);
        leaves += depth > 1 ? play_all(b, scratch, depth - 1, scratch + b->ops->position_size) : 1;
    }
    return leaves;
}

uint64_t bench_pass_perft(const bench_data *data, size_t first, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += play_all(data->board, position_at(data, i), data->argument, data->scratch);
    }
    return sum;
}

uint64_t bench_pass_bulk(const bench_data *data, size_t first, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += board_perft(data->board, position_at(data, i), data->argument, data->scratch);
    }
    return sum;
}

typedef struct {
    const board *b;
    board_move killers[MOST_SEARCH_DEPTH + 1]; /* the last move to cut off at each depth */
    uint64_t nodes;
} search;

/* Takes a move out of the list, if it is there. */
static bool take(board_move *moves, int *count, board_move move)
{
    for (int i = 0; i < *count; i++) {
        if (moves[i] == move) {
            moves[i] = moves[--*count];
            return true;
        }
    }
    return false;
}

/* A leaf scores its moves less those of the position before. `position` has room after it. */
static int alpha_beta(search *s, char *position, int depth, int alpha, int beta, int before)
{
    const board *b = s->b;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    s->nodes++;
    if (count == 0 || depth == 0) {
        return count == 0 ? WON * b->ops->judge(b, position) : count - before;
    }
    char *child = position + b->ops->position_size;
    for (int left = count; left > 0 && alpha < beta;) {
        board_move move = s->killers[depth];
        if (left < count || !take(moves, &left, move)) {
            move = bench_pick(moves, left, (uint32_t)depth);
            take(moves, &left, move);
        }
        make_child(b, child, position, move);
        int score = -alpha_beta(s, child, depth - 1, -beta, -alpha, count);
        alpha = score > alpha ? score : alpha;
        s->killers[depth] = score >= beta ? move : s->killers[depth];
    }
    return alpha;
}

uint64_t bench_pass_alpha_beta(const bench_data *data, size_t first, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = first; i < end && data->argument <= MOST_SEARCH_DEPTH; i++) {
        search s = {.b = data->board};
        board_copy(data->board, data->scratch, position_at(data, i));
        int score = alpha_beta(&s, data->scratch, data->argument, -2 * WON, 2 * WON, 0);
        *data->nodes += s.nodes;
        sum += bench_mix(s.nodes, score);
    }
    return sum;
}
