/* The things that `bitsolve table` does to a file that exists. */
#ifndef CLI_COMMANDS_TABLE_ACTIONS_H
#define CLI_COMMANDS_TABLE_ACTIONS_H

#include "cli/arguments/options.h"

extern const cli_option option_ply, option_sample;

typedef exit_status table_action(const cli_arguments *arguments, const char *path,
                                 bitsolve_table *t);

/* Opens a file with this game, or if that is NULL the one that it names, and does this to it. */
exit_status action_run(table_action *action, const cli_arguments *arguments, const char *path,
                       const char *game_name);

table_action action_info, action_verify, action_export;

#endif
