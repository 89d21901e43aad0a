/* The bit primitives, on one player's stones in positions of the 8x8 line game. */
#include <inttypes.h>
#include <stdio.h>

#include "bench/bits/passes.h"
#include "bench/square/suite.h"
#include "bench/suites.h"
#include "board/lines/grid.h"

static const struct {
    const char *name, *summary;
} operations[] = {
    {"count", "count the set bits"},
    {"count-contended", "count the set bits, and read 8 cache lines of a 512 KiB table"},
    {"visit", "find the index of each set bit"},
    {"clear", "clear a set bit, given its index"},
    {"clear-lowest", "clear the lowest set bit"},
    {"flip-rows", "flip an 8x8 board from top to bottom"},
    {"flip-columns", "flip it from left to right"},
    {"flip-diagonal", "flip it about its diagonal"},
    {"quarter-turn", "turn it by a quarter"},
    {"half-turn", "turn it by a half"},
};

/* What all the boards share. */
typedef struct {
    bits_input *inputs;
    bits_tables *tables;
} corpus;

static void make_corpus(bench_suite *suite, corpus *made)
{
    square_samples game = {.shape = {.width = 8, .height = 8, .k = 8}};
    size_t count;
    const square_sample *samples = square_samples_of(suite, &game, CORPUS_PLAYING, &count);
    made->inputs = bench_allocate(suite, count, sizeof *made->inputs);
    for (size_t i = 0; i < count; i++) {
        made->inputs[i] = (bits_input){samples[i].first, samples[i].holding[MARK_FIRST]};
    }
    made->tables = bench_allocate(suite, 1, sizeof *made->tables);
    count_prepare_table(&made->tables->counts);
    for (int i = 0; i < 64; i++) {
        made->tables->all_but[i] = bits_without(UINT64_MAX, i);
    }
}

static void prepare(bench_suite *suite, bench_data *data)
{
    corpus *shared = data->context;
    if (shared->inputs == NULL) {
        make_corpus(suite, shared);
    }
    data->positions = shared->inputs;
    data->tables = shared->tables;
}

static void describe(const bench_data *data, size_t index, char text[BENCH_TEXT])
{
    const bits_input *input = (const bits_input *)data->positions + index;
    snprintf(text, BENCH_TEXT, "0x%016" PRIx64 " and bit %d", input->stones, input->one);
}

void bench_bits(bench_suite *suite)
{
    static const bits_passes *const passes[CPU_PATHS] = CPU_EACH(bench_bits_passes);
    bench_game *game = bench_add_game(
        suite, (bench_game_info){.name = "bits", .title = "Bit primitives", .describe = describe});
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, (bench_operation_info){.name = operations[i].name,
                                                         .summary = operations[i].summary,
                                                         .unit = "word"});
    }
    corpus *shared = bench_allocate(suite, 1, sizeof *shared);
    for (const bits_way *way = passes[bench_cpu(suite)]->ways; way->operation != NULL; way++) {
        bench_board_info info = {
            .name = way->board, .summary = way->summary, .context = shared, .prepare = prepare};
        bench_add(bench_add_board(game, info), way->operation, way->pass, NULL);
    }
    bench_ask(game,
              (bench_question){"Does a 16-bit table count bits faster than SWAR in a warm cache?",
                               "count", "table16", "swar"});
    bench_ask(game, (bench_question){"Does the table beat SWAR in a contended cache?",
                                     "count-contended", "table16", "swar"});
    bench_ask(game, (bench_question){"Does the compiler's own popcount beat the table?", "count",
                                     "instruction", "table16"});
}
