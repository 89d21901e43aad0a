/* Operations that any board_ops can do. */
#include <string.h>

#include "bench/harness/bench.h"
#include "board/bits/random.h"

uint64_t bench_mix_bytes(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        digest = bench_mix(digest, ((const unsigned char *)bytes)[i]);
    }
    return digest;
}

static uint64_t mix_text(uint64_t digest, const char *text)
{
    return bench_mix_bytes(digest, text, strlen(text));
}

static inline const void *position_at(const bench_data *data, size_t index)
{
    return (const char *)data->positions + index * data->board->ops->position_size;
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
            digest = bench_mix(digest, moves[m]);
        }
    }
    return digest;
}

uint64_t bench_pass_play(const bench_data *data, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        board_child(data->board, data->scratch, position_at(data, i), data->moves[i]);
    }
    return 0;
}

uint64_t bench_check_play(const bench_data *data, size_t first, size_t end)
{
    char text[BOARD_TEXT];
    uint64_t digest = 0;
    for (size_t i = first; i < end; i++) {
        bench_pass_play(data, i, i + 1);
        data->board->game->write(data->board, data->scratch, text);
        digest = mix_text(digest, text);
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
        board_move move = moves[random_below(&random, count)];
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

uint64_t bench_pass_perft(const bench_data *data, size_t first, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = first; i < end; i++) {
        sum += board_perft(data->board, position_at(data, i), data->argument, data->scratch);
    }
    return sum;
}
