/*
 * What the readers of chess and shogi records share. Each replays a record move by move, and hands
 * it on as an engine would write it: a board, and the moves from there.
 */
#ifndef BOARD_PIECES_TRANSCRIPT_H
#define BOARD_PIECES_TRANSCRIPT_H

#include "board/archive.h"

enum { TRANSCRIPT_OUTLINE = 4096 };

/* After the first fault the functions below change nothing, so a reader need not look. */
typedef struct {
    archive_file *file;
    void *position;
    archive_line line;
    bool holds_line; /* `line` is the next record's first */
    bool found_any;

    long first_line; /* of the record; 0 until it starts */
    int plies;
    char fault[READING_MESSAGE];
    size_t length;
    char text[ARCHIVE_LONGEST_LINE];
} piece_transcript;

/* Begins a record at the game's start. At first the transcript must be zeroed. */
bool transcript_begin(piece_transcript *t, archive_file *file);
/* An archive_format's `finish`, for a state that begins with its transcript. */
void transcript_finish(void *state);

/* The next line, trimmed; NULL at the end. A line that can't be used is a fault. */
char *transcript_next_line(piece_transcript *t);
/* Notes that the record has started, by this line at the latest. */
void transcript_start(piece_transcript *t);
__attribute__((format(printf, 2, 3))) void transcript_fail(piece_transcript *t, const char *format,
                                                           ...);

/* Sets the first position, from a board in the game's notation. */
void transcript_set_board(piece_transcript *t, const char *text);
/* Plays the one move in `text`, in the game's notation. `written` is what the record calls it. */
void transcript_play(piece_transcript *t, const char *text, const char *written);
/* Fails at the next move, for this cause. */
void transcript_refuse_move(piece_transcript *t, const char *written, const char *cause);

/* These tell a problem's solution, and take it off again so that the record gives the problem. */
bool transcript_first_side_mates(const piece_transcript *t);
void transcript_forget_moves(piece_transcript *t);

/* Hands the record on, as archive_format's `next` does. */
bool transcript_end(piece_transcript *t, const char *format, archive_game *game);

#endif
