/* The operations of the n x n line game, at each size. */
#include "bench/square/suite.h"

#include <stdio.h>

#include "bench/suites.h"

typedef struct {
    const char *name, *title;
    int side;
    int perft_depth;
    size_t perft_count, solve_count;
} square_size;

static const square_size sizes[] = {
    {"square3", "Tic-tac-toe", 3, 6, 2048, SQUARE_ENDINGS},
    {"square4", "Four in a row on 4x4", 4, 4, 512, 64},
    {"square8", "Eight in a row on 8x8", 8, 3, 128, 32},
};

static square_instance *instances;

void square_enrol(square_instance *instance)
{
    square_instance **end = &instances;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = instance;
}

static void add_step(bench_game *game, const char *name, const char *summary, int argument)
{
    bench_add_operation(
        game, (bench_operation_info){.name = name, .summary = summary, .argument = argument});
}

static void add_set(bench_game *game, const char *name, const char *summary, int mark)
{
    bench_add_operation(
        game,
        (bench_operation_info){.name = name, .summary = summary, .argument = mark, .writes = true});
}

static void add_judging(bench_game *game)
{
    bench_operation_info judge = {.name = "judge",
                                  .summary = "say whether the game is won, drawn or unfinished",
                                  .corpus = CORPUS_JUDGED};
    bench_add_operation(game, judge);

    judge.name = "judge-move";
    judge.summary = "judge, knowing the last move";
    bench_add_operation(game, judge);

    judge.name = "judge-one-position";
    judge.summary = "judge the same position again and again";
    judge.kind = BENCH_TRAP;
    judge.corrects = "judge";
    bench_add_operation(game, judge);
}

static void add_steps(bench_game *game)
{
    add_step(game, "get-first", "read a cell that holds the first player's mark", 1);
    add_step(game, "get-second", "read a cell that holds the second player's mark", 2);
    add_step(game, "get-empty", "read an empty cell", 0);
    add_set(game, "set-first", "write the first player's mark over any cell", 1);
    add_set(game, "set-second", "write the second player's mark over any cell", 2);
    add_set(game, "set-empty", "empty any cell", 0);
    add_step(game, "to-move", "turn a row and a column into a move", 0);
    add_step(game, "to-coordinates", "turn a move into a row and a column", 0);
    add_judging(game);
    add_step(game, "moves", "list the legal moves", 0);
    add_step(game, "patterns", "count the lines that hold each mix of marks", 0);
    add_step(game, "key", "make the position's key", 0);
    add_step(game, "symmetric-keys", "make the keys of all 8 symmetric images", 0);
    add_step(game, "canonical-key", "find the least of the 8 keys", 0);
    add_step(game, "text", "write the board as text", 0);
    add_step(game, "copy", "copy the board", 0);
}

static void add_jobs(bench_suite *suite, bench_game *game, const square_size *size)
{
    bench_add_operation(game,
                        (bench_operation_info){.name = "playout",
                                               .summary = "play a random game from the start",
                                               .kind = BENCH_JOB,
                                               .unit = "game",
                                               .count = BENCH_CORPUS / size->side / size->side});
    bench_operation_info perft = {
        .kind = BENCH_JOB, .count = size->perft_count, .argument = size->perft_depth};
    perft.name = "perft-copy";
    perft.summary =
        bench_format(suite, "perft %d, copying the board for each move", perft.argument);
    bench_add_operation(game, perft);
    perft.name = "perft-undo";
    perft.summary = bench_format(suite, "perft %d, making and undoing each move", perft.argument);
    bench_add_operation(game, perft);
    bench_add_operation(game, (bench_operation_info){.name = "solve",
                                                     .summary = "solve an ending by alpha-beta",
                                                     .kind = BENCH_JOB,
                                                     .count = size->solve_count,
                                                     .corpus = CORPUS_ENDINGS});
}

static const square_instance *next_instance(const square_instance *from, int side, cpu_path cpu)
{
    while (from != NULL && (from->side != side || from->cpu != cpu)) {
        from = from->next;
    }
    return from;
}

static bool add_size(bench_suite *suite, const square_size *size)
{
    const square_instance *instance = next_instance(instances, size->side, bench_cpu(suite));
    if (instance == NULL) {
        return false;
    }
    bench_game *game = bench_add_game(suite, (bench_game_info){.name = size->name,
                                                               .title = size->title,
                                                               .describe = instance->describe});
    add_steps(game);
    add_jobs(suite, game, size);

    square_samples *samples = bench_allocate(suite, 1, sizeof *samples);
    samples->side = size->side;
    for (; instance != NULL;
         instance = next_instance(instance->next, size->side, bench_cpu(suite))) {
        instance->add(game, samples);
    }
    return true;
}

void bench_square(bench_suite *suite)
{
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        if (!add_size(suite, &sizes[i])) {
            fprintf(stderr,
                    "bitsolve-bench: %s is left out, since it was not built for the CPU path %s; "
                    "run make on this machine, with the same BITSOLVE_CPU\n",
                    sizes[i].name, cpu_name(bench_cpu(suite)));
        }
    }
}
