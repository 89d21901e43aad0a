/* Keys and symmetries. */
#include <stdalign.h>

#include "solver/api/position.h"
#include "solver/platform/error.h"

size_t bitsolve_position_key(const bitsolve_position *position, uint64_t *words, size_t room)
{
    const bitsolve_game *game = position->game;
    if (game->info.key_bits == 0) {
        return 0;
    }
    board_key key = game->board.ops->key(&game->board, position->state);
    return list_give(words, room, key.word, (size_t)(game->info.key_bits + 63) / 64, sizeof *words);
}

int bitsolve_position_canonical_symmetry(const bitsolve_position *position)
{
    alignas(BOARD_ALIGNMENT) char image[GAME_KEYED_POSITION];
    int symmetry = 0;
    if (position->game->info.symmetries > 1) {
        board_canonical_key(&position->game->board, position->state, image, &symmetry);
    }
    return symmetry;
}

static bool has_symmetry(const bitsolve_game *game, int symmetry)
{
    return symmetry == 0 || (symmetry > 0 && symmetry < game->info.symmetries);
}

bitsolve_status bitsolve_position_transform(bitsolve_position *position, int symmetry,
                                            bitsolve_error *error)
{
    const bitsolve_game *game = position->game;
    if (!has_symmetry(game, symmetry)) {
        return error_set(error, BITSOLVE_BAD_OPTION, "%s has no symmetry %d", game->name, symmetry);
    }
    if (symmetry != 0) {
        game->board.ops->transform(&game->board, position->state, symmetry);
    }
    return BITSOLVE_OK;
}

bitsolve_move bitsolve_move_transform(const bitsolve_game *game, bitsolve_move move, int symmetry)
{
    const board *b = &game->board;
    board_move known = move_from_number(game, move);
    if (known == MOVE_NONE || !has_symmetry(game, symmetry) ||
        (symmetry != 0 && b->game->transform_move == NULL)) {
        return BITSOLVE_NO_MOVE;
    }
    return symmetry == 0
               ? move
               : move_to_number(game, b->game->transform_move(&b->shape, known, symmetry));
}
