/* The options that several commands take, and the game and solver that they describe. */
#ifndef CLI_ARGUMENTS_OPTIONS_H
#define CLI_ARGUMENTS_OPTIONS_H

#include "cli/arguments/command.h"
#include "cli/input/source.h"

/* options_open_output reads these. A command that draws takes option_picture_format, which adds
 * svg. */
extern const cli_option option_format, option_picture_format, option_output;

/* options_open_source reads these. */
extern const cli_option option_file, option_column, option_layout, option_empties, option_encoding,
    option_check, option_resume;
#define FILE_OPTIONS                                                                               \
    &option_file, &option_column, &option_layout, &option_empties, &option_encoding,               \
        &option_zero_based

/* options_open_game reads these. */
extern const cli_option option_board, option_zero_based;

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

/*
 * Fills in arguments->output and arguments->layout. Before any work is spent, it refuses an -o file
 * that can't be written or is the --table.
 */
exit_status options_settle(cli_arguments *arguments);
/* Refuses an -o file that is this one, which may be NULL. `what` names it in the message. */
exit_status options_spare(const cli_arguments *arguments, const char *file, const char *what);

/* Each of the rest reports its failure, and then leaves NULL in place of an object. */

/* Follows --format and -o, which is written whole unless the command can resume it. */
exit_status options_open_output(const cli_arguments *arguments, const char *columns,
                                cli_output *out);
/* Likewise for the answers to a source. Unless it has a single position, they are streamed. */
exit_status options_open_answers(const cli_arguments *arguments, const char *columns,
                                 const cli_source *source, bool single, cli_output *out);
/* Without --file, the position is the operands from `first_operand` on. Close it in any case. */
exit_status options_open_source(const cli_arguments *arguments, const bitsolve_game *game,
                                int first_operand, cli_source *source);
exit_status options_open_game(const cli_arguments *arguments, const char *name,
                              bitsolve_game **game);
exit_status options_new_solver(const cli_arguments *arguments, const bitsolve_game *game,
                               bitsolve_solver **solver);
/* The same, also for a game that has only a mate search. */
exit_status options_new_mate_solver(const cli_arguments *arguments, const bitsolve_game *game,
                                    bitsolve_solver **solver);

/*
 * Makes the limits follow --threads, --memory, --time-limit and Ctrl-C, and show the progress line.
 * Call interrupt_forget before they are released.
 */
exit_status options_follow(const cli_arguments *arguments, bitsolve_limits *limits);
/* New limits that do so, and their release. */
exit_status options_new_limits(const cli_arguments *arguments, bitsolve_limits **limits);
void options_free_limits(bitsolve_limits *limits);

#endif
