/* Moves as numbers. */
#include <stdio.h>

#include "solver/api/position.h"
#include "solver/platform/error.h"

/* MOVE_NONE unless the move with this number is legal. */
static board_move find_legal(const bitsolve_position *position, bitsolve_move number)
{
    const board *b = &position->game->board;
    board_move move = move_from_number(position->game, number);
    board_move legal[BOARD_MAX_MOVES];
    for (int i = b->ops->moves(b, position->state, legal) - 1; i >= 0; i--) {
        if (legal[i] == move) {
            return move;
        }
    }
    return MOVE_NONE;
}

size_t bitsolve_move_list(const bitsolve_position *position, bitsolve_move *moves, size_t room)
{
    const board *b = &position->game->board;
    board_move legal[BOARD_MAX_MOVES];
    size_t count = (size_t)b->ops->moves(b, position->state, legal);
    for (size_t i = 0; i < count && i < room; i++) {
        moves[i] = move_to_number(position->game, legal[i]);
    }
    return count;
}

bitsolve_status bitsolve_move_play(bitsolve_position *position, bitsolve_move move,
                                   bitsolve_error *error)
{
    const board *b = &position->game->board;
    board_move legal = find_legal(position, move);
    if (legal == MOVE_NONE) {
        bool over = bitsolve_position_result(position) != BITSOLVE_UNKNOWN;
        return error_set(error, BITSOLVE_BAD_POSITION, "move number %d is not legal%s", (int)move,
                         over ? ": the game is already over" : "");
    }
    b->ops->play(b, position->state, legal);
    return game_vouch(position->game, position->state, BITSOLVE_OK, error);
}

static bool read_one(const board *b, const void *position, const char *text, board_move *move,
                     board_reading *reading)
{
    const char *end = text;
    if (b->ops->judge(b, position) != VERDICT_PLAYING) {
        return reading_fail(reading, "the game is already over");
    }
    if (*text == '\0') {
        return reading_fail(reading, "there is no move");
    }
    if (!b->game->read_move(b, position, &end, move, reading)) {
        return false;
    }
    if (end == text) {
        return reading_fail(reading, "the only move is to pass");
    }
    return *reading_skip_space(end) == '\0' || reading_fail(reading, "give one move only");
}

bitsolve_status bitsolve_move_parse(const bitsolve_position *position, const char *text,
                                    bitsolve_move *move, bitsolve_error *error)
{
    board_reading reading = {0};
    board_move read = MOVE_NONE;
    bool legal = read_one(&position->game->board, position->state, reading_skip_space(text), &read,
                          &reading);
    *move = legal ? move_to_number(position->game, read) : BITSOLVE_NO_MOVE;
    return legal ? BITSOLVE_OK : error_set(error, BITSOLVE_BAD_POSITION, "%s", reading.error);
}

size_t bitsolve_move_text(const bitsolve_position *position, bitsolve_move move, char *text,
                          size_t size)
{
    const bitsolve_game *game = position->game;
    board_move known =
        game->info.moves > 0 ? move_from_number(game, move) : find_legal(position, move);
    char whole[BOARD_MOVE_TEXT] = "";
    if (known != MOVE_NONE) {
        game->board.game->write_move(&game->board, known, whole);
    }
    return (size_t)snprintf(text, size, "%s", whole);
}

int bitsolve_move_cell(const bitsolve_position *position, bitsolve_move move)
{
    const board *b = &position->game->board;
    board_move legal = find_legal(position, move);
    return legal != MOVE_NONE ? b->game->move_cell(b, position->state, legal) : -1;
}
