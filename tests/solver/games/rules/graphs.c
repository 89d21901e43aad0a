/* Both engines against their plain twin, on seeded random graphs with every mix of features. */
#include "tests/support/graphs.h"

#include <stdlib.h>
#include <unistd.h>

#include "tests/support/tables.h"

static void close_game(void *game)
{
    bitsolve_game_close(game);
}

static bitsolve_game *open_graph(const test_graph *graph)
{
    bitsolve_game *game;
    bitsolve_error error;
    cr_assert_eq(bitsolve_game_from_rules(&graph->rules, &game, &error), BITSOLVE_OK, "%s",
                 error.message);
    return test_own(game, close_game);
}

static bitsolve_solver *small_solver(const bitsolve_game *game, bitsolve_engine engine)
{
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_MEMORY, 1 << 20);
    test_set(solver, BITSOLVE_ENGINE, engine);
    return solver;
}

/* Unreachable nodes are asked about too, and in no order, so that a solution grows piece by piece.
 */
static void compare_nodes(const test_graph *graph, const bitsolve_game *game,
                          bitsolve_solver *solver, unsigned seed)
{
    for (int i = 0; i < graph->size; i++) {
        bitsolve_error error;
        int node = graph->size - 1 - (int)((seed + 7U * i) % graph->size);
        const char *fault = test_graph_analyze(graph, game, solver, node, &error);
        if (fault != NULL) {
            cr_assert_fail("seed %u, node %d: %s", seed, node, fault);
        }
    }
}

static void compare_graphs(bitsolve_engine engine)
{
    for (unsigned seed = 0; seed <= WITH_ALL; seed++) {
        test_graph *graph = test_own(test_graph_new(seed + 1000 * engine, 40, seed), free);
        bitsolve_game *game = open_graph(graph);
        bitsolve_solver *solver = small_solver(game, engine);
        bitsolve_error error;
        /* A lead makes many positions of a node, which only the search takes as one. */
        if ((graph->features & WITH_BANK) == 0 || engine == BITSOLVE_ENGINE_DEFAULT) {
            compare_nodes(graph, game, solver, seed);
        }
        if ((graph->features & WITH_BANK) == 0) {
            const char *fault = test_graph_count(graph, game, solver, &error);
            cr_assert_null(fault, "seed %u: %s", seed, fault);
        }
    }
}

Test(rules_graphs, the_default_engine_agrees_with_the_twin)
{
    compare_graphs(BITSOLVE_ENGINE_DEFAULT);
}

Test(rules_graphs, the_retrograde_engine_agrees_with_the_twin)
{
    compare_graphs(BITSOLVE_ENGINE_RETROGRADE);
}

Test(rules_graphs, alpha_beta_is_right_or_names_a_cycle)
{
    int answered = 0, refused = 0;
    for (unsigned seed = 0; seed < 30; seed++) {
        test_graph *graph = test_own(test_graph_new(seed, 40, WITH_CYCLES), free);
        bitsolve_game *game = open_graph(graph);
        bitsolve_solver *solver = small_solver(game, BITSOLVE_ENGINE_FAST);
        for (int node = 0; node < graph->size; node++) {
            bitsolve_error error;
            const char *fault = test_graph_analyze(graph, game, solver, node, &error);
            cr_assert(fault == NULL || strstr(fault, "play can return to") != NULL, "%s", fault);
            answered += fault == NULL && graph->nodes[node].count > 0;
            refused += fault != NULL;
        }
    }
    cr_assert(answered > 50 && refused > 50, "%d and %d", answered, refused);
}

Test(rules_graphs, tables_verify_and_answer)
{
    const unsigned kinds[] = {WITH_CYCLES, WITH_CYCLES | WITH_MIRROR | WITH_WIDE_STATE,
                              WITH_CYCLES | WITH_MIRROR | WITH_INDEX | WITH_UNMOVES, WITH_POINTS,
                              WITH_POINTS | WITH_INDEX};
    for (unsigned i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        test_graph *graph = test_own(test_graph_new(i, 120, kinds[i]), free);
        bitsolve_game *game = open_graph(graph);
        bitsolve_solver *solver = small_solver(game, BITSOLVE_ENGINE_DEFAULT);
        const char *path = test_scratch(test_format("%u.table", i));
        bitsolve_error error;
        bitsolve_table *table = NULL;
        bool sound = bitsolve_table_build(game, path, NULL, NULL, &error) == BITSOLVE_OK &&
                     bitsolve_table_open_for(game, path, &table, &error) == BITSOLVE_OK &&
                     bitsolve_table_verify(table, NULL, NULL, NULL, &error) == BITSOLVE_OK &&
                     bitsolve_solver_open_table(solver, path, &error) == BITSOLVE_OK &&
                     bitsolve_game_check(game, NULL, NULL, NULL, NULL, &error) == BITSOLVE_OK;
        bitsolve_table_close(table);
        cr_assert(sound, "%u: %s", i, error.message);
        compare_nodes(graph, game, solver, i);
    }
}

