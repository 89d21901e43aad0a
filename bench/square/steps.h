/*
 * The single operations, each with the check that stands in for it where what it returns is too
 * little, or differs between boards. Only instance.c includes this.
 */
#ifndef BENCH_SQUARE_STEPS_H
#define BENCH_SQUARE_STEPS_H

#include <string.h>

#include "bench/square/inputs.h"

static inline uint64_t get_one(const bench_data *data, size_t i)
{
    return square_board.get(position_at(data, i), input_at(data, i)->holding[data->argument]);
}
BENCH_PASS(get_pass, get_one)

static inline uint64_t set_one(const bench_data *data, size_t i)
{
    square *positions = data->positions;
    square_board.set(&positions[i], input_at(data, i)->any, (square_mark)data->argument);
    return 0;
}
BENCH_PASS(set_pass, set_one)

/* Whether two boards give the same answers from whatever they keep beside their marks. */
UNTIMED static bool alike(const square_tables *tables, const square *a, const square *b)
{
    const square *boards[2] = {a, b};
    struct {
        square_patterns patterns;
        bool has_line[MARKS];
    } seen[2] = {0};
    for (int i = 0; i < 2; i++) {
        if (square_board.patterns != NULL) {
            square_board.patterns(tables, boards[i], MARK_FIRST, &seen[i].patterns);
        }
        for (int mark = MARK_FIRST; mark < MARKS && square_board.has_line != NULL; mark++) {
            seen[i].has_line[mark] = square_board.has_line(tables, boards[i], (square_mark)mark);
        }
    }
    return memcmp(&seen[0], &seen[1], sizeof seen[0]) == 0;
}

UNTIMED static uint64_t check_set(const bench_data *data, size_t i)
{
    set_pass(data, i, i + 1);
    uint64_t stones[MARKS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        stones[square_board.get(position_at(data, i), square_place_of(cell)) % MARKS] |= (uint64_t)1
                                                                                         << cell;
    }
    square played;
    clear_board(&played);
    put_stones(&played, stones[MARK_FIRST], MARK_FIRST);
    put_stones(&played, stones[MARK_SECOND], MARK_SECOND);
    uint64_t digest = alike(data->tables, position_at(data, i), &played);
    return bench_mix(bench_mix(digest, stones[MARK_FIRST]), stones[MARK_SECOND]);
}
BENCH_PASS(set_check, check_set)

static inline uint64_t to_move_one(const bench_data *data, size_t i)
{
    square_move move = square_board.move_at(input_at(data, i)->any);
    uint64_t bytes = 0;
    memcpy(&bytes, &move, sizeof move < sizeof bytes ? sizeof move : sizeof bytes);
    return bytes;
}
BENCH_PASS(to_move_pass, to_move_one)

UNTIMED static uint64_t check_to_move(const bench_data *data, size_t i)
{
    return square_cell(square_board.place_of(square_board.move_at(input_at(data, i)->any)));
}
BENCH_PASS(to_move_check, check_to_move)

static inline uint64_t to_place_one(const bench_data *data, size_t i)
{
    square_place place = square_board.place_of(input_at(data, i)->last);
    return bench_keep(place.row) * WIDTH + bench_keep(place.column);
}
BENCH_PASS(to_place_pass, to_place_one)

/* A board_verdict, without a branch. */
static inline uint64_t verdict(bool won, int stones)
{
    int unless_won = (stones != CELLS) * VERDICT_PLAYING;
    return (uint64_t)(unless_won | -(int)won);
}
_Static_assert(VERDICT_LOST == -1 && VERDICT_DRAWN == 0, "verdict relies on these");

static inline uint64_t judge_one(const bench_data *data, size_t i)
{
    int stones = input_at(data, i)->stones;
    return verdict(square_board.has_line(data->tables, position_at(data, i), last_mover(stones)),
                   stones);
}
BENCH_PASS(judge_pass, judge_one)

static inline uint64_t judge_the_first(const bench_data *data, size_t i)
{
    (void)i;
    return judge_one(data, bench_keep(0));
}
BENCH_PASS(judge_trap_pass, judge_the_first)

static inline bool just_won(const square_tables *tables, const square *b, square_move move,
                            square_mark mark)
{
    return square_board.made_line != NULL ? square_board.made_line(b, move, mark)
                                          : square_board.has_line(tables, b, mark);
}

