#include "solver/games/othello/estimate.h"

#include "solver/games/othello/searches.h"
#include "solver/platform/system.h"
#include "solver/search/proof.h"

static bool should_stop(void *limits)
{
    return limits_check(limits) != BITSOLVE_OK;
}

bool othello_estimate(const board *b, const void *position, bitsolve_limits *limits, double *score,
                      board_move *move)
{
    othello_worker *worker = system_map(sizeof *worker);
    if (worker == NULL) {
        return false;
    }
    othello_worker_open(worker, &b->shape, othello_model_for(&b->shape)->weights);
    worker->should_stop = should_stop;
    worker->context = limits;

    othello_discs discs = ((const othello_position *)position)->discs;
    int deepest = score_max(bits_count(othello_empties(&worker->tables, discs)), 1);
    int limit = worker->tables.cells * OTHELLO_DISC;
    for (int depth = 1; depth <= deepest && (depth == 1 || !should_stop(limits)); depth++) {
        board_move best = MOVE_NONE;
        int value = othello_searches_on(b->cpu)->lookahead(worker, discs, depth, -OTHELLO_INFINITE,
                                                           OTHELLO_INFINITE, &best);
        if (!worker->stopped) {
            *score = (double)score_max(-limit, score_min(value, limit)) / OTHELLO_DISC;
            *move = best;
        }
    }
    system_unmap(worker, sizeof *worker);
    return true;
}
