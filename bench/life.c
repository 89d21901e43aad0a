/* Life: adder logic on words and on vectors, against a byte for each cell. */
#include "bench/suites.h"
#include "board/bits/random.h"
#include "board/life/pattern.h"

/* The generations in one pass. No board's time on a torus depends on what the cells hold. */
enum { SIDE = 2048, GENERATIONS = 8, PENTOMINO_GENERATIONS = 512, PLANE_MEMORY = 16 << 20 };

enum { CONWAY, HIGHLIFE };

static const life_torus torus = {SIDE, SIDE};

typedef struct {
    const life_board *representation;
    void *cells;
} life_context;

static void sow(const life_context *context)
{
    random_state random = {1};
    uint64_t bits[SIDE / 64];
    for (int y = 0; y < SIDE; y++) {
        for (int word = 0; word < SIDE / 64; word++) {
            bits[word] = random_next(&random);
        }
        context->representation->load_row(context->cells, torus, y, bits);
    }
}

static void prepare(bench_suite *suite, bench_data *data)
{
    life_context *context = data->context;
    context->cells = bench_allocate(suite, 1, context->representation->size(torus));
    sow(context);
}

static inline uint64_t soup_one(const bench_data *data, size_t index)
{
    const life_context *context = data->context;
    life_rule rule = LIFE_CONWAY;
    (void)index;
    rule.born |= data->argument == HIGHLIFE ? 1 << 6 : 0;
    context->representation->run(context->cells, torus, rule, GENERATIONS);
    return 0;
}
BENCH_PASS(soup_pass, soup_one)

static inline uint64_t soup_digest(const bench_data *data, size_t index)
{
    const life_context *context = data->context;
    sow(context);
    uint64_t digest = soup_one(data, index);
    uint64_t bits[SIDE / 64];
    for (int y = 0; y < SIDE; y++) {
        context->representation->store_row(context->cells, torus, y, bits);
        digest = bench_mix_bytes(digest, bits, sizeof bits);
    }
    return digest;
}
BENCH_PASS(soup_check, soup_digest)

static inline uint64_t pentomino_one(const bench_data *data, size_t index)
{
    const life_context *context = data->context;
    life_pattern pattern;
    board_reading reading = {0};
    life_world *world = NULL;
    (void)index;
    if (!life_read_pattern(&pattern, "b2o$2o$bo!", NULL, NULL, &reading) ||
        (world = life_place_pattern(&pattern, context->representation, PLANE_MEMORY)) == NULL ||
        life_advance(world, PENTOMINO_GENERATIONS, NULL) != PENTOMINO_GENERATIONS) {
        bench_fail("cannot run the R-pentomino");
    }
    uint64_t population = life_population(world);
    life_free(world);
    return population;
}
BENCH_PASS(pentomino_pass, pentomino_one)

static void add_board(bench_suite *suite, bench_game *game, const char *name, bench_family family)
{
    life_context *context = bench_allocate(suite, 1, sizeof *context);
    context->representation = life_board_find(bench_cpu(suite), name);
    if (context->representation == NULL) {
        return;
    }
    bench_board *b =
        bench_add_board(game, (bench_board_info){name, family, context->representation->summary,
                                                 context->representation->size(torus),
                                                 .context = context, .prepare = prepare});
    bench_add(b, "soup", soup_pass, soup_check);
    bench_add(b, "highlife", soup_pass, soup_check);
    bench_add(b, "plane", pentomino_pass, NULL);
}

void bench_life(bench_suite *suite)
{
    bench_game *game = bench_add_game(suite, (bench_game_info){"life", "Life", .count = 1});
    bench_add_operation(game, (bench_operation_info){"soup", "step a 2048x2048 torus", BENCH_JOB,
                                                     "generation", .units = GENERATIONS,
                                                     .argument = CONWAY});
    bench_add_operation(
        game, (bench_operation_info){"highlife", "step it by a rule given at run time", BENCH_JOB,
                                     "generation", .units = GENERATIONS, .argument = HIGHLIFE});
    bench_add_operation(game, (bench_operation_info){"plane", "run the R-pentomino on the plane",
                                                     BENCH_JOB, "generation",
                                                     .units = PENTOMINO_GENERATIONS});
    add_board(suite, game, "array", BENCH_ARRAY);
    add_board(suite, game, "bitboard", BENCH_BITBOARD);
    add_board(suite, game, "bitboard-avx2", BENCH_BITBOARD);
}
