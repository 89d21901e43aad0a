/*
 * A file of game records, read as a stream. A game lists the archive_formats that it has, and each
 * turns the file's games, one at a time, into the game's own notation.
 */
#ifndef BOARD_ARCHIVE_H
#define BOARD_ARCHIVE_H

#include "board/history.h"

enum { ARCHIVE_LONGEST_LINE = 64 * 1024, ARCHIVE_BUFFER = 16 * 1024, ARCHIVE_NAME = 176 };
#define ARCHIVE_NO_SCORE INT32_MIN

typedef enum { ARCHIVE_GOOD, ARCHIVE_BAD, ARCHIVE_UNREADABLE, ARCHIVE_NO_MEMORY } archive_health;

typedef struct {
    const board *board;
    char name[ARCHIVE_NAME];
    /* Gives the next bytes: 0 at the end, and SIZE_MAX after a failure. */
    size_t (*read)(void *context, void *bytes, size_t size);
    void *context;
    void *state; /* for the format, at first zero */

    archive_health health; /* the first failure, after which nothing more is read */
    char error[READING_MESSAGE];

    int solved_empties; /* as in archive_game, once the header is read */

    bool ended, after_return;
    long line_number;
    size_t start, end; /* of the bytes not yet taken */
    unsigned char bytes[ARCHIVE_BUFFER];
    char line[ARCHIVE_LONGEST_LINE + 1];
} archive_file;

/* One game. Its strings last until the next is read. */
typedef struct archive_game {
    long line;         /* where it starts, or a binary record's number */
    const char *label; /* how to name it to a person */
    const char *text;  /* for board_read */
    const char *fault; /* NULL, or why it can't be read */
    int32_t score;     /* that the file gives for the last position, or ARCHIVE_NO_SCORE */
    /* Where the file gives the perfect score with so many cells empty: the game up to there. */
    int solved_empties;
    const struct archive_game *solved;
} archive_game;

typedef struct archive_format {
    const char *extension;
    /* Whether a file that starts with these bytes, in any encoding, is of this kind. */
    bool (*recognise)(const unsigned char *bytes, size_t size);
    size_t state_size;
    /* False at the end, or after a failure of the whole file. */
    bool (*next)(archive_file *file, archive_game *game);
    /* Releases what the state points to. */
    void (*finish)(void *state);
    /* Optional: replays the one game in `text`, with all that `next` would leave out. */
    bool (*replay)(game_history *history, const char *text, board_reading *reading);
} archive_format;

typedef struct {
    char *text; /* without its line end; the format may change it, until the next is read */
    long number;
    const char *fault; /* NULL, or why the line cannot be used */
} archive_line;

/* Both fail the whole file, unless it has failed already, and return false. */
__attribute__((format(printf, 2, 3))) bool archive_fail(archive_file *file, const char *format,
                                                        ...);
bool archive_no_memory(archive_file *file);

/* The next byte of a text, with any line end as \n and no byte-order mark; -1 at the end. */
int archive_next_character(archive_file *file);
bool archive_next_line(archive_file *file, archive_line *line);
/* The next `size` bytes as they are, or fewer at the end. Returns how many. */
size_t archive_next_bytes(archive_file *file, void *bytes, size_t size);

/*
 * For `recognise`: copies only the ASCII, in lower case, so that the text is the same in any
 * encoding. Every line, the first too, has a \n before it and is not indented.
 */
void archive_outline(const unsigned char *bytes, size_t count, char *text, size_t size);
/* Cuts the white space off both ends. */
char *archive_trim(char *text);
/* Whether the text starts like [Event "...: a tag of PGN, which chess and Othello share. */
bool archive_is_pgn_tag(const char *text);

#endif
