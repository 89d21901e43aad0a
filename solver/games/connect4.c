#include "board/connect4/connect4.h"
#include "solver/games/lines.h"

__attribute__((weak)) extern const struct layered_game connect4_layered;

static const game_scoring scoring = {
    .range = lines_range,
    .plies = lines_plies,
    .key_bits = connect4_bits,
};

const game_adapter connect4_adapter = {
    .game = &connect4_game,
    .scoring = &scoring,
    .layered = &connect4_layered,
};
