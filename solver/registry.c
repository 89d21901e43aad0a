/* The games. The commands and the conformance tests serve whatever is listed here. */
#include "solver/game.h"

__attribute__((weak)) extern const game_adapter mnk_adapter, connect4_adapter, othello_adapter,
    chess_adapter, shogi_adapter, go_adapter;

static const game_adapter *const games[] = {
    &mnk_adapter, &connect4_adapter, &othello_adapter, &chess_adapter, &shogi_adapter, &go_adapter,
};

const game_adapter *registry_game(int index)
{
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        if (games[i] != NULL && index-- == 0) {
            return games[i];
        }
    }
    return NULL;
}
