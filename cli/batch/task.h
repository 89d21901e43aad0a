/* Within the batch runner: one item's way from its text to the bytes of its answer. */
#ifndef CLI_BATCH_TASK_H
#define CLI_BATCH_TASK_H

#include "cli/batch/batch.h"

/* In text, these follow the echoed input and the answer; --resume looks for them. */
#define TASK_AFTER_INPUT ": "
#define TASK_ERROR "error: "
#define TASK_CHECK_PASSED "; check passed"
#define TASK_CHECK_FAILED "; CHECK FAILED: "

typedef struct {
    bool complete; /* false if memory ran out */
    char *bytes;   /* what to write, and then to free */
    size_t size;
    long line;
    exit_status status;
    check_outcome check;
    char *message; /* NULL, or what to say on standard error, and then to free */
} task_result;

/* What one worker keeps from task to task. */
typedef struct {
    const batch_job *job;
    bool checking;
    board_layout layout;
    bitsolve_position position;
    cli_output printed;
} task_desk;

/* Answers will be in the format of `model`. False when memory runs out; close it either way. */
bool task_open_desk(task_desk *desk, const cli_arguments *arguments, const batch_job *job,
                    const cli_output *model);
void task_close_desk(task_desk *desk);

/* Writes what every answer starts with. For JSON and CSV that begins the row. */
void task_open_answer(cli_output *out, cli_row *row, const source_item *item);

/* Answers task->item. The runner has set the task's first fields. */
task_result task_run(task_desk *desk, batch_task *task);

#endif
