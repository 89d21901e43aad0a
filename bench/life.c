/* Life: adder logic on words and on vectors, against a byte for each cell. */
#include "bench/entrant.h"
#include "bench/suites.h"
#include "board/bits/random.h"
#include "board/life/pattern.h"

/* The generations in one pass. No board's time on a torus depends on what the cells hold. */
enum { SIDE = 2048, GENERATIONS = 8, PENTOMINO_GENERATIONS = 512, PLANE_MEMORY = 16 << 20 };

/* The cells in one pass. They lie in a corner that every board can keep in the cache. */
enum { CELLS = 16384, CORNER = 128 };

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

/* Each check starts from the same cells, and takes in all that the pass leaves. */
static uint64_t check_cells(const bench_data *data, size_t first, size_t end)
{
    const life_context *context = data->context;
    sow(context);
    uint64_t digest = data->timed(data, first, end);
    uint64_t bits[SIDE / 64];
    for (int y = 0; y < SIDE; y++) {
        context->representation->store_row(context->cells, torus, y, bits);
        digest = bench_mix_bytes(digest, bits, sizeof bits);
    }
    return digest;
}

static inline uint64_t cells_one(const bench_data *data, size_t index)
{
    const life_context *context = data->context;
    uint64_t alive = 0;
    (void)index;
    for (uint32_t i = 0; i < CELLS; i++) {
        uint32_t scattered = i * 0x9e3779b1 >> 16;
        int x = (int)(scattered % CORNER), y = (int)(scattered / CORNER % CORNER);
        if (data->argument == 0) {
            alive += context->representation->get(context->cells, torus, x, y);
        } else {
            context->representation->set(context->cells, torus, x, y, i % 2 != 0);
        }
    }
    return alive;
}
BENCH_PASS(cells_pass, cells_one)

static inline uint64_t population_one(const bench_data *data, size_t index)
{
    const life_context *context = data->context;
    (void)index;
    return context->representation->population(context->cells, torus);
}
BENCH_PASS(population_pass, population_one)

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

static void add_board(bench_suite *suite, bench_game *game, bench_board_info info,
                      const life_board *representation)
{
    life_context *context = info.context = bench_allocate(suite, 1, sizeof *context);
    context->representation = representation;
    info.summary = representation->summary;
    info.bytes = representation->size(torus);
    info.prepare = prepare;
    bench_board *b = bench_add_board(game, info);
    if (representation->get != NULL && representation->set != NULL &&
        representation->population != NULL) {
        bench_add(b, "get", cells_pass, check_cells);
        bench_add(b, "set", cells_pass, check_cells);
        bench_add(b, "judge", population_pass, check_cells);
    }
    bench_add(b, "soup", soup_pass, check_cells);
    bench_add(b, "highlife", soup_pass, check_cells);
    bench_add(b, "plane", pentomino_pass, NULL);
}

void bench_life(bench_suite *suite)
{
    bench_game *game = bench_add_game(suite, (bench_game_info){"life", "Life", .count = 1});
    const bench_operation_info operations[] = {
        {"get", "read a cell", .unit = "cell", .units = CELLS},
        {"set", "write a cell", .unit = "cell", .units = CELLS, .argument = 1},
        {"judge", "count the live cells, which tells whether all have died", .unit = "torus"},
        {"soup", "step a 2048x2048 torus", BENCH_JOB, "generation", .units = GENERATIONS,
         .argument = CONWAY, .column = "playout"},
        {"highlife", "step it by a rule given at run time", BENCH_JOB, "generation",
         .units = GENERATIONS, .argument = HIGHLIFE, .column = "playout"},
        {"plane", "run the R-pentomino on the plane", BENCH_JOB, "generation",
         .units = PENTOMINO_GENERATIONS, .column = "playout"},
    };
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
        bench_add_operation(game, operations[i]);
    }
    static const bench_board_info boards[] = {
        {"array", BENCH_ARRAY, .source = "board/life/array.hot.c"},
        {"bitboard", BENCH_BITBOARD, .source = "board/life/adder.h"},
        {"bitboard-avx2", BENCH_BITBOARD, .source = "board/life/avx2.hot.c"},
    };
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        const life_board *found = life_board_find(bench_cpu(suite), boards[i].name);
        if (found != NULL) {
            add_board(suite, game, boards[i], found);
        }
    }
    bench_board_info info;
    const bench_entrant *own = bench_own_entrant(suite, "life", &info);
    if (own != NULL) {
        add_board(suite, game, info, own->life);
    }
}
