/* A corpus in the representation that is being compiled. Only instance.c includes this. */
#ifndef BENCH_SQUARE_INPUTS_H
#define BENCH_SQUARE_INPUTS_H

#include "bench/boards/parts/contract.h"
#include "bench/square/suite.h"

/* What is not timed is compiled once, and small. */
#define UNTIMED __attribute__((cold, noinline))

/* What goes with each position. An array of them is at data->context. */
typedef struct {
    square_move last;
    square_place holding[MARKS], any;
    uint8_t stones;
} input;

static inline const square *position_at(const bench_data *data, size_t index)
{
    return (const square *)data->positions + index;
}

static inline const input *input_at(const bench_data *data, size_t index)
{
    return (const input *)data->context + index;
}

static inline square_mark last_mover(int stones)
{
    return (square_mark)(MARK_SECOND - (stones & 1));
}

static inline void clear_board(square *b)
{
    *b = (square){0};
    if (square_board.start != NULL) {
        square_board.start(b);
    }
}

UNTIMED static void put_stones(square *b, uint64_t stones, square_mark mark)
{
    for (; stones != 0; stones &= stones - 1) {
        square_board.play(b, square_board.move_at(square_place_of(bits_lowest64(stones))), mark);
    }
}

UNTIMED static void prepare_inputs(bench_suite *suite, bench_data *data)
{
    size_t count;
    const square_sample *samples = square_samples_of(suite, data->context, data->corpus, &count);
    square *positions = bench_allocate(suite, count, sizeof *positions);
    input *inputs = bench_allocate(suite, count, sizeof *inputs);
    for (size_t i = 0; i < count; i++) {
        clear_board(&positions[i]);
        put_stones(&positions[i], samples[i].first, MARK_FIRST);
        put_stones(&positions[i], samples[i].second, MARK_SECOND);
        inputs[i].last = square_board.move_at(square_place_of(samples[i].last));
        inputs[i].any = square_place_of(samples[i].any);
        inputs[i].stones = (uint8_t)bits_count64(samples[i].first | samples[i].second);
        for (int mark = 0; mark < MARKS; mark++) {
            inputs[i].holding[mark] = square_place_of(samples[i].holding[mark]);
        }
    }
    square_tables *tables = bench_allocate(suite, 1, square_board.tables_size);
    if (square_board.prepare != NULL) {
        square_board.prepare(tables);
    }
    data->scratch = bench_allocate(suite, 1, sizeof(square) + SYMMETRIES * sizeof(square_key));
    data->positions = positions;
    data->context = inputs;
    data->tables = tables;
}

#endif
