/*
 * A position with its score and its moves' scores, as a row of solve --all or table export. There
 * may be billions of them, so they are written directly rather than through JSON objects.
 */
#ifndef CLI_COMMANDS_TABLE_ROWS_H
#define CLI_COMMANDS_TABLE_ROWS_H

#include "cli/output/output.h"
#include "solver/retrograde/enumeration.h"

typedef struct {
    /* Set these before rows_begin. */
    enumeration *survey;
    cli_output *out;
    bool weak;

    cli_output pending;
    void *scratch; /* room for two positions */
    /* Of the position last given to rows_solve. */
    const void *position;
    int score;
    int move_count;
    bool knows_moves; /* all but at a book's last ply */
    board_move moves[BOARD_MAX_MOVES];
    int move_scores[BOARD_MAX_MOVES];
} row_writer;

/* Writes any CSV header. Call rows_end even after a failure. */
bitsolve_status rows_begin(row_writer *rows, bitsolve_error *error);
/* Writes what is pending, closes the output, and reports `status` unless the output failed. */
exit_status rows_end(row_writer *rows, bitsolve_status status, const bitsolve_error *error);

bitsolve_status rows_solve(row_writer *rows, const void *position, bitsolve_error *error);
bool rows_is_best(const row_writer *rows, int move);

/* A row is rows_open, which gives the board and the side to move, other fields, and rows_close. */
void rows_open(row_writer *rows);
/* `word` needs no escapes. It is null if NULL, as a number is unless it is `known`. */
void rows_word(row_writer *rows, const char *name, const char *word);
void rows_number(row_writer *rows, const char *name, bool known, int number);
/* The fields result, score, plies and best_moves. */
void rows_answer(row_writer *rows);
/* For JSON: the field moves. */
void rows_moves(row_writer *rows);
bitsolve_status rows_close(row_writer *rows);

/* "win", "draw" or "loss". */
const char *rows_result(int score);
/* The moves left under best play, or -1. */
int rows_plies(const row_writer *rows, const void *position, int score);

#endif
