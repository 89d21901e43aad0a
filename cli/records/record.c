#include "cli/records/record.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "board/othello/othello.h"

bool record_applies(const cli_source *source)
{
    return source->game->board.game == &othello_game;
}

void record_peek(const cli_source *source, char *text, size_t size)
{
    size_t count, length = 0;
    const unsigned char *bytes = input_peek(source->input, &count);
    text[length++] = '\n';
    for (size_t i = 0; i < count && length + 1 < size; i++) {
        char next = (char)(bytes[i] == '\r' ? '\n' : bytes[i]);
        if (bytes[i] != 0 && bytes[i] < 0x80 && !(isspace(next) && text[length - 1] == '\n')) {
            text[length++] = next;
        }
    }
    text[length] = '\0';
}

bool record_begin(game_record *record, const board *b)
{
    record->board[0] = record->fault[0] = '\0';
    if (record->history.positions == NULL) {
        return history_open(&record->history, b);
    }
    history_restart(&record->history);
    return true;
}

void record_finish(cli_source *source)
{
    game_record *record = source->state;
    history_close(&record->history);
}

void record_fail(game_record *record, const char *format, ...)
{
    if (record->fault[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(record->fault, sizeof record->fault, format, arguments);
        va_end(arguments);
    }
}

void record_expect_size(game_record *record, int side)
{
    const board *b = record->history.board;
    if (b->shape.width == side && b->shape.height == side) {
        return;
    }
    char size[BOARD_NAME_TEXT];
    board_shape shape;
    board_reading reading = {0};
    snprintf(size, sizeof size, "%dx%d", side, side);
    if (b->game->read_shape(size, &shape, &reading)) {
        record_fail(record, "this game is on a %s board: read it as othello:%s", size, size);
    } else {
        record_fail(record, "this game is on a %s board, but %s", size, reading.error);
    }
}

void record_set_board(game_record *record, const char *text)
{
    game_history *history = &record->history;
    const board *b = history->board;
    if (history->plies > 0) {
        record_fail(record, "the first board is given after the moves");
    }
    if (record->fault[0] != '\0') {
        return;
    }
    char usual[BOARD_TEXT];
    board_reading reading = {0};
    history_restart(history);
    b->game->write(b, history_now(history), usual);
    if (!history_read(history, text, &reading)) {
        record_fail(record, "the first board: %s", reading.error);
    }
    b->game->write(b, history_at(history, 0), record->board);
    if (strcmp(record->board, usual) == 0) {
        record->board[0] = '\0';
    }
}

void record_play(game_record *record, int side, const char *move)
{
    game_history *history = &record->history;
    /* Some programs end a game with a pass or two. */
    const char *rest = move;
    bool idle = history_is_over(history) && (reading_accept(&rest, "p") || *move == '-');
    if (record->fault[0] != '\0' || idle) {
        return;
    }
    board_reading reading;
    if (side == RECORD_ANY_SIDE ? !history_play_text(history, move, &reading)
                                : !history_play_as(history, (board_side)side, move, &reading)) {
        char quoted[READING_QUOTE];
        record_fail(record, "move %d (%s): %s", history_move_number(history, history->plies),
                    reading_quote(quoted, move, SIZE_MAX), reading.error);
    }
}

source_item record_item(game_record *record, long line)
{
    char moves[HISTORY_TEXT];
    history_write(&record->history, moves);
    bool has_board = record->board[0] != '\0', has_moves = moves[0] != '\0';
    if (!has_board && !has_moves) {
        record_fail(record, "the game has no moves");
    }
    char *end = stpcpy(record->text, has_board || has_moves ? record->board : "start");
    stpcpy(stpcpy(end, has_board && has_moves ? " " : ""), moves);
    return (source_item){.line = line,
                         .input = record->text,
                         .text = record->text,
                         .fault = record->fault[0] != '\0' ? record->fault : NULL};
}
