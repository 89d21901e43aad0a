#include "board/history.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 64 };

bool history_reserve(game_history *history, int plies)
{
    if (plies <= history->room) {
        return true;
    }
    const board *b = history->board;
    int room = plies < INT_MAX / 2 ? plies + history->room : plies;
    void *positions = board_new_positions(b, (size_t)room + 1);
    board_move *moves = positions != NULL ? realloc(history->moves, room * sizeof *moves) : NULL;
    if (moves == NULL) {
        free(positions);
        history->out_of_memory = true;
        return false;
    }
    if (history->positions != NULL) {
        memcpy(positions, history->positions, (history->plies + 1) * b->ops->position_size);
    }
    free(history->positions);
    history->positions = positions;
    history->moves = moves;
    history->room = room;
    return true;
}

bool history_open(game_history *history, const board *b)
{
    *history = (game_history){.board = b};
    if (!history_reserve(history, FIRST_ROOM)) {
        return false;
    }
    history_restart(history);
    return true;
}

void history_close(game_history *history)
{
    free(history->positions);
    free(history->moves);
    *history = (game_history){0};
}

void *history_at(const game_history *history, int ply)
{
    assert(ply >= 0 && ply <= history->room);
    return board_position_at(history->board, history->positions, ply);
}

void *history_now(const game_history *history)
{
    return history_at(history, history->plies);
}

board_side history_side(const game_history *history, int ply)
{
    return history->board->ops->to_move(history->board, history_at(history, ply));
}

static const char *side_name(const game_history *history, int ply)
{
    const board *b = history->board;
    return b->game->side_name(b, history_at(history, ply), history_side(history, ply));
}

int history_move_number(const game_history *history, int ply)
{
    int number = 1;
    for (int i = 0; i < ply; i++) {
        number += history->moves[i] != MOVE_PASS;
    }
    return number;
}

bool history_is_over(const game_history *history)
{
    return history->board->ops->judge(history->board, history_now(history)) != VERDICT_PLAYING;
}

void history_restart(game_history *history)
{
    history->plies = 0;
    history->board->game->start(history->board, history_now(history));
}

bool history_play(game_history *history, board_move move)
{
    assert(!history_is_over(history));
    if (!history_reserve(history, history->plies + 1)) {
        return false;
    }
    board_child(history->board, history_at(history, history->plies + 1), history_now(history),
                move);
    history->moves[history->plies++] = move;
    return true;
}

static void keep_move(void *context, const void *position, board_move move)
{
    game_history *history = context;
    if (!history->out_of_memory && history_reserve(history, history->plies + 1)) {
        board_copy(history->board, history_now(history), position);
        history->moves[history->plies++] = move;
    }
}

bool history_read(game_history *history, const char *text, board_reading *reading)
{
    void *last = board_new_positions(history->board, 1);
    history->out_of_memory = last == NULL;
    history->plies = 0;
    reading->on_move = keep_move;
    reading->context = history;
    bool good = last != NULL && board_read(history->board, last, text, reading);
    reading->on_move = NULL;
    if (history->out_of_memory) {
        good = reading_fail(reading, "out of memory");
    }
    if (good) {
        board_copy(history->board, history_now(history), last);
    } else {
        history_restart(history);
    }
    free(last);
    return good;
}

static bool play(game_history *history, board_move move, board_reading *reading)
{
    return history_play(history, move) || reading_fail(reading, "out of memory");
}

/* Makes it this side's turn, by a pass that the other side must make if need be. */
static bool give_turn(game_history *history, int side, board_reading *reading)
{
    if (side == HISTORY_ANY_SIDE || history_is_over(history) ||
        (int)history_side(history, history->plies) == side) {
        return true;
    }
    board_move moves[BOARD_MAX_MOVES];
    int count = history->board->ops->moves(history->board, history_now(history), moves);
    return count == 1 && moves[0] == MOVE_PASS
               ? play(history, MOVE_PASS, reading)
               : reading_fail(reading, "it is %s's turn", side_name(history, history->plies));
}

bool history_play_as(game_history *history, int side, const char *text, board_reading *reading)
{
    const board *b = history->board;
    int before = history->plies;
    const char *cursor = text = reading_skip_space(text);
    bool legal = give_turn(history, side, reading);
    while (legal && cursor == text) {
        board_move move = MOVE_NONE;
        legal = history_is_over(history)
                    ? reading_fail(reading, "the game is already over")
                    : b->game->read_move(b, history_now(history), &cursor, &move, reading) &&
                          play(history, move, reading);
    }
    if (legal && *reading_skip_space(cursor) != '\0') {
        legal = reading_fail(reading, "one move is expected, and nothing after it");
    }
    if (legal && side != HISTORY_ANY_SIDE &&
        (int)history_side(history, history->plies - 1) != side) {
        legal = reading_fail(reading, "%s must pass", side_name(history, before));
    }
    history->plies = legal ? history->plies : before;
    return legal;
}

/* Whether `text` reads as the move that was made at this ply, taking `length` bytes. */
static bool reads_as_played(const game_history *history, int ply, const char *text, size_t length)
{
    const board *b = history->board;
    const char *cursor = text;
    board_move move = MOVE_NONE;
    board_reading reading = {0};
    return b->game->read_move(b, history_at(history, ply), &cursor, &move, &reading) &&
           move == history->moves[ply] && cursor == text + length;
}

/* Whether this is a pass that the notation supplies by itself. */
static bool is_implied(const game_history *history, int ply)
{
    const board *b = history->board;
    board_move replies[BOARD_MAX_MOVES];
    char reply[BOARD_MOVE_TEXT];
    if (history->moves[ply] != MOVE_PASS ||
        b->ops->moves(b, history_at(history, ply + 1), replies) == 0) {
        return false;
    }
    b->game->write_move(b, replies[0], reply);
    return reads_as_played(history, ply, reply, 0);
}

bool history_runs_together(const game_history *history)
{
    const board *b = history->board;
    for (int ply = 0; ply + 1 < history->plies; ply++) {
        char pair[2 * BOARD_MOVE_TEXT];
        b->game->write_move(b, history->moves[ply], pair);
        size_t length = strlen(pair);
        b->game->write_move(b, history->moves[ply + 1], pair + length);
        if (!reads_as_played(history, ply, pair, length)) {
            return false;
        }
    }
    return true;
}

size_t history_join(const game_history *history, int plies, const char *separator, char *text,
                    size_t size)
{
    size_t length = 0;
    if (size > 0) {
        *text = '\0';
    }
    for (int ply = 0; ply < plies; ply++) {
        if (!is_implied(history, ply)) {
            char move[BOARD_MOVE_TEXT];
            history->board->game->write_move(history->board, history->moves[ply], move);
            bool fits = length < size;
            length += snprintf(fits ? text + length : NULL, fits ? size - length : 0, "%s%s",
                               length > 0 ? separator : "", move);
        }
    }
    return length;
}