static inline uint64_t judge_move_one(const bench_data *data, size_t i)
{
    const input *in = input_at(data, i);
    return verdict(just_won(data->tables, position_at(data, i), in->last, last_mover(in->stones)),
                   in->stones);
}
BENCH_PASS(judge_move_pass, judge_move_one)

static inline uint64_t moves_one(const bench_data *data, size_t i)
{
    square_move moves[CELLS];
    int count = square_board.moves(position_at(data, i), moves);
    bench_keep_memory(moves);
    return count;
}
BENCH_PASS(moves_pass, moves_one)

UNTIMED static uint64_t check_moves(const bench_data *data, size_t i)
{
    square_move moves[CELLS];
    uint64_t digest = 0;
    for (int m = 0, count = square_board.moves(position_at(data, i), moves); m < count; m++) {
        digest = bench_mix(digest, square_cell(square_board.place_of(moves[m])));
    }
    return digest;
}
BENCH_PASS(moves_check, check_moves)

static inline uint64_t patterns_one(const bench_data *data, size_t i)
{
    square_patterns *patterns = data->scratch;
    *patterns = (square_patterns){0};
    square_board.patterns(data->tables, position_at(data, i), last_mover(input_at(data, i)->stones),
                          patterns);
    bench_keep_memory(patterns);
    return 0;
}
BENCH_PASS(patterns_pass, patterns_one)

static inline uint64_t keep_key(square_key key)
{
    uint64_t low = (uint64_t)key, high = (uint64_t)((uint128)key >> 64);
    return low + 3 * high;
}

static inline uint64_t key_one(const bench_data *data, size_t i)
{
    return keep_key(square_board.key(position_at(data, i)));
}
BENCH_PASS(key_pass, key_one)

static inline uint64_t images_one(const bench_data *data, size_t i)
{
    square_board.images(data->tables, position_at(data, i), data->scratch);
    bench_keep_memory(data->scratch);
    return 0;
}
BENCH_PASS(images_pass, images_one)

static inline uint64_t canonical_one(const bench_data *data, size_t i)
{
    square_key keys[SYMMETRIES];
    square_board.images(data->tables, position_at(data, i), keys);
    return keep_key(square_least(keys));
}
BENCH_PASS(canonical_pass, canonical_one)

/* Such as "X.O/.X./..O". */
static inline void write_text(const square *restrict b, char text[restrict SQUARE_TEXT])
{
#pragma GCC unroll 8
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            *text++ = ".XO"[square_board.get(b, (square_place){(uint8_t)row, (uint8_t)column})];
        }
        *text++ = row < HEIGHT - 1 ? '/' : '\0';
    }
}

static inline uint64_t text_one(const bench_data *data, size_t i)
{
    write_text(position_at(data, i), data->scratch);
    bench_keep_memory(data->scratch);
    return 0;
}
BENCH_PASS(text_pass, text_one)

static inline uint64_t copy_one(const bench_data *data, size_t i)
{
    *(square *)data->scratch = *position_at(data, i);
    bench_keep_memory(data->scratch);
    return 0;
}
BENCH_PASS(copy_pass, copy_one)

UNTIMED static uint64_t check_copy(const bench_data *data, size_t i)
{
    copy_pass(data, i, i + 1);
    uint64_t digest = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        digest = bench_mix(digest, square_board.get(data->scratch, square_place_of(cell)));
    }
    return digest;
}
BENCH_PASS(copy_check, check_copy)

/* Defines a check that runs the timed pass itself, and digests what it left in the scratch room. */
#define SCRATCH_CHECK(name, pass, size)                                                            \
    UNTIMED static uint64_t name(const bench_data *data, size_t first, size_t end)                 \
    {                                                                                              \
        pass(data, first, end);                                                                    \
        return bench_mix_bytes(0, data->scratch, size);                                            \
    }

SCRATCH_CHECK(patterns_check, patterns_pass, sizeof(square_patterns))
SCRATCH_CHECK(images_check, images_pass, SYMMETRIES * sizeof(square_key))
SCRATCH_CHECK(text_check, text_pass, SQUARE_TEXT)

#endif
