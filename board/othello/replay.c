#include "board/othello/replay.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool replay_begin(othello_replay *replay, archive_file *file)
{
    replay->board[0] = replay->fault[0] = '\0';
    if (replay->history.positions == NULL) {
        return history_open(&replay->history, file->board) || archive_no_memory(file);
    }
    history_restart(&replay->history);
    return true;
}

void replay_finish(void *state)
{
    history_close(&((othello_replay *)state)->history);
}

void replay_fail(othello_replay *replay, const char *format, ...)
{
    if (replay->fault[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(replay->fault, sizeof replay->fault, format, arguments);
        va_end(arguments);
    }
}

void replay_expect_size(othello_replay *replay, int side)
{
    const board *b = replay->history.board;
    if (b->shape.width == side && b->shape.height == side) {
        return;
    }
    char size[BOARD_NAME_TEXT];
    board_shape shape;
    board_reading reading = {0};
    snprintf(size, sizeof size, "%dx%d", side, side);
    if (b->game->read_shape(size, &shape, &reading)) {
        replay_fail(replay, "this game is on a %s board: read it as othello:%s", size, size);
    } else {
        replay_fail(replay, "this game is on a %s board, but %s", size, reading.error);
    }
}

void replay_set_board(othello_replay *replay, const char *text)
{
    game_history *history = &replay->history;
    const board *b = history->board;
    if (history->plies > 0) {
        replay_fail(replay, "the first board is given after the moves");
    }
    if (replay->fault[0] != '\0') {
        return;
    }
    char usual[BOARD_TEXT];
    board_reading reading = {0};
    history_restart(history);
    b->game->write(b, history_now(history), usual);
    if (!history_read(history, text, &reading)) {
        replay_fail(replay, "the first board: %s", reading.error);
    }
    b->game->write(b, history_at(history, 0), replay->board);
    if (strcmp(replay->board, usual) == 0) {
        replay->board[0] = '\0';
    }
}

void replay_play(othello_replay *replay, int side, const char *move)
{
    game_history *history = &replay->history;
    /* Some programs end a game with a pass or two. */
    const char *rest = move;
    bool idle = history_is_over(history) && (reading_accept(&rest, "p") || *move == '-');
    if (replay->fault[0] != '\0' || idle) {
        return;
    }
    board_reading reading;
    if (!history_play_as(history, side, move, &reading)) {
        char quoted[READING_QUOTE];
        replay_fail(replay, "move %d (%s): %s", history_move_number(history, history->plies),
                    reading_quote(quoted, move, SIZE_MAX), reading.error);
    }
}

bool replay_end(othello_replay *replay, archive_file *file, long line, archive_game *game)
{
    const game_history *history = &replay->history;
    char moves[2 * OTHELLO_SQUARES + 1];
    bool has_moves = history_join(history, history->plies, "", moves, sizeof moves) > 0;
    bool has_board = replay->board[0] != '\0';
    if (!has_board && !has_moves) {
        replay_fail(replay, "the game has no moves");
    }
    snprintf(replay->text, sizeof replay->text, "%s%s%s",
             has_board || has_moves ? replay->board : "start", has_board && has_moves ? " " : "",
             moves);
    *game = (archive_game){.line = line,
                           .label = replay->text,
                           .text = replay->text,
                           .fault = replay->fault[0] != '\0' ? replay->fault : NULL,
                           .score = ARCHIVE_NO_SCORE};
    return !history->out_of_memory || archive_no_memory(file);
}
