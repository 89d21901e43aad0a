/*
 * Where a command's positions come from: the command line, or the file of --file. Each kind of file
 * is a source_format, listed in source.c; the last takes any file, as one position a line.
 */
#ifndef CLI_INPUT_SOURCE_H
#define CLI_INPUT_SOURCE_H

#include "cli/arguments/command.h"
#include "cli/input/input.h"
#include "solver/search/game.h"

/* Its strings belong to the source, and last until the next item is read. */
typedef struct {
    long line;         /* where it starts, or a binary record's number; 0 on the command line */
    const char *input; /* what the answer echoes */
    const char *text;  /* the position, and any answers after it, for board_read */
    const char *fault; /* NULL, or why there is no position: it becomes this item's error */
    const char *move;  /* from a column of moves to review, if there is one; "" in an empty cell */
    /* Answers that the file gives apart from `text`, for --check. */
    struct {
        bool has_score, has_result;
        int score, result;
    } expected;
} source_item;

typedef struct cli_source cli_source;

typedef struct {
    /* Whether the file is of this kind, by its name or by input_peek. It must take no input. */
    bool (*recognises)(const cli_source *source);
    size_t state_size;
    /* Reads the next item. False at the end, or after reporting and setting source->status. */
    bool (*next)(cli_source *source, source_item *item);
    /* Optional: whether items that were read ahead are waiting. */
    bool (*holds_more)(const cli_source *source);
    /* Optional: releases what the state points to. */
    void (*finish)(cli_source *source);
} source_format;

struct cli_source {
    const cli_arguments *arguments;
    const bitsolve_game *game;
    cli_input *input; /* NULL for the command line */
    const source_format *format;
    void *state;   /* state_size bytes for the format, at first zero */
    void *scratch; /* room for one position, for the format */
    exit_status status;
    char *operand, *plain_operand; /* the position on the command line */
    source_item held;              /* to be given next, unless its input is NULL */
    char picked[BOARD_TEXT];       /* the position of --empties, or why there is none */
};

/* Without --file, the position is the operands from `first_operand` on. Reports its failure. */
exit_status source_open(cli_source *source, const cli_arguments *arguments,
                        const bitsolve_game *game, int first_operand);
/* Gives the status of reading. It is called after a failure to open, too. */
exit_status source_close(cli_source *source);

bool source_next(cli_source *source, source_item *item);
/* Has the item just read given again. */
void source_put_back(cli_source *source, const source_item *item);
/* Whether another item seems to be there, without waiting for one. */
bool source_has_more(cli_source *source);

/* Whether the file's name ends with this, in either case: ".sgf". */
bool source_is_named(const cli_source *source, const char *ending);

/* Sets the size of `shape` to that of the SGF record that the command is given, if there is one. */
exit_status source_sgf_shape(const cli_arguments *arguments, board_shape *shape);

extern const source_format sgf_format, wthor_format, ggf_format, pgn_format, lines_format;

#endif
