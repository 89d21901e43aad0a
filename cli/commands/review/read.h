/* What review reads: each item of its input, and what an earlier run wrote of them. */
#ifndef CLI_COMMANDS_REVIEW_READ_H
#define CLI_COMMANDS_REVIEW_READ_H

#include "cli/batch/tally.h"
#include "cli/commands/review/write.h"

typedef struct {
    const cli_arguments *arguments;
    cli_player game;
    cli_source source;
    cli_output out;
    review_summary summary;
    batch_tally tally; /* only for its warning */
} review_run;

/* Makes game->item the record of run->game. */
bool review_read(review_run *run, reviewed_game *game, bitsolve_error *error);

/* Takes from the source each game whose review the output holds, and adds it to the summary. */
exit_status review_resume(review_run *run);

#endif
