/*
 * Answers the position on the command line, or each one in --file. A command gives one function
 * that answers a position; the runner does the rest: it reads and parses, runs the lines as one of
 * the library's streams, puts errors in their line's place, and follows --format, -o, --layout,
 * --check, --resume and Ctrl-C.
 */
#ifndef CLI_BATCH_BATCH_H
#define CLI_BATCH_BATCH_H

#include "cli/arguments/options.h"
#include "cli/batch/task.h"

exit_status batch_run(const cli_arguments *arguments, const batch_job *job);

#endif
