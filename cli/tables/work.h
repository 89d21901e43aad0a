/* What count, solve --all and table share: a job made from the options, and its progress line. */
#ifndef CLI_TABLES_WORK_H
#define CLI_TABLES_WORK_H

#include "cli/common/output.h"
#include "solver/layered/survey.h"

extern const cli_option option_by_ply;

typedef struct {
    job_plan job;
    /* When the stage began, and how much of it was done by then. */
    const char *stage;
    double stage_start, stage_done;
} cli_work;

/* Follows --threads, --memory and --time-limit, and makes Ctrl-C stop the job. */
void work_begin(cli_work *work, const cli_arguments *arguments);

/* A survey with what it borrows. It follows --table and --engine. */
typedef struct {
    cli_work work;
    game_survey survey;
    table *table;
    bitsolve_solver *solver;
} cli_survey;

/* Scores are searched for only in a whole game. Close it even after a failure. */
exit_status work_open_survey(cli_survey *s, const cli_arguments *arguments,
                             const bitsolve_game *game, int last_layer);
void work_close_survey(cli_survey *s);

#endif