static struct {
    void (*real)(void *context, const void *state, bitsolve_moves *list);
    int calls, stop_at;
    bitsolve_limits *limits;
} watched;

static void watched_moves(void *context, const void *state, bitsolve_moves *list)
{
    if (++watched.calls == watched.stop_at) {
        bitsolve_limits_cancel(watched.limits);
    }
    watched.real(context, state, list);
}

/* Gives the number of times that the build asked for moves. It runs to its end if `stop_at` is 0.
 */
static int build_watched(const bitsolve_game *game, const char *name, int stop_at)
{
    watched.calls = 0;
    watched.stop_at = stop_at;
    watched.limits = test_limits(1);
    cr_assert_eq(bitsolve_table_build(game, test_scratch(name), NULL, watched.limits, NULL),
                 stop_at > 0 ? BITSOLVE_CANCELLED : BITSOLVE_OK);
    return watched.calls;
}

Test(rules_graphs, a_stopped_build_keeps_the_positions_that_it_found)
{
    const unsigned kinds[] = {WITH_CYCLES | WITH_WIDE_STATE, WITH_CYCLES | WITH_INDEX};
    for (unsigned i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        test_graph *graph = test_own(test_graph_new(5, 400, kinds[i]), free);
        watched.real = graph->rules.moves;
        graph->rules.moves = watched_moves;
        bitsolve_game *game = open_graph(graph);
        int reached = 0;
        for (int node = 0; node < graph->size; node++) {
            reached += graph->nodes[node].reached && graph->nodes[node].count > 0;
        }
        /* Each position's moves are followed once to find it, and in the end once to score it. */
        int whole = build_watched(game, "whole", 0);
        build_watched(game, "resumed", whole - reached - reached / 4);
        const char *log = test_scratch(test_format("resumed.partial/%s.positions", game->name));
        size_t size;
        test_read_file(log, &size);
        cr_assert_eq(truncate(log, (off_t)size - 3), 0); /* as a crash may leave it */
        cr_assert_lt(build_watched(game, "resumed", 0), whole - reached / 4);
        cr_assert(test_same_bytes(test_scratch("resumed"), test_scratch("whole")));
        cr_assert_eq(path_examine(test_scratch("resumed.partial")), PATH_MISSING);
    }
}

Test(rules_graphs, a_table_of_other_rules_with_the_same_name_is_refused)
{
    bitsolve_error error;
    bitsolve_table *table;
    bitsolve_game *before = open_graph(test_own(test_graph_new(1, 40, WITH_CYCLES), free));
    bitsolve_game *after = open_graph(test_own(test_graph_new(2, 40, WITH_CYCLES), free));
    cr_assert_eq(bitsolve_table_build(before, test_scratch("t"), NULL, NULL, &error), BITSOLVE_OK);
    cr_assert_eq(bitsolve_table_open_for(after, test_scratch("t"), &table, &error),
                 BITSOLVE_BAD_TABLE);
    assert_contains(error.message, "rules");
}

Test(rules_graphs, a_full_table_and_several_threads_change_nothing)
{
    test_graph *graph = test_own(test_graph_new(5, 60000, WITH_POINTS | WITH_WIDE_STATE), free);
    bitsolve_game *game = open_graph(graph);
    bitsolve_solver *solver = small_solver(game, BITSOLVE_ENGINE_FAST);
    test_set(solver, BITSOLVE_THREADS, 3);
    bitsolve_error error;
    const char *fault = test_graph_analyze(graph, game, solver, 0, &error);
    cr_assert_null(fault, "%s", fault);
}
