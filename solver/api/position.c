/* The public functions on positions. */
#include "solver/api/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solver/platform/error.h"

bitsolve_position *position_new(const bitsolve_game *game, const void *state)
{
    /* One block holds both parts, since a file makes a position for each line. */
    size_t size = game->board.ops->position_size;
    bitsolve_position *position = malloc(sizeof *position + BOARD_ALIGNMENT + size);
    if (position == NULL) {
        return NULL;
    }
    char *after = (char *)(position + 1);
    *position = (bitsolve_position){game, after + (-(uintptr_t)after & (BOARD_ALIGNMENT - 1))};
    if (state != NULL) {
        memcpy(position->state, state, size);
    } else {
        memset(position->state, 0, size);
    }
    return position;
}

bitsolve_status position_read(const bitsolve_game *game, const char *text, board_reading *reading,
                              bitsolve_position **position)
{
    *position = position_new(game, NULL);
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
    return position_new(position->game, position->state);
}

void bitsolve_position_free(bitsolve_position *position)
{
    free(position);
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

const bitsolve_game *bitsolve_position_game(const bitsolve_position *position)
{
    return position->game;
}

int bitsolve_position_side(const bitsolve_position *position)
{
    const board *b = &position->game->board;
    return (int)b->ops->to_move(b, position->state);
}

const char *bitsolve_position_side_name(const bitsolve_position *position, int side)
{
    const board *b = &position->game->board;
    bool known = side == SIDE_FIRST || side == SIDE_SECOND;
    return known ? b->game->side_name(b, position->state, (board_side)side) : NULL;
}

bitsolve_result bitsolve_position_result(const bitsolve_position *position)
{
    const board *b = &position->game->board;
    board_verdict verdict = b->ops->judge(b, position->state);
    return verdict == VERDICT_PLAYING ? BITSOLVE_UNKNOWN : (bitsolve_result)verdict;
}

const bitsolve_fact *bitsolve_game_fact(const bitsolve_game *game, int index)
{
    const game_facts *facts = game->adapter->facts;
    for (int i = 0; facts != NULL && facts->list[i].name != NULL; i++) {
        if (i == index) {
            return &facts->list[i];
        }
    }
    return NULL;
}

size_t bitsolve_position_fact(const bitsolve_position *position, int index, double *numbers,
                              size_t room)
{
    const bitsolve_game *game = position->game;
    if (bitsolve_game_fact(game, index) == NULL) {
        return 0;
    }
    double all[2];
    int count = game->adapter->facts->read(&game->board, position->state, index, all);
    return list_give(numbers, room, all, (size_t)count, sizeof *all);
}
