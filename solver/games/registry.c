/* The games. The commands and the conformance tests serve whatever is listed here. */
#include "solver/search/game.h"

/* Each is defined in the file of its name in solver/games/. */
#ifndef GAMES /* a build may choose fewer */
#define GAMES(GAME) GAME(mnk) GAME(connect4) GAME(othello) GAME(chess) GAME(shogi) GAME(go)
#endif

#define DECLARATION(name) extern const game_adapter name##_adapter;
#define ADDRESS(name) &name##_adapter,

GAMES(DECLARATION)

static const game_adapter *const games[] = {GAMES(ADDRESS)};

const game_adapter *registry_game(int index)
{
    return (size_t)index < sizeof games / sizeof games[0] ? games[index] : NULL;
}
