/* Timing the cases. One of Google Benchmark's iterations is one unit of the operation. */
#include "bench/harness/harness.h"
#include "bench/harness/shim.h"

static void time_case(shim_state *state, void *context)
{
    bench_case *c = context;
    bench_data data = bench_case_data(c);
    c->nodes = 0;
    while (shim_keep_running(state, data.count * c->operation->info.units)) {
        if (c->board->info.reset != NULL) {
            shim_pause(state);
            c->board->info.reset(&data);
            shim_resume(state);
        }
        bench_keep(c->pass(&data, 0, data.count));
    }
    if (c->nodes != 0) {
        shim_set_average(state, "nodes", (double)c->nodes);
    }
}

void bench_time(bench_suite *suite)
{
    for (bench_game *game = suite->games; game != NULL; game = game->next) {
        for (bench_operation *op = game->operations; op != NULL; op = op->next) {
            for (bench_case *c = op->cases; c != NULL; c = c->next) {
                if (c->selected) {
                    shim_register(c->name, time_case, c);
                }
            }
        }
    }
    shim_run();
}
