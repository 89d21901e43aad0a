/*
 * Answers the position on the command line, or each one in --file. A command gives one function
 * that answers a position; the runner does the rest: it reads and parses, shares lines among
 * threads, writes answers in input order as soon as they are known, puts errors in their line's
 * place, and follows --format, -o, --layout, --check, --resume and Ctrl-C.
 */
#ifndef CLI_BATCH_BATCH_H
#define CLI_BATCH_BATCH_H

#include "cli/input/source.h"
#include "cli/output/interrupt.h"
#include "cli/output/row.h"

enum { BATCH_COLUMNS = 256 }; /* room for a job's columns */

typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_FAILED } check_outcome;

typedef struct batch batch;

/* One position, and its answer so far. */
typedef struct {
    source_item item;
    const bitsolve_position *position;
    const board_claims *claims; /* what the file says of it; NULL without --check */
    bool single;                /* it is the only position, so text may draw the board */
    int worker;                 /* from 0; no two tasks with the same number run at once */
    int threads;                /* to use: one, or all that are idle when no other line waits */

    /*
     * For text and SVG, print the answer to `out`. In a file's text it follows the echoed input,
     * and --resume needs it to be one line; the runner ends the line. For JSON and CSV add fields
     * to `row`, each once, or else write rows of your own to `out`.
     */
    cli_output *out;
    cli_row *row;

    batch *run;
    check_outcome check;
    char difference[READING_MESSAGE], error[READING_MESSAGE];
} batch_task;

typedef struct {
    const bitsolve_game *game;
    int first_operand;   /* of a position on the command line */
    const char *columns; /* for CSV: those between "input,line" and "error" */
    int workers;         /* the most positions to answer at once; 0 means 1 */
    /*
     * Called on several threads at once. STATUS_LIMIT and STATUS_INTERRUPTED still give an answer,
     * with what is known; a result in words then starts with "unknown". See also batch_fail.
     */
    exit_status (*answer)(void *context, batch_task *task);
    /* Optional: stops the answers under way. Without it they should poll interrupt_flag. */
    interrupt_listener *cancel;
    void *context;
    /* Optional, for --resume: false if an earlier answer shows that it had other options. */
    bool (*could_write)(const void *context, const json_t *row);
} batch_job;

exit_status batch_run(const cli_arguments *arguments, const batch_job *job);

/* Raises task->threads by its share of those that have run out of lines since, and returns it. */
int batch_claim_threads(batch_task *task);

/* Adds these fields to the row, and releases them: batch_add(task, json_pack(...)). */
void batch_add(batch_task *task, json_t *fields);
/* Likewise one field. NULL counts as a lack of memory. */
void batch_set(batch_task *task, const char *name, json_t *value);
/* Adds the fields game, board and to_move. */
void batch_add_position(batch_task *task);

/* Makes the answer an error, and returns `status`. STATUS_USAGE ends the whole run. */
__attribute__((format(printf, 3, 4))) exit_status batch_fail(batch_task *task, exit_status status,
                                                             const char *format, ...);

/* Records one comparison for --check. The message, for the first that fails, says what differs. */
__attribute__((format(printf, 3, 4))) void batch_compare(batch_task *task, bool agrees,
                                                         const char *format, ...);

#endif
