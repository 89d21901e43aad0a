#include "tests/solver/games/othello/support.h"

#include <stdlib.h>

static bool never(void *context)
{
    (void)context;
    return false;
}

othello_worker *test_othello_worker(const board *b)
{
    othello_worker *worker =
        test_own(aligned_alloc(_Alignof(othello_worker), sizeof *worker), free);
    memset(worker, 0, sizeof *worker);
    othello_worker_open(worker, &b->shape, othello_model_for(&b->shape)->weights);
    worker->should_stop = never;
    return worker;
}

othello_position test_othello_position(const board *b, int empties, random_state *random)
{
    othello_position position;
    do {
        b->game->start(b, &position);
        while (bits_count(othello_empties(b->tables, position.discs)) > empties &&
               test_play_random(b, &position, 1, random) == 1) {
        }
    } while (b->ops->judge(b, &position) != VERDICT_PLAYING);
    return position;
}
