/* Both engines of a user's game on several threads, as a plain program for ThreadSanitizer. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/graphs.h"

enum { THREADS = 4, NODES = 30000, BATCH = 64 };

/* The workers of a batch share one table and one solution. */
static const char *compare_batch(const test_graph *graph, const bitsolve_game *game,
                                 bitsolve_solver *solver, bitsolve_error *error)
{
    bitsolve_position *positions[BATCH];
    int32_t scores[BATCH];
    for (int i = 0; i < BATCH; i++) {
        test_state state = test_graph_state(graph, NODES - 1 - i * (NODES / BATCH));
        bitsolve_position_from_state(game, &state, &positions[i], error);
    }
    bitsolve_batch batch = {sizeof batch, BATCH, (const bitsolve_position *const *)positions,
                            .scores = scores};
    const char *fault =
        bitsolve_solve_batch(solver, &batch, error) == BITSOLVE_OK ? NULL : error->message;
    for (int i = 0; i < BATCH; i++) {
        if (fault == NULL && scores[i] != graph->nodes[NODES - 1 - i * (NODES / BATCH)].score) {
            fault = "a score of the batch";
        }
        bitsolve_position_free(positions[i]);
    }
    return fault;
}

int main(void)
{
    const unsigned kinds[] = {WITH_POINTS | WITH_WIDE_STATE, WITH_CYCLES | WITH_MIRROR,
                              WITH_CYCLES | WITH_INDEX};
    for (unsigned i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        test_graph *graph = test_graph_new(5 + i, NODES, kinds[i]);
        bitsolve_error error;
        bitsolve_game *game;
        bitsolve_solver *solver = NULL;
        const char *fault = error.message;
        if (bitsolve_game_from_rules(&graph->rules, &game, &error) == BITSOLVE_OK &&
            bitsolve_solver_new(game, &solver, &error) == BITSOLVE_OK) {
            bitsolve_solver_set(solver, BITSOLVE_THREADS, THREADS, &error);
            bitsolve_solver_set(solver, BITSOLVE_MEMORY, 8 << 20, &error);
            fault = compare_batch(graph, game, solver, &error);
            bitsolve_solver_set(solver, BITSOLVE_FRESH, 1, &error);
            fault = fault != NULL ? fault : test_graph_analyze(graph, game, solver, 0, &error);
            fault = fault != NULL ? fault : test_graph_count(graph, game, solver, &error);
        }
        bitsolve_solver_free(solver);
        bitsolve_game_close(game);
        free(graph);
        if (fault != NULL) {
            fprintf(stderr, "race_rules: graph %u: %s\n", i, fault);
            return 1;
        }
    }
    return 0;
}
