/* Within the batch runner: one item's way from its text to the bytes of its answer. */
#ifndef CLI_COMMON_TASK_H
#define CLI_COMMON_TASK_H

#include "cli/common/batch.h"

/* In text, these follow the echoed input and the answer; --resume looks for them. */
#define TASK_AFTER_INPUT ": "
#define TASK_ERROR "error: "
#define TASK_CHECK_PASSED "; check passed"
#define TASK_CHECK_FAILED "; CHECK FAILED: "

typedef struct {
    char *bytes; /* what to write, and then to free; NULL if memory ran out */
    size_t size;
    long line;
    exit_status status;
    check_outcome check;
    char *message; /* NULL, or what to say on standard error, and then to free */
} task_result;

/* The fields that every answer starts with. */
json_t *task_new_row(const source_item *item);

/* Answers task->item, in the format of `model`. The runner has set the task's first fields. */
task_result task_run(const cli_arguments *arguments, const batch_job *job, const cli_output *model,
                     batch_task *task);

#endif
