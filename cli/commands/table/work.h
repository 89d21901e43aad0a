/* What count, solve --all and table share: a job made from the options, and its progress line. */
#ifndef CLI_COMMANDS_TABLE_WORK_H
#define CLI_COMMANDS_TABLE_WORK_H

#include "cli/output/output.h"
#include "solver/retrograde/enumeration.h"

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
    enumeration survey;
    bitsolve_table *table;
    bitsolve_solver *solver;
} cli_enumeration;

/* Scores are searched for only in a whole game. Close it even after a failure. */
exit_status work_open_enumeration(cli_enumeration *s, const cli_arguments *arguments,
                                  const bitsolve_game *game, int last_layer);
void work_close_enumeration(cli_enumeration *s);

#endif
