/* The public functions on positions. */
#include <stdio.h>
#include <stdlib.h>

#include "solver/platform/error.h"
#include "solver/search/game.h"

static bitsolve_position *position_new(const bitsolve_game *game)
{
    bitsolve_position *position = malloc(sizeof *position);
    void *state = board_new_positions(&game->board, 1);
    if (position == NULL || state == NULL) {
        free(position);
        free(state);
        return NULL;
    }
    *position = (bitsolve_position){game, state};
    return position;
}

bitsolve_status position_read(const bitsolve_game *game, const char *text, board_reading *reading,
                              bitsolve_position **position)
{
    *position = position_new(game);
    if (*position == NULL) {
        reading_fail(reading, "out of memory");
        return BITSOLVE_NO_MEMORY;
    }
    if (!board_read(&game->board, (*position)->state, text, reading)) {
        bitsolve_position_free(*position);
        *position = NULL;
        return BITSOLVE_BAD_POSITION;
    }
    return BITSOLVE_OK;
}

bitsolve_status bitsolve_position_parse(const bitsolve_game *game, const char *text,
                                        bitsolve_position **position, bitsolve_error *error)
{
    board_reading reading = {0};
    bitsolve_status status = position_read(game, text, &reading, position);
    return status == BITSOLVE_OK ? status : error_set(error, status, "%s", reading.error);
}

bitsolve_position *bitsolve_position_copy(const bitsolve_position *position)
{
    bitsolve_position *copy = position_new(position->game);
    if (copy != NULL) {
        board_copy(&position->game->board, copy->state, position->state);
    }
    return copy;
}

void bitsolve_position_free(bitsolve_position *position)
{
    if (position != NULL) {
        free(position->state);
        free(position);
    }
}

bitsolve_status bitsolve_position_play(bitsolve_position *position, const char *moves,
                                       bitsolve_error *error)
{
    const board *b = &position->game->board;
    bitsolve_position *trial = bitsolve_position_copy(position);
    if (trial == NULL) {
        return error_no_memory(error);
    }
    board_reading reading = {0};
    bool legal = board_read_moves(b, trial->state, moves, &reading);
    if (legal) {
        board_copy(b, position->state, trial->state);
    }
    bitsolve_position_free(trial);
    return legal ? BITSOLVE_OK : error_set(error, BITSOLVE_BAD_POSITION, "%s", reading.error);
}

const char *bitsolve_position_to_move(const bitsolve_position *position)
{
    const board *b = &position->game->board;
    return b->game->side_name(b, position->state, b->ops->to_move(b, position->state));
}

size_t bitsolve_position_board(const bitsolve_position *position, char *text, size_t size)
{
    const board *b = &position->game->board;
    char whole[BOARD_TEXT];
    b->game->write(b, position->state, whole);
    return (size_t)snprintf(text, size, "%s", whole);
}

size_t bitsolve_position_moves(const bitsolve_position *position, char *text, size_t size)
{
    const board *b = &position->game->board;
    board_move moves[BOARD_MAX_MOVES];
    char whole[BOARD_MAX_MOVES * BOARD_MOVE_TEXT];
    board_write_moves(b, moves, b->ops->moves(b, position->state, moves), whole);
    return (size_t)snprintf(text, size, "%s", whole);
}
