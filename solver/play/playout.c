#include "solver/play/playout.h"

#include <stdlib.h>
#include <string.h>

#include "solver/api/solver.h"
#include "solver/platform/error.h"

enum { STEPS_AT_ONCE = 16 };

const void *playout_identity(const bitsolve_position *position, board_key *key, size_t *size)
{
    *size = bitsolve_position_key(position, key->word, KEY_WORDS) * sizeof *key->word;
    if (*size > 0 && *size <= sizeof *key) {
        return key;
    }
    *size = position->game->board.ops->position_size;
    return position->state;
}

bool playout_same(const bitsolve_position *one, const bitsolve_position *other)
{
    board_key keys[2];
    size_t size;
    const void *first = playout_identity(one, &keys[0], &size);
    const void *second = playout_identity(other, &keys[1], &size);
    return memcmp(first, second, size) == 0;
}

/* Stones are never taken off, so only other games can repeat. */
static bool repeats(const playout *game, const bitsolve_position *position)
{
    for (int i = 0; position->game->adapter->stones == NULL && i < game->count; i++) {
        if (playout_same(game->steps[i].position, position)) {
            return true;
        }
    }
    return false;
}

static bool add_step(playout *game, const bitsolve_position *position, int ply)
{
    if (game->count % STEPS_AT_ONCE == 0) {
        playout_step *steps =
            realloc(game->steps, (size_t)(game->count + STEPS_AT_ONCE) * sizeof *steps);
        if (steps == NULL) {
            return false;
        }
        game->steps = steps;
    }
    bitsolve_position *copy = bitsolve_position_copy(position);
    game->steps[game->count++] = (playout_step){.position = copy, .ply = ply};
    return copy != NULL;
}

static bool is_pass(const bitsolve_position *position, bitsolve_move move)
{
    return position->game->adapter->stones != NULL && bitsolve_move_cell(position, move) < 0;
}

static bitsolve_status draw_move(playout *game, bitsolve_player *player, double random,
                                 const bitsolve_position *position, bitsolve_move *move,
                                 bitsolve_error *error)
{
    bitsolve_move moves[BOARD_MAX_MOVES];
    size_t count = bitsolve_move_list(position, moves, BOARD_MAX_MOVES);
    if (count == 1 || (count > 1 && random_chance(&game->random, random))) {
        *move = moves[random_below(&game->random, count)];
        return BITSOLVE_OK;
    }
    const bitsolve_evaluation *choice;
    bitsolve_status status = bitsolve_player_choose_at(player, position, &choice, error);
    *move = status == BITSOLVE_OK ? choice->move : BITSOLVE_NO_MOVE;
    return status;
}

static bitsolve_status play_on(playout *game, bitsolve_player *player, double random,
                               bitsolve_position *position, bitsolve_error *error)
{
    bitsolve_status status = BITSOLVE_OK;
    for (int ply = game->from_ply; status == BITSOLVE_OK &&
                                   bitsolve_position_result(position) == BITSOLVE_UNKNOWN &&
                                   !repeats(game, position);) {
        if (!add_step(game, position, ply)) {
            return error_no_memory(error);
        }
        bitsolve_move move = BITSOLVE_NO_MOVE;
        if (ply + 1 == game->end_ply &&
            !(bitsolve_move_list(position, &move, 1) == 1 && is_pass(position, move))) {
            break;
        }
        status = draw_move(game, player, random, position, &move, error);
        if (status == BITSOLVE_OK) {
            ply += !is_pass(position, move);
            status = bitsolve_move_play(position, move, error);
        }
    }
    return status;
}

bitsolve_status playout_run(playout *game, bitsolve_solver *solver, double random,
                            bitsolve_error *error)
{
    bitsolve_player *player = NULL;
    bitsolve_position *position = bitsolve_position_copy(game->from);
    bitsolve_status status =
        position != NULL ? bitsolve_player_new(solver, &player, error) : error_no_memory(error);
    if (status == BITSOLVE_OK) {
        bitsolve_player_style style = {sizeof style, .seed = random_next(&game->random)};
        bitsolve_player_vary(player, &style, NULL);
        status = play_on(game, player, random, position, error);
    }
    bitsolve_player_free(player);
    bitsolve_position_free(position);
    /* A player that runs out of time guesses, and the game is then not the seed's. */
    return status != BITSOLVE_OK
               ? status
               : limits_explain(&solver->limits, limits_status(&solver->limits), error);
}

void playout_clear(playout *game)
{
    for (int i = 0; i < game->count; i++) {
        bitsolve_position_free(game->steps[i].position);
        bitsolve_answer_free(game->steps[i].answer);
    }
    free(game->steps);
    *game = (playout){0};
}
