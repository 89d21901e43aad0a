/* The operations of the n x n line game at each size, and of Connect Four. */
#include "bench/square/suite.h"

#include <stdio.h>

#include "bench/suites.h"

typedef struct {
    const char *name, *title;
    square_samples rules;
    int perft_depth;
    size_t playout_count, perft_count, solve_count;
} square_game;

static const square_game games[] = {
    {"square3", "Tic-tac-toe", {{3, 3, 3, 0}, false, 7, {0}}, 6, 16384, 512, 512},
    {"square4", "Four in a row on 4x4", {{4, 4, 4, 0}, false, 9, {0}}, 4, 4096, 64, 32},
    {"square8", "Eight in a row on 8x8", {{8, 8, 8, 0}, false, 8, {0}}, 3, 1024, 8, 64},
    {"connect4", "Connect Four 7x6", {{7, 6, 4, 0}, true, 14, {0}}, 4, 4096, 256, 128},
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

static void add_step(bench_game *game, const char *name, const char *summary)
{
    bench_add_operation(game, (bench_operation_info){.name = name, .summary = summary});
}

static void add_get(bench_game *game, const char *name, const char *summary, int mark)
{
    bench_add_operation(game,
                        (bench_operation_info){name, summary, .argument = mark, .column = "get"});
}

static void add_set(bench_game *game, const char *name, const char *summary, int mark)
{
    bench_add_operation(
        game,
        (bench_operation_info){
            .name = name, .summary = summary, .argument = mark, .writes = true, .column = "set"});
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
    add_get(game, "get-first", "read a cell that holds the first player's mark", 1);
    add_get(game, "get-second", "read a cell that holds the second player's mark", 2);
    add_get(game, "get-empty", "read an empty cell", 0);
    add_set(game, "set-first", "write the first player's mark over any cell", 1);
    add_set(game, "set-second", "write the second player's mark over any cell", 2);
    add_set(game, "set-empty", "empty any cell", 0);
    add_step(game, "to-move", "turn a row and a column into a move");
    add_step(game, "to-coordinates", "turn a move into a row and a column");
    add_judging(game);
    add_step(game, "moves", "list the legal moves");
    add_step(game, "patterns", "count the lines that hold each mix of marks");
    add_step(game, "key", "make the position's key");
    add_step(game, "symmetric-keys", "make the keys of all the symmetric images");
    add_step(game, "canonical-key", "find the least of the symmetric keys");
    add_step(game, "text", "write the board as text");
    add_step(game, "copy", "copy the board");
}

static void add_jobs(bench_suite *suite, bench_game *game, const square_game *info)
{
    bench_add_operation(game, (bench_operation_info){.name = "playout",
                                                     .summary = "play a random game from the start",
                                                     .kind = BENCH_JOB,
                                                     .unit = "game",
                                                     .count = info->playout_count});
    bench_operation_info perft = {.kind = BENCH_JOB,
                                  .count = info->perft_count,
                                  .argument = info->perft_depth,
                                  .column = "perft"};
    perft.name = "perft-copy";
    perft.summary = bench_format(
        suite, "perft %d with its last ply, copying the board for each move", perft.argument);
    bench_add_operation(game, perft);
    perft.name = "perft-undo";
    perft.same_work = "perft-copy";
    perft.summary = bench_format(suite, "perft %d with its last ply, making and undoing each move",
                                 perft.argument);
    bench_add_operation(game, perft);
    bench_add_operation(
        game, (bench_operation_info){
                  .name = "solve",
                  .summary = bench_format(suite, "alpha-beta to depth %d, where the board is full",
                                          info->rules.ending_empties),
                  .kind = BENCH_JOB,
                  .count = info->solve_count,
                  .corpus = CORPUS_ENDINGS,
                  .column = "alpha-beta"});
    bench_add_operation(
        game,
        (bench_operation_info){
            "bulk", bench_format(suite, "perft %d, only counting its last ply", perft.argument),
            BENCH_APART, .count = perft.count, .argument = perft.argument});
}

static void ask_questions(bench_game *game)
{
    bench_ask(game,
              (bench_question){"Does a bitboard read a tic-tac-toe cell faster than an array?",
                               "get-first", "bits-masks", "flat"});
    bench_ask(game,
              (bench_question){"Does a bitboard write a tic-tac-toe cell faster than an array?",
                               "set-first", "bits-masks", "flat"});
    bench_ask(game,
              (bench_question){"Do masks judge tic-tac-toe faster than an array that stops early?",
                               "judge", "bits-masks", "flat-branching"});
    bench_ask(game,
              (bench_question){"Do masks judge tic-tac-toe faster than an array without branches?",
                               "judge", "bits-masks", "flat"});
}

static const square_instance *next_instance(const square_instance *from, int width, cpu_path cpu)
{
    while (from != NULL && (from->width != width || from->cpu != cpu)) {
        from = from->next;
    }
    return from;
}

static void add_game(bench_suite *suite, const square_game *info)
{
    int width = info->rules.shape.width;
    cpu_path cpu = bench_cpu(suite);
    const square_instance *instance = next_instance(instances, width, cpu);
    if (instance == NULL) {
        fprintf(stderr,
                "bitsolve-bench: %s is left out, since it was not built for the CPU path %s; "
                "run make on this machine, with the same BITSOLVE_CPU\n",
                info->name, cpu_name(cpu));
        return;
    }
    bench_game *game = bench_add_game(suite, (bench_game_info){.name = info->name,
                                                               .title = info->title,
                                                               .describe = instance->describe});
    add_steps(game);
    add_jobs(suite, game, info);
    if (info == &games[0]) {
        ask_questions(game);
    }

    square_samples *samples = bench_allocate(suite, 1, sizeof *samples);
    *samples = info->rules;
    for (; instance != NULL; instance = next_instance(instance->next, width, cpu)) {
        instance->add(suite, game, samples);
    }
}

void bench_square(bench_suite *suite)
{
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        add_game(suite, &games[i]);
    }
}
