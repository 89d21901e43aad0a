#include "board/mnk/mnk.h"
#include "solver/games/lines.h"

__attribute__((weak)) extern const struct layered_game mnk_layered;

static int key_bits(const board_shape *shape)
{
    return 2 * lines_cells(shape);
}

static const game_scoring scoring = {
    .range = lines_range,
    .plies = lines_plies,
    .key_bits = key_bits,
};

const game_adapter mnk_adapter = {
    .game = &mnk_game,
    .alias = "tictactoe",
    .alias_shape = "3x3x3",
    .scoring = &scoring,
    .layered = &mnk_layered,
};
