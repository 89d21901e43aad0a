/* The commands, in the order that the help lists them. */
#include "cli/commands/commands.h"

static const cli_command *const commands[] = {
    &solve_command,  &analyze_command, &review_command, &count_command,  &perft_command,
    &show_command,   &tree_command,    &table_command,  &sample_command, &play_command,
    &engine_command, &life_command,    &check_command,  &games_command,
};

const cli_command *command_at(int index)
{
    return (size_t)index < sizeof commands / sizeof commands[0] ? commands[index] : NULL;
}

const cli_command program_help = {
    .name = "bitsolve",
    .summary = "perfect play in board games",
    .usage = "COMMAND [GAME] [POSITION] [OPTIONS]\n"
             "COMMAND --help\n"
             "--version",
    .description =
        "bitsolve solves board games exactly. A GAME is a name such as tictactoe, mnk:4x4x4, "
        "connect4 or othello:6x6; 'bitsolve games' lists them all. It may also be a game of your "
        "own, as ./NAME.so; see 'bitsolve check --help'. A POSITION is a list of moves, "
        "a board, or the word start, which is the default. Every result and score is from the "
        "view of the side to move.\n"
        "Options go anywhere after the command. Every command accepts --threads, --memory, "
        "--time-limit, --seed, --no-book and --fresh, even one that has no use for them.\n"
        "The exit status is 0 when done; 1 for a bad position or file, a failed check or an I/O "
        "error; 2 for an unknown game, size or option; 3 when a time or memory limit stopped the "
        "work; and 130 after Ctrl-C.",
    .examples = "bitsolve solve tictactoe b2 a2\n"
                "bitsolve analyze connect4 4453621\n"
                "bitsolve solve connect4 --file positions.txt --format csv -o labels.csv\n"
                "bitsolve solve tictactoe --all\n"
                "bitsolve show othello f5d6c3",
};
