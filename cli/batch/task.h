/* A command's job, and one item's way from its text to the bytes of its answer. */
#ifndef CLI_BATCH_TASK_H
#define CLI_BATCH_TASK_H

#include <jansson.h>

#include "cli/input/source.h"
#include "cli/output/row.h"
#include "cli/output/text.h"

enum { BATCH_COLUMNS = 256, BATCH_LAST_COLUMNS = 2048 }; /* room for a job's columns */

typedef enum { CHECK_NONE, CHECK_PASSED, CHECK_FAILED } check_outcome;

/* One position, and its answer so far. */
typedef struct {
    source_item item;
    const bitsolve_position *position;
    const bitsolve_parser *claims; /* what the file says of it; NULL without --check */
    bool single;                   /* it is the only position, so text may draw the board */
    const bitsolve_worker *worker; /* its limits, and any solver */

    /*
     * For text and SVG, print the answer to `out`. In a file's text it follows the echoed input,
     * and --resume needs it to be one line; the runner ends the line. For JSON and CSV add fields
     * to `row`, in the order of the columns.
     */
    cli_output *out;
    cli_row *row;

    check_outcome check;
    bool concluded;
    char difference[TEXT_MESSAGE], error[TEXT_MESSAGE];
} batch_task;

typedef struct batch_job {
    const bitsolve_game *game;
    int first_operand;       /* of a position on the command line */
    const char *columns;     /* for CSV: those between "input,line" and "error" */
    int workers;             /* the most positions to answer at once; 0 for one on each thread */
    bitsolve_solver *solver; /* optional */
    /*
     * Called on several threads at once. STATUS_LIMIT and STATUS_INTERRUPTED still give an answer,
     * with what is known; a result in words then starts with "unknown". See also batch_fail.
     */
    exit_status (*answer)(void *context, batch_task *task);
    void *context;
    /* Optional: shows the progress of a long answer. Its context is the task. */
    bitsolve_reporter *progress;
    /* Optional, for --resume: false if an earlier answer shows that it had other options. */
    bool (*could_write)(const void *context, const json_t *row);
    /* Optional, for --resume: replaces a position's board by the one that its answer gives. */
    void (*restate)(const struct batch_job *job, const bitsolve_position *position,
                    char board[TEXT_BOARD_ROOM]);
    const char *last_columns; /* optional, for CSV: those after "error", each after a comma */
} batch_job;

/* Makes the answer this error, if nothing is printed yet. A usage error ends the whole run. */
exit_status batch_fail(batch_task *task, bitsolve_status status, const bitsolve_error *error);

/* The first claim of this kind that --check is to compare, or NULL. */
const bitsolve_claim *batch_claim(const batch_task *task, bitsolve_claim_kind kind);

/* Records one comparison for --check. The message, for the first that fails, says what differs. */
__attribute__((format(printf, 3, 4))) void batch_compare(batch_task *task, bool agrees,
                                                         const char *format, ...);
/* That for a result that should lie from `worst` to `best`. An unknown one is not compared. */
void batch_compare_result(batch_task *task, bitsolve_result result, int worst, int best);

/* Adds the outcome of --check to the row, so that the last columns can follow. */
void batch_conclude_row(batch_task *task);

/* Adds a labelled part to an answer in text, unless it is NULL or empty. */
void batch_print_part(const batch_task *task, const char *label, const char *text);
/* Ends the text of a single position with what its answer cost. */
void batch_print_cost(const batch_task *task, const char *source, uint64_t nodes, double seconds);

/* The rest is for the runner. */

/* In text, these follow the echoed input and the answer; --resume looks for them. */
#define TASK_AFTER_INPUT ": "
#define TASK_ERROR "error: "
#define TASK_CHECK_PASSED "; check passed"
#define TASK_CHECK_FAILED "; CHECK FAILED: "

typedef struct {
    char *bytes;         /* what to write, and after it any message; NULL if memory ran out */
    size_t size;         /* of what to write */
    const char *message; /* for standard error, or NULL */
    exit_status status;
    check_outcome check;
} task_result;

/* Writes what every answer starts with. For JSON and CSV that begins the row. */
void task_open_answer(cli_output *out, cli_row *row, const source_item *item);

/* Answers task->item into task->out, an output in memory, whose bytes become the result's. */
task_result task_run(const batch_job *job, bitsolve_parser *parser, batch_task *task);

#endif
