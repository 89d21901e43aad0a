/* Within the batch runner: reading the answers that an earlier run left in the -o file. */
#ifndef CLI_BATCH_RESUME_H
#define CLI_BATCH_RESUME_H

#include "cli/batch/tally.h"

/*
 * Takes from the source each item whose answer `out` already holds, and adds it to the tally. A
 * half-written last line is cut off. A file that holds anything else is refused and left as it is.
 */
exit_status resume_skip(const batch_job *job, cli_source *source, bitsolve_parser *parser,
                        cli_output *out, batch_tally *tally);

/*
 * For a job's could_write. A row from text has only `result` (if unknown), `score` and `depth`.
 * resume_integer is false when the field is null or absent.
 */
bool resume_integer(const json_t *row, const char *name, int *number);
bool resume_was_stopped(const json_t *row);

#endif
