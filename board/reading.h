/* What goes into and comes out of reading a piece of notation, beside the position itself. */
#ifndef BOARD_READING_H
#define BOARD_READING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { READING_MESSAGE = 256, CLAIMED_MOVES = 64, CLAIMED_DEPTHS = 16, READING_QUOTE = 32 };

/* The order of cells given as numbers. There is no telling it from the cells themselves. */
typedef enum {
    LAYOUT_UNKNOWN,
    LAYOUT_ROWS,       /* row by row from the top */
    LAYOUT_ROWS_UP,    /* row by row from the bottom */
    LAYOUT_COLUMNS,    /* column by column, each from the top */
    LAYOUT_COLUMNS_UP, /* column by column, each from the bottom */
} board_layout;

/* The cell, by rows from the top, that comes at this index of a list. */
int reading_cell_at(board_layout layout, int width, int height, int index);

/* The answers that a line of a file gives for its position, all for the side to move. */
typedef struct {
    bool has_result;
    int worst_result, best_result; /* -1, 0 or 1; they differ for a label such as "did not win" */
    bool has_score;
    int score;
    int move_count;
    struct {
        int32_t move;
        int score;
    } moves[CLAIMED_MOVES];
    int mate;        /* in this many of the winner's moves; negative when mated; 0 for no claim */
    uint32_t depths; /* bit d is set when leaves[d] is claimed */
    uint64_t leaves[CLAIMED_DEPTHS];
} board_claims;

/* Start from `board_reading reading = {0};`. */
typedef struct {
    /* In. */
    bool in_file; /* the text is a line of a file, so answers may follow the position */
    board_layout layout;
    /* Optional: told of each move of a move list, before it is played. */
    void (*on_move)(void *context, const void *position, int32_t move);
    void *context;

    /* Out. */
    board_claims claims;
    char warning[READING_MESSAGE]; /* what was dropped from a position that was still accepted */
    char error[READING_MESSAGE];
} board_reading;

/* Sets reading->error and returns false. The arguments may include reading->error itself. */
__attribute__((format(printf, 2, 3))) bool reading_fail(board_reading *reading, const char *format,
                                                        ...);

/* Copies the start of some input for a message: whole UTF-8 characters, and no control codes. */
const char *reading_quote(char quoted[READING_QUOTE], const char *text, size_t length);

const char *reading_skip_space(const char *text);

/* Whether *cursor starts with `word`, in either case. If so, advances past it. */
bool reading_accept(const char **cursor, const char *word);

/* Reads decimal digits and advances past them. A number above 1,000,000 reads as 1,000,000. */
bool reading_number(const char **cursor, int *number);

/* Reads up to `most` numbers joined by x, as in "7x6x4", and returns how many. */
int reading_dimensions(const char **cursor, int *numbers, int most);

#endif
