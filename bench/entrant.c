#include "bench/entrant.h"

#include <string.h>

static bool is_whole(const bench_entrant *entrant)
{
    const board_ops *ops = entrant->ops;
    const life_board *life = entrant->life;
    if (strcmp(entrant->game, "life") == 0) {
        return life != NULL && life->size != NULL && life->load_row != NULL &&
               life->store_row != NULL && life->run != NULL;
    }
    return ops != NULL && ops->position_size != 0 && ops->load != NULL && ops->store != NULL &&
           ops->to_move != NULL && ops->judge != NULL && ops->moves != NULL && ops->play != NULL;
}

const bench_entrant *bench_own_entrant(bench_suite *suite, const char *game, bench_board_info *info)
{
    if (&own_board == NULL || own_board.game == NULL || strcmp(own_board.game, game) != 0) {
        return NULL;
    }
    if (!is_whole(&own_board)) {
        bench_fail("own_board lacks a part that %s needs: see bench/entrant.h", game);
    }
    *info = (bench_board_info){.family = own_board.family, .ops = own_board.ops};
    bench_mark_own(suite, info);
    return &own_board;
}
