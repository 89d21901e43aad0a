/* What the table of commands says, for people. */
#ifndef CLI_ARGUMENTS_HELP_H
#define CLI_ARGUMENTS_HELP_H

#include "cli/arguments/command.h"

void help_program(cli_output *out);
void help_command(cli_output *out, const cli_command *command);

#endif
