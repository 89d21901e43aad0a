/* What a source shares with the readers of each kind of file. Commands use source.h. */
#ifndef CLI_INPUT_SOURCE_STATE_H
#define CLI_INPUT_SOURCE_STATE_H

#include <stdarg.h>

#include "cli/input/input.h"
#include "cli/output/text.h"

enum { NO_COLUMN = -1, SEVERAL_COLUMNS = -2 };

/* Its strings belong to the source, and last until the next item is read. */
typedef struct {
    long line;         /* where it starts, or a binary record's number; 0 on the command line */
    const char *input; /* what the answer echoes */
    const char *text;  /* the position, and any answers after it, for a bitsolve_parser */
    const char *fault; /* NULL, or why there is no position: it becomes this item's error */
    const char *move;  /* from a column of moves to review, if there is one; "" in an empty cell */
    /* Answers that the file gives apart from `text`, for --check. */
    struct {
        bool has_score, has_result, has_plies;
        int score, result, plies;
    } expected;
} source_item;

typedef struct {
    const char *path;   /* NULL where the position is on the command line */
    const char *column; /* --column: a heading, a number or NULL */
    bitsolve_layout layout;
    int empties;          /* --empties, or -1 */
    bool check;           /* the file's answers are wanted */
    bool moves;           /* and so is a column of moves to review */
    const char *encoding; /* --encoding, or NULL */
} source_options;

typedef struct {
    source_options options;
    int column_number;       /* --column, counted from 0; or NO_COLUMN */
    const char *column_name; /* or else its heading, or NULL */
    const bitsolve_game *game;
    cli_input *input; /* NULL for the command line */
    /* One of these reads the input, once its first bytes have shown which. */
    bitsolve_archive *archive;
    struct lines_state *lines;
    bool binary, noted;      /* of an archive */
    bitsolve_parser *parser; /* for trying what a line or a column reads as */
    exit_status status;
    char *operand, *plain_operand; /* the position on the command line */
    source_item held;              /* to be given next, unless its input is NULL */
    char picked[TEXT_BOARD_ROOM];  /* the position of --empties */
    char fault[TEXT_MESSAGE];
} cli_source;

/* Whether the file's name ends with this, in either case: ".sgf". */
static inline bool source_is_named(const cli_source *source, const char *ending)
{
    return text_ends_with(input_name(source->input), ending);
}

static inline int source_cells(const cli_source *source)
{
    const bitsolve_game_info *info = bitsolve_game_describe(source->game);
    return info->width * info->height;
}

/* Makes the item an error, unless it is one already. */
__attribute__((format(printf, 3, 4))) static inline void
source_fault(cli_source *source, source_item *item, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (item->fault == NULL) {
        vsnprintf(source->fault, sizeof source->fault, format, arguments);
        item->fault = source->fault;
    }
    va_end(arguments);
}

static inline void source_note_title(const cli_source *source, long line)
{
    report_note("%s, line %ld: skipped as a title", input_name(source->input), line);
}

#endif
