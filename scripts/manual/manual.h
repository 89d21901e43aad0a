/* What `make install` writes from the table of commands, so that it can't fall behind. */
#ifndef SCRIPTS_MANUAL_MANUAL_H
#define SCRIPTS_MANUAL_MANUAL_H

#include "cli/arguments/command.h"

void manual_write_page(cli_output *out);
void manual_write_completion(cli_output *out);

#endif
