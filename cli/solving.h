/* What solve and analyze share: a solver for each worker, the common fields, and --check. */
#ifndef CLI_SOLVING_H
#define CLI_SOLVING_H

#include "cli/common/answer.h"
#include "cli/common/batch.h"

typedef struct {
    const bitsolve_answer *answer;
    bool weak;
    bool stopped; /* by the time limit or Ctrl-C */
} solving_outcome;

typedef struct {
    const char *columns; /* of add_fields, each after a comma */
    /* bitsolve_solve or bitsolve_analyze. */
    bitsolve_status (*ask)(bitsolve_solver *solver, const bitsolve_position *position,
                           bitsolve_answer **answer, bitsolve_error *error);
    /* For JSON and CSV, after the common fields. Optional. */
    void (*add_fields)(batch_task *task, const solving_outcome *outcome);
    /* For text and SVG. */
    void (*print)(batch_task *task, const solving_outcome *outcome);
} solving_job;

/* Answers the position after the game's name, or those of --file. */
exit_status solving_run(const cli_arguments *arguments, const bitsolve_game *game,
                        const solving_job *job);

/* Adds a labelled part to an answer in text, unless it is NULL or empty. */
void solving_print_part(batch_task *task, const char *label, const char *text);

#endif
