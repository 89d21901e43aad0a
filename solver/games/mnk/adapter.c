/* The m,n,k games for the solvers: their scoring and their compiled searches. */
#include "board/mnk/mnk.h"
#include "solver/games/lines/play.h"
#include "solver/games/lines/scoring.h"
#include "solver/games/lines/stones.h"
#include "solver/games/lines/tables.h"
#include "solver/games/mnk/instances.h"
#include "solver/games/mnk/network.h"
#include "solver/platform/embed.h"

EMBED(mnk_weights, "solver/games/mnk/weights.bin");
const mnk_network *const mnk_trained = (const mnk_network *)mnk_weights;

static int key_bits(const board_shape *shape)
{
    return 2 * lines_cells(shape);
}

static const game_scoring scoring = {
    .range = lines_range,
    .plies = lines_plies,
    .key_bits = key_bits,
};

static const fast_instance *choose_instance(const board *b)
{
    static const fast_instance *const narrow[] = CPU_EACH(mnk_search64);
    static const fast_instance *const wide[] = CPU_EACH(mnk_search128);
    return (mnk_fits_64(&b->shape) ? narrow : wide)[b->cpu];
}

const game_adapter mnk_adapter = {
    .family = {.name = "mnk",
               .alias = "tictactoe",
               .sizes = "mnk:WxHxK[:misere]",
               .summary = "K or more in a row wins, or in misere loses; up to 10x10",
               .abilities = BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE,
               .style = "crosses"},
    .game = &mnk_game,
    .alias_shape = "3x3x3",
    .stones = &lines_placed_stones,
    .scoring = &scoring,
    .fast = choose_instance,
    .index = &mnk_index,
    .retrograde = &mnk_retrograde,
    .play = &lines_play_hooks,
};
