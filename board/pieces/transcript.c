#include "board/pieces/transcript.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool transcript_begin(piece_transcript *t, archive_file *file)
{
    if (t->position == NULL && (t->position = board_new_positions(file->board, 1)) == NULL) {
        return archive_no_memory(file);
    }
    t->file = file;
    t->first_line = t->plies = 0;
    t->fault[0] = '\0';
    t->length = (size_t)(stpcpy(t->text, "startpos") - t->text);
    file->board->game->start(file->board, t->position);
    return true;
}

void transcript_finish(void *state)
{
    free(((piece_transcript *)state)->position);
}

char *transcript_next_line(piece_transcript *t)
{
    if (!t->holds_line && !archive_next_line(t->file, &t->line)) {
        return NULL;
    }
    t->holds_line = false;
    if (t->line.fault != NULL) {
        transcript_fail(t, "line %ld: %s", t->line.number, t->line.fault);
    }
    return t->line.text = archive_trim(t->line.text);
}

void transcript_start(piece_transcript *t)
{
    t->first_line = t->first_line != 0 ? t->first_line : t->line.number;
}

void transcript_fail(piece_transcript *t, const char *format, ...)
{
    transcript_start(t);
    if (t->fault[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(t->fault, sizeof t->fault, format, arguments);
        va_end(arguments);
    }
}

void transcript_set_board(piece_transcript *t, const char *text)
{
    const board *b = t->file->board;
    board_reading reading = {0};
    transcript_start(t);
    if (t->plies > 0) {
        transcript_fail(t, "the first board is given after the moves");
    } else if (t->fault[0] == '\0' && !board_read(b, t->position, text, &reading)) {
        transcript_fail(t, "the first board: %s", reading.error);
    } else if (t->fault[0] == '\0') {
        b->game->write(b, t->position, t->text);
        t->length = strlen(t->text);
    }
}

void transcript_refuse_move(piece_transcript *t, const char *written, const char *cause)
{
    char quoted[READING_QUOTE];
    transcript_fail(t, "line %ld, move %d (%s): %s", t->line.number, t->plies + 1,
                    reading_quote(quoted, written, SIZE_MAX), cause);
}

void transcript_play(piece_transcript *t, const char *text, const char *written)
{
    const board *b = t->file->board;
    transcript_start(t);
    if (t->fault[0] != '\0') {
        return;
    }
    board_reading reading;
    board_move move;
    if (b->ops->judge(b, t->position) != VERDICT_PLAYING) {
        transcript_refuse_move(t, written, "the game is already over");
    } else if (!b->game->read_move(b, t->position, &text, &move, &reading)) {
        transcript_refuse_move(t, written, reading.error);
    } else if (*text != '\0') {
        transcript_refuse_move(t, written, "this is not one move");
    } else if (t->length + sizeof " moves " + BOARD_MOVE_TEXT > sizeof t->text) {
        transcript_refuse_move(t, written, "the game is too long");
    } else {
        char *end = stpcpy(t->text + t->length, t->plies++ == 0 ? " moves " : " ");
        b->game->write_move(b, move, end);
        t->length = (size_t)(end - t->text) + strlen(end);
        b->ops->play(b, t->position, move);
    }
}

bool transcript_first_side_mates(const piece_transcript *t)
{
    const board *b = t->file->board;
    return t->plies % 2 == 1 && b->ops->judge(b, t->position) == VERDICT_LOST;
}

void transcript_forget_moves(piece_transcript *t)
{
    char *moves = strstr(t->text, " moves ");
    if (moves != NULL) {
        *moves = '\0';
    }
}

bool transcript_end(piece_transcript *t, const char *format, archive_game *game)
{
    if (t->first_line == 0) {
        return !t->found_any &&
               archive_fail(t->file, "%s has no game in %s", t->file->name, format);
    }
    t->found_any = true;
    *game = (archive_game){.line = t->first_line,
                           .label = t->text,
                           .text = t->text,
                           .fault = t->fault[0] != '\0' ? t->fault : NULL,
                           .score = ARCHIVE_NO_SCORE};
    return true;
}
