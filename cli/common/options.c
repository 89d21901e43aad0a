#include "cli/common/options.h"

#include "solver/system.h"

const cli_option option_format = {"format", OPTION_CHOICE, "text|json|csv",
                                  .help = "text is for people; json is one object a line"};
const cli_option option_picture_format = {
    "format", OPTION_CHOICE, "text|json|csv|svg",
    .help = "text is for people; json is one object a line; svg is a picture of one position"};
const cli_option option_output = {"output", OPTION_PATH, "FILE", .letter = 'o',
                                  .help = "write to this file instead of standard output"};

const cli_option option_file = {"file", OPTION_PATH, "FILE",
                                .help = "read positions, one a line; - is standard input"};
const cli_option option_column = {
    "column", OPTION_TEXT, "NAME",
    .help = "the column of a CSV or TSV file that holds the positions, by heading or number"};
/* In the order of board_layout. */
const cli_option option_layout = {"layout", OPTION_CHOICE, "rows|rows-up|columns|columns-up",
                                  .help = "the order of cells that are given as numbers"};
const cli_option option_check = {
    "check", .help = "compare with the answers in the file; exit 1 on a difference"};
const cli_option option_resume = {"resume",
                                  .help = "go on after the answers that the -o file already holds"};

const cli_option option_board = {"board", OPTION_TEXT, "NAME",
                                 .help = "the board representation; 'bitsolve games' lists them"};

const cli_option option_threads = {"threads",
                                   OPTION_INTEGER,
                                   "N",
                                   .least = 1,
                                   .most = SYSTEM_MAX_THREADS,
                                   .help = "threads to use; by default one for each core"};
const cli_option option_memory = {
    "memory",        OPTION_BYTES,   "SIZE",
    .least = 0x1p20, .most = 0x1p46, .help = "memory to use, such as 2G; a search takes 256M"};
const cli_option option_time_limit = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help = "give up on a position after this long, and report what is proven; 0 is no limit"};
const cli_option option_weak = {"weak", .help = "prove the result but not the score: faster"};
const cli_option option_line = {"line", .help = "give the best line of play as well"};
/* In the order of bitsolve_engine. */
const cli_option option_engine = {"engine", OPTION_CHOICE, "reference|fast",
                                  .help = "the plain solver or the tuned one; by default the plain "
                                          "one for boards as small as tic-tac-toe"};
const cli_option option_no_pruning = {"no-pruning",
                                      .help = "the reference solver without alpha-beta"};
const cli_option option_no_transpositions = {"no-transpositions",
                                             .help = "the reference solver without its table"};
const cli_option option_no_symmetry = {"no-symmetry",
                                       .help = "treat symmetric positions as different"};
const cli_option option_table = {"table", OPTION_PATH, "FILE",
                                 .help = "answer from this stored table where it can"};
const cli_option option_no_book = {"no-book", .help = "ignore the built-in opening book"};
const cli_option option_fresh = {"fresh", .help = "forget earlier positions before each one"};

const cli_option option_seed = {"seed", OPTION_INTEGER, "N", .most = 0x1p53,
                                .help = "the seed of any random choices"};

int options_threads(const cli_arguments *arguments)
{
    return option_integer(arguments, &option_threads, system_cores());
}

board_layout options_layout(const cli_arguments *arguments)
{
    return (board_layout)(LAYOUT_ROWS + option_integer(arguments, &option_layout, -1));
}

exit_status options_open_game(const cli_arguments *arguments, const char *name,
                              bitsolve_game **game)
{
    bitsolve_error error;
    const char *representation = option_text(arguments, &option_board);
    return report_library(game_open(name, representation, cpu_choose(), game, &error), &error);
}
