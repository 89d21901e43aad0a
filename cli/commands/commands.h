/* The commands, each defined in the file of its name, and the job that solve hands on. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/arguments/command.h"

extern const cli_command solve_command, analyze_command, review_command, count_command,
    perft_command, show_command, tree_command, table_command, sample_command, play_command,
    engine_command, life_command, check_command, games_command;

/* solve GAME --all. No position is given, nor any option for files of positions. */
exit_status solve_all(const cli_arguments *arguments, const bitsolve_game *game);

#endif
