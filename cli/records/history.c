#include "cli/records/history.h"

#include <stdlib.h>
#include <string.h>

bool history_open(game_history *history, const board *b)
{
    /* One position more than any game has, for history_read to work in. */
    *history = (game_history){b, .positions = board_new_positions(b, GAME_MAX_PLIES + 2)};
    if (history->positions != NULL) {
        history_restart(history);
    }
    return history->positions != NULL;
}

void history_close(game_history *history)
{
    free(history->positions);
    history->positions = NULL;
}

void *history_at(const game_history *history, int ply)
{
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

const char *history_side_name(const game_history *history, int ply)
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

bool history_must_pass(const game_history *history)
{
    board_move moves[BOARD_MAX_MOVES];
    return history->board->ops->moves(history->board, history_now(history), moves) == 1 &&
           moves[0] == MOVE_PASS;
}

void history_restart(game_history *history)
{
    history->plies = 0;
    history->board->game->start(history->board, history_now(history));
}

void history_play(game_history *history, board_move move)
{
    board_child(history->board, history_at(history, history->plies + 1), history_now(history),
                move);
    history->moves[history->plies++] = move;
}

static void keep_move(void *context, const void *position, board_move move)
{
    game_history *history = context;
    board_copy(history->board, history_now(history), position);
    history->moves[history->plies++] = move;
}

bool history_read(game_history *history, const char *text, board_reading *reading)
{
    void *last = history_at(history, GAME_MAX_PLIES + 1);
    history->plies = 0;
    reading->on_move = keep_move;
    reading->context = history;
    bool good = board_read(history->board, last, text, reading);
    reading->on_move = NULL;
    if (good) {
        board_copy(history->board, history_now(history), last);
    } else {
        history_restart(history);
    }
    return good;
}

bool history_play_text(game_history *history, const char *text, board_reading *reading)
{
    const board *b = history->board;
    int before = history->plies;
    const char *cursor = text = reading_skip_space(text);
    bool legal = true;
    while (legal && cursor == text) {
        board_move move = MOVE_NONE;
        legal = history_is_over(history)
                    ? reading_fail(reading, "the game is already over")
                    : b->game->read_move(b, history_now(history), &cursor, &move, reading);
        if (legal) {
            history_play(history, move);
        }
    }
    if (legal && *reading_skip_space(cursor) != '\0') {
        legal = reading_fail(reading, "one move is expected, and nothing after it");
    }
    history->plies = legal ? history->plies : before;
    return legal;
}

bool history_give_turn(game_history *history, board_side side, board_reading *reading)
{
    if (history_is_over(history) || history_side(history, history->plies) == side) {
        return true;
    }
    if (!history_must_pass(history)) {
        return reading_fail(reading, "it is %s's turn", history_side_name(history, history->plies));
    }
    history_play(history, MOVE_PASS);
    return true;
}

bool history_play_as(game_history *history, board_side side, const char *text,
                     board_reading *reading)
{
    int before = history->plies;
    bool legal =
        history_give_turn(history, side, reading) && history_play_text(history, text, reading);
    if (legal && history_side(history, history->plies - 1) != side) {
        legal = reading_fail(reading, "%s must pass", history_side_name(history, before));
    }
    history->plies = legal ? history->plies : before;
    return legal;
}

static void join_moves(const game_history *history, const char *separator, char *text)
{
    const board *b = history->board;
    char *end = text;
    *end = '\0';
    for (int ply = 0; ply < history->plies; ply++) {
        if (history->moves[ply] != MOVE_PASS) {
            end = stpcpy(end, end > text ? separator : "");
            b->game->write_move(b, history->moves[ply], end);
            end += strlen(end);
        }
    }
}

static bool reads_back(const game_history *history, const char *text)
{
    const board *b = history->board;
    void *scratch = history_at(history, GAME_MAX_PLIES + 1);
    board_copy(b, scratch, history_at(history, 0));
    if (!board_read_moves(b, scratch, text, &(board_reading){0})) {
        return false;
    }
    board_key read = b->ops->key(b, scratch), played = b->ops->key(b, history_now(history));
    return key_compare(&read, &played) == 0;
}

void history_write(const game_history *history, char text[HISTORY_TEXT])
{
    /* A last pass is left out like any other, so the text stops short of it. */
    game_history written = *history;
    written.plies -= written.plies > 0 && written.moves[written.plies - 1] == MOVE_PASS;
    join_moves(&written, "", text);
    /* Moves that run together, as columns 1 and 10 would, need commas. */
    if (!reads_back(&written, text)) {
        join_moves(&written, ",", text);
    }
}
