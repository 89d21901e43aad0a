/* The solver of graphs with cycles, against a plain twin on seeded random graphs. */
#include "solver/retrograde/graph.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "board/bits/random.h"

enum { MOST_MOVES = 3, MOST_PARENTS = 24 };

typedef struct {
    int exit, count, parent_count;
    graph_edge children[MOST_MOVES], parents[MOST_PARENTS];
} test_node;

static bitsolve_status expand(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error)
{
    (void)worker, (void)error;
    const test_node *n = (const test_node *)context + entry;
    node->exit = n->exit;
    node->count = n->count;
    memcpy(node->children, n->children, sizeof n->children);
    return BITSOLVE_OK;
}

static bitsolve_status unmoves(void *context, int worker, uint64_t entry, graph_edge *parents,
                               int *count, bitsolve_error *error)
{
    (void)worker, (void)error;
    const test_node *n = (const test_node *)context + entry;
    *count = n->parent_count;
    memcpy(parents, n->parents, sizeof n->parents);
    return BITSOLVE_OK;
}

static void add_move(test_node *nodes, int from, int to, bool again)
{
    nodes[from].children[nodes[from].count++] = graph_edge_to((uint64_t)to, again);
    nodes[to].parents[nodes[to].parent_count++] = graph_edge_to((uint64_t)from, again);
}

static test_node *random_graph(int size, uint64_t seed)
{
    random_state random = {seed};
    test_node *nodes = calloc((size_t)size, sizeof *nodes);
    cr_assert_not_null(nodes);
    for (int i = 0; i < size; i++) {
        int moves =
            random_next(&random) % 8 == 0 ? 0 : 1 + (int)(random_next(&random) % MOST_MOVES);
        int result = (int)(random_next(&random) % 3) - 1;
        int plies = moves == 0 ? 0 : 1 + (int)(random_next(&random) % 12);
        bool exits = moves == 0 || random_next(&random) % 4 == 0;
        nodes[i].exit = exits ? distance_make(result, plies) : DISTANCE_NONE;
        for (int j = 0; j < moves; j++) {
            add_move(nodes, i, (int)(random_next(&random) % (uint64_t)size),
                     random_next(&random) % 4 == 0);
        }
    }
    return nodes;
}

/* Minimax to ever greater depths, where the horizon is a draw, until nothing changes. */
static int *solve_plainly(const test_node *nodes, int size)
{
    int *scores = calloc((size_t)size, sizeof *scores);
    cr_assert_not_null(scores);
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < size; i++) {
            int best = nodes[i].exit;
            for (int j = 0; j < nodes[i].count; j++) {
                graph_edge edge = nodes[i].children[j];
                int worth = distance_before(scores[edge >> 1], edge & 1);
                best = worth > best ? worth : best;
            }
            changed |= best != scores[i];
            scores[i] = best;
        }
    }
    return scores;
}

static bitsolve_status solve(const game_graph *graph, size_t memory, graph_solution *solution)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits.threads = 3;
    limits_begin(&limits);
    return limits_end(&limits, graph_solve(graph, memory, &limits, solution, NULL));
}

Test(graph, random_graphs_agree_with_minimax)
{
    for (uint64_t seed = 0; seed <= 60; seed++) {
        int size = seed == 60 ? 80000 : 1 + (int)(seed * seed);
        test_node *nodes = random_graph(size, seed);
        int *expected = solve_plainly(nodes, size);
        for (int way = 0; way < 3; way++) {
            game_graph graph = {(uint64_t)size,           nodes,    expand,
                                way > 0 ? unmoves : NULL, way == 2, .name = "test"};
            graph_solution solution;
            cr_assert_eq(solve(&graph, SIZE_MAX, &solution), BITSOLVE_OK);
            int same = 0;
            while (same < size && solution.scores[same] == expected[same]) {
                same++;
            }
            cr_assert_eq(same, size, "seed %d, way %d, entry %d", (int)seed, way, same);
            graph_release(&solution);
        }
        free(expected);
        free(nodes);
    }
}

Test(graph, long_games_are_exact_or_refused)
{
    enum { SIZE = DISTANCE_MAX_PLIES + 2 };
    test_node *nodes = calloc(SIZE, sizeof *nodes);
    cr_assert_not_null(nodes);
    nodes[0].exit = distance_make(-1, 0);
    for (int i = 1; i < SIZE; i++) {
        nodes[i].exit = DISTANCE_NONE;
        add_move(nodes, i, i - 1, false);
    }
    game_graph graph = {SIZE - 1, nodes, expand, .name = "test"};
    graph_solution solution;
    cr_assert_eq(solve(&graph, SIZE_MAX, &solution), BITSOLVE_OK);
    cr_assert_eq(solution.scores[SIZE - 2], distance_make(-1, DISTANCE_MAX_PLIES));
    cr_assert_eq(solution.scores[4001], distance_make(1, 4001));
    graph_release(&solution);

    /* First the scores do not fit, and then the moves. */
    cr_assert_eq(solve(&graph, 50000, &solution), BITSOLVE_NO_MEMORY);
    cr_assert_eq(solve(&graph, 300000, &solution), BITSOLVE_NO_MEMORY);
    graph.entries = SIZE;
    cr_assert_eq(solve(&graph, SIZE_MAX, &solution), BITSOLVE_UNSUPPORTED);
    cr_assert_null(solution.scores);
    free(nodes);
}
