/* What solve and analyze share: the solver, the common fields, and --check. */
#ifndef CLI_COMMANDS_ANSWERING_H
#define CLI_COMMANDS_ANSWERING_H

#include "cli/batch/batch.h"
#include "cli/output/answer.h"

typedef struct {
    const char *columns; /* of add_fields, each after a comma */
    /* bitsolve_solve or bitsolve_analyze. */
    bitsolve_status (*ask)(bitsolve_solver *solver, const bitsolve_position *position,
                           bitsolve_answer **answer, bitsolve_error *error);
    /* For JSON and CSV, after the common fields. Optional. */
    void (*add_fields)(cli_row *row, const bitsolve_answer *answer);
    /* For text and SVG. `stopped` says that the time limit or Ctrl-C cut the search short. */
    void (*print)(const batch_task *task, const bitsolve_answer *answer, bool stopped);
} answering_job;

/* Answers the position after the game's name, or those of --file. */
exit_status answering_run(const cli_arguments *arguments, const bitsolve_game *game,
                          const answering_job *job);

/* The fields result, score and plies. */
void answering_add_score(cli_row *row, const bitsolve_answer *answer);

#endif
