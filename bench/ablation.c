/*
 * From minimax to the threaded search, one idea at a time. No position suits every rung: what
 * minimax can finish is over before a second thread starts. So there are three ladders.
 */
#include "bench/ladder.h"
#include "bench/suites.h"
#include "solver/api/workers.h"
#include "solver/platform/system.h"

static void plain_minimax(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE);
    bench_set_option(solver, BITSOLVE_FRESH, 1);
    bench_set_option(solver, BITSOLVE_PRUNING, 0);
    bench_set_option(solver, BITSOLVE_TRANSPOSITIONS, 0);
    bench_set_option(solver, BITSOLVE_SYMMETRY, 0);
}

static void add_pruning(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_PRUNING, 1);
}

static void add_table(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_TRANSPOSITIONS, 1);
}

static void add_symmetry(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_SYMMETRY, 1);
}

static void unordered_search(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST);
    solver_tune(solver, (fast_tuning){.without = FAST_MOVE_ORDER});
}

static void add_move_order(bitsolve_solver *solver)
{
    solver_tune(solver, (fast_tuning){0});
}

static void add_threads(bitsolve_solver *solver)
{
    bench_set_option(solver, BITSOLVE_THREADS, system_cores());
}

static const bench_rung reference_rungs[] = {
    {"minimax", "every move of every position", plain_minimax},
    {"alpha-beta", "skip the moves that cannot matter", add_pruning},
    {"table", "remember positions in uthash", add_table},
    {"symmetry", "remember one of each position's 8 images", add_symmetry},
    {0},
};

static const bench_rung order_rungs[] = {
    {"unordered", "the fast search, without sorting the moves", unordered_search},
    {"move-order", "try the likeliest moves first", add_move_order},
    {0},
};

static const bench_rung thread_rungs[] = {
    {"one-thread", "the whole fast search", NULL},
    {"threads", "one thread for each core", add_threads},
    {0},
};

/* Once is too brief to time on the last rung. Each solve begins with an empty table. */
static const char *const start[] = {"start", "start", "start", "start", "start",
                                    "start", "start", "start", NULL};
static const char *const openings[] = {"43443355", "4444447711", NULL};
static const char *const middle_games[] = {"645646347146", "453141226513", NULL};

void bench_ablation(bench_suite *suite)
{
    bench_add_ladder(suite, (bench_ladder){.name = "ablation-reference",
                                           .title = "Solving tic-tac-toe with the reference solver",
                                           .game = "tictactoe",
                                           .positions = start,
                                           .rungs = reference_rungs});
    bench_add_ladder(suite, (bench_ladder){.name = "ablation-order",
                                           .title = "Move order in Connect Four",
                                           .game = "connect4",
                                           .positions = middle_games,
                                           .rungs = order_rungs});
    bench_add_ladder(suite, (bench_ladder){.name = "ablation-threads",
                                           .title = "Threads in Connect Four",
                                           .game = "connect4",
                                           .positions = openings,
                                           .rungs = thread_rungs});
}
