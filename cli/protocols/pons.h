/* The line protocol of Pascal Pons's Connect Four solver, which training programs drive. */
#ifndef CLI_PROTOCOLS_PONS_H
#define CLI_PROTOCOLS_PONS_H

#include "cli/arguments/options.h"

bool pons_serves(const bitsolve_family *family);

/* Answers each line of standard input with one line, as soon as it is solved. */
exit_status pons_serve(const cli_arguments *arguments);

#endif
