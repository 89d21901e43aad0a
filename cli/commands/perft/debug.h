/* The two forms of perft that help to debug a move generator. */
#ifndef CLI_COMMANDS_PERFT_DEBUG_H
#define CLI_COMMANDS_PERFT_DEBUG_H

#include "cli/arguments/command.h"

extern const cli_option option_stats, option_against, option_convention;

exit_status perft_run_stats(const cli_arguments *arguments, const bitsolve_game *game, int depth);
exit_status perft_run_against(const cli_arguments *arguments, const bitsolve_game *game, int depth);

#endif
