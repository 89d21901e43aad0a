/* --mate, which solve and analyze hand on. */
#ifndef CLI_COMMANDS_MATE_H
#define CLI_COMMANDS_MATE_H

#include "cli/arguments/command.h"

extern const cli_option option_mate, option_tsume;

/* Whether either option is given. */
bool mate_is_asked(const cli_arguments *arguments);
exit_status mate_run(const cli_arguments *arguments, const bitsolve_game *game, bool analysis);

#endif
