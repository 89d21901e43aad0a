/* Between a board's moves and the public numbers, which differ in Othello and for a pass. */
#ifndef SOLVER_SEARCH_NUMBERING_H
#define SOLVER_SEARCH_NUMBERING_H

#include "solver/search/game.h"

/* MOVE_NONE gives BITSOLVE_NO_MOVE. */
static inline bitsolve_move move_to_number(const bitsolve_game *game, board_move move)
{
    const game_stones *stones = game->adapter->stones;
    if (move == MOVE_PASS) {
        return game->info.moves - 1;
    }
    return move == MOVE_NONE || stones == NULL || stones->stride == 0
               ? move
               : move / stones->stride * game->info.width + move % stones->stride;
}

/* MOVE_NONE for a number that is out of range. The move need not be legal. */
static inline board_move move_from_number(const bitsolve_game *game, bitsolve_move number)
{
    const game_stones *stones = game->adapter->stones;
    if (number < 0 || (stones != NULL && number >= game->info.moves)) {
        return MOVE_NONE;
    }
    if (stones != NULL && stones->passes && number == game->info.moves - 1) {
        return MOVE_PASS;
    }
    return stones == NULL || stones->stride == 0
               ? number
               : number / game->info.width * stones->stride + number % game->info.width;
}

/* Lends a board's position as a public one, for reading only. It is not to be freed. */
static inline bitsolve_position position_view(const bitsolve_game *game, const void *state)
{
    return (bitsolve_position){game, (void *)state};
}

#endif
