/* The options that several commands take, and the game and solver that they describe. */
#ifndef CLI_ARGUMENTS_OPTIONS_H
#define CLI_ARGUMENTS_OPTIONS_H

#include "cli/arguments/command.h"
#include "solver/search/game.h"

/* output_open reads these. A command that draws takes option_picture_format, which adds svg. */
extern const cli_option option_format, option_picture_format, option_output;

/* batch_run reads these. */
extern const cli_option option_file, option_column, option_layout, option_empties, option_check,
    option_resume;
#define FILE_OPTIONS &option_file, &option_column, &option_layout, &option_empties

/* options_open_game reads this. */
extern const cli_option option_board;

/* options_new_solver reads these. */
extern const cli_option option_threads, option_memory, option_time_limit, option_weak, option_line,
    option_engine, option_no_pruning, option_no_transpositions, option_no_symmetry, option_table,
    option_no_book, option_fresh;
#define LIMIT_OPTIONS &option_threads, &option_memory, &option_time_limit
#define SOLVER_OPTIONS                                                                             \
    LIMIT_OPTIONS, &option_table, &option_no_book, &option_fresh, &option_engine,                  \
        &option_no_pruning, &option_no_transpositions, &option_no_symmetry

/* --time-limit, for a command that is one long job and not a list of positions. */
extern const cli_option option_job_time_limit;

extern const cli_option option_seed;

/* --threads, or else the number of cores; fewer if ulimit -v has no room for them. */
int options_threads(const cli_arguments *arguments);
board_layout options_layout(const cli_arguments *arguments);

/* Each of these reports its failure, and then leaves NULL. */
exit_status options_open_game(const cli_arguments *arguments, const char *name,
                              bitsolve_game **game);
exit_status options_new_solver(const cli_arguments *arguments, const bitsolve_game *game,
                               bitsolve_solver **solver);

#endif
