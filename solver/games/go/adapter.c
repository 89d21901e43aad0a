/* Go has boards only: it is replayed and counted, never solved. */
#include "board/go/go.h"
#include "solver/search/game.h"

const game_adapter go_adapter = {
    .game = &go_game,
    .count_legal = go_count_legal,
};
