/* What solve and analyze share: a solver for each worker, the common fields, and --check. */
#ifndef CLI_COMMANDS_ANSWERING_H
#define CLI_COMMANDS_ANSWERING_H

#include "cli/batch/batch.h"
#include "cli/output/answer.h"

typedef struct {
    const bitsolve_answer *answer;
    bool weak;
    bool stopped; /* by the time limit or Ctrl-C */
} answering_outcome;

typedef struct {
    const char *columns; /* of add_fields, each after a comma */
    /* bitsolve_solve or bitsolve_analyze. */
    bitsolve_status (*ask)(bitsolve_solver *solver, const bitsolve_position *position,
                           bitsolve_answer **answer, bitsolve_error *error);
    /* For JSON and CSV, after the common fields. Optional. */
    void (*add_fields)(batch_task *task, const answering_outcome *outcome);
    /* For text and SVG. */
    void (*print)(batch_task *task, const answering_outcome *outcome);
} answering_job;

/* Answers the position after the game's name, or those of --file. */
exit_status answering_run(const cli_arguments *arguments, const bitsolve_game *game,
                          const answering_job *job);

/* Adds a labelled part to an answer in text, unless it is NULL or empty. */
void answering_print_part(batch_task *task, const char *label, const char *text);

#endif
