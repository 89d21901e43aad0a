/*
 * Timing the cases. One of Google Benchmark's iterations is one unit of the operation.
 *
 * A machine's speed drifts. So a round times the boards of an operation side by side, which lets
 * the drift cancel in their ratio, and in random order, which favours none of them.
 */
#include "bench/harness/harness.h"
#include "bench/harness/shim.h"
#include "board/bits/random.h"

/* Three, so that their median sets aside one that was disturbed. Ladders are slow, and have one. */
enum { SWEEPS = 3 };

static void time_case(shim_state *state, void *context)
{
    bench_case *c = context;
    const bench_operation_info *operation = &c->operation->info;
    bench_data data = bench_case_data(c);
    bench_case_warm(c, &data);
    c->nodes = 0;
    while (shim_keep_running(state, data.count * operation->units)) {
        if (bench_case_needs_reset(c)) {
            shim_pause(state);
            bench_case_reset(c, &data);
            shim_resume(state);
        }
        bench_keep(c->pass(&data, 0, data.count));
    }
    if (c->nodes != 0) {
        shim_set_average(state, "nodes", (double)c->nodes);
    }
}

/* Without `random`, in the order of registration. */
static void enter_cases(bench_suite *suite, const bench_operation *operation, random_state *random)
{
    size_t count = 0;
    for (const bench_case *c = operation->cases; c != NULL; c = c->next) {
        count++;
    }
    void **order = bench_allocate(suite, count, sizeof *order);
    count = 0;
    for (bench_case *c = operation->cases; c != NULL; c = c->next, count++) {
        size_t place = random != NULL ? random_below(random, count + 1) : count;
        order[count] = order[place];
        order[place] = c;
    }
    for (size_t i = 0; i < count; i++) {
        bench_case *c = order[i];
        if (c->selected) {
            shim_register(c->name, time_case, c);
        }
    }
}

void bench_enter(bench_suite *suite, int round)
{
    random_state random = {round};
    for (int sweep = 0; sweep < (round > 0 ? SWEEPS : 1); sweep++) {
        for (const bench_game *game = suite->games; game != NULL; game = game->next) {
            for (const bench_operation *op = game->operations; op != NULL; op = op->next) {
                if (sweep == 0 || op->info.kind != BENCH_LADDER) {
                    enter_cases(suite, op, round > 0 ? &random : NULL);
                }
            }
        }
    }
}
