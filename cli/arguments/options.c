#include "cli/arguments/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "cli/input/archive.h"
#include "cli/output/interrupt.h"

enum { MOST_CELLS = 19 * 19, MOST_THREADS = 256 };

/* A thread reserves its stack and a heap of its own, which count against ulimit -v. */
enum { THREAD_ADDRESSES = 128 << 20 };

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
/* In the order of bitsolve_layout. */
const cli_option option_layout = {"layout", OPTION_CHOICE, "rows|rows-up|columns|columns-up",
                                  .help = "the order of cells that are given as numbers"};
const cli_option option_empties = {
    "empties", OPTION_INTEGER, "N", .most = MOST_CELLS,
    .help = "of each game, take the position with N empty cells instead of the last"};
const cli_option option_encoding = {
    "encoding", OPTION_TEXT, "NAME",
    .help = "the file's encoding, such as CP1252 or SHIFT_JIS; 'iconv -l' lists them"};
const cli_option option_check = {
    "check", .help = "compare with the answers in the file; exit 1 on a difference"};
const cli_option option_resume = {"resume",
                                  .help = "go on after the answers that the -o file already holds"};

const cli_option option_board = {"board", OPTION_TEXT, "NAME",
                                 .help = "the board representation; 'bitsolve games' lists them"};

const cli_option option_zero_based = {
    "zero-based", .help = "count columns from 0; in m,n,k a move may be a cell's number from 0"};

const cli_option option_threads = {
    "threads",  OPTION_INTEGER,       "N",
    .least = 1, .most = MOST_THREADS, .help = "threads to use; by default one for each core"};
const cli_option option_memory = {"memory",
                                  OPTION_BYTES,
                                  "SIZE",
                                  .least = 0x1p20,
                                  .most = 0x1p46,
                                  .help = "memory to use, such as 2G; by default 256M for a "
                                          "search, and what is free for a whole game"};
const cli_option option_time_limit = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help = "give up on a position after this long, and report what is proven; 0 is no limit"};
const cli_option option_job_time_limit = {"time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
                                          .help = "stop after this long; 0 is no limit"};
const cli_option option_weak = {"weak", .help = "prove the result but not the score: faster"};
const cli_option option_line = {"line", .help = "give the best line of play as well"};
/* In the order of bitsolve_engine. */
const cli_option option_engine = {
    "engine", OPTION_CHOICE, "reference|fast|retrograde",
    .help = "the plain solver or the tuned one; by default the plain "
            "one for boards as small as tic-tac-toe. retrograde is for a game of your own"};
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

const cli_option *const common_options[] = {LIMIT_OPTIONS, &option_seed,       &option_no_book,
                                            &option_fresh, &option_zero_based, NULL};

exit_status options_open_source(const cli_arguments *arguments, const bitsolve_game *game,
                                int first_operand, cli_source *source)
{
    source_options options = {
        .path = option_text(arguments, &option_file),
        .column = option_text(arguments, &option_column),
        .layout = arguments->layout,
        .empties = option_integer(arguments, &option_empties, -1),
        .check = option_given(arguments, &option_check),
        .encoding = option_text(arguments, &option_encoding),
    };
    if (options.path != NULL && arguments->operand_count > first_operand) {
        *source = (cli_source){0};
        return report(STATUS_USAGE, "give a position or --file, not both ('%s')",
                      arguments->operands[first_operand]);
    }
    return source_open(source, game, options,
                       options.path == NULL ? operands_join(arguments, first_operand) : NULL);
}

exit_status options_open_game(const cli_arguments *arguments, const char *name,
                              bitsolve_game **game)
{
    bitsolve_error error;
    if (strchr(name, '/') != NULL) {
        static const cli_option *const refused[] = {&option_board, &option_zero_based, NULL};
        *game = NULL;
        exit_status status = options_refuse(arguments, refused, "a game of your own");
        status = status == STATUS_DONE ? options_spare(arguments, name, "game") : status;
        return status == STATUS_DONE
                   ? report_library(bitsolve_game_load(name, game, &error), &error)
                   : status;
    }
    bitsolve_game_options options = {sizeof options,
                                     .representation = option_text(arguments, &option_board),
                                     .zero_based = option_given(arguments, &option_zero_based)};
    exit_status status =
        report_library(bitsolve_game_open_with(name, &options, game, &error), &error);
    if (status != STATUS_DONE || strpbrk(name, "0123456789") != NULL) {
        return status;
    }
    /* A game without a size may take that of its record. */
    const char *file = option_text(arguments, &option_file);
    const char *last = arguments->operands[arguments->operand_count - 1];
    char *record;
    status = archive_sizing_record(*game,
                                   file != NULL   ? file
                                   : last != name ? last
                                                  : "",
                                   option_text(arguments, &option_encoding), &record);
    if (status != STATUS_DONE || record != NULL) {
        bitsolve_game_close(*game);
        *game = NULL;
    }
    if (status == STATUS_DONE && (options.record = record) != NULL) {
        status = report_library(bitsolve_game_open_with(name, &options, game, &error), &error);
    }
    free(record);
    return status;
}

/* Commands word the help of these in their own ways, so they are found by name. */
static bitsolve_status set_limits(const cli_arguments *arguments, bitsolve_limits *limits,
                                  bitsolve_error *error)
{
    double threads =
        option_number(arguments, &option_threads, bitsolve_limits_get(limits, BITSOLVE_THREADS));
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0) {
        threads = fmin(threads, fmax(1, floor((double)space.rlim_cur / THREAD_ADDRESSES)));
    }
    double memory = option_number(arguments, command_option(arguments->command, "memory"), 0);
    double seconds = option_number(arguments, command_option(arguments->command, "time-limit"), 0);
    bitsolve_status status = bitsolve_limits_set(limits, BITSOLVE_THREADS, threads, error);
    if (status == BITSOLVE_OK && memory > 0) {
        status = bitsolve_limits_set(limits, BITSOLVE_MEMORY, memory, error);
    }
    return status == BITSOLVE_OK ? bitsolve_limits_set(limits, BITSOLVE_SECONDS, seconds, error)
                                 : status;
}

exit_status options_follow(const cli_arguments *arguments, bitsolve_limits *limits)
{
    bitsolve_error error;
    bitsolve_limits_on_report(limits, report_stage, NULL);
    interrupt_watch(limits);
    return report_library(set_limits(arguments, limits, &error), &error);
}

exit_status options_new_limits(const cli_arguments *arguments, bitsolve_limits **limits)
{
    bitsolve_error error;
    exit_status status = report_library(bitsolve_limits_new(limits, &error), &error);
    if (status == STATUS_DONE && (status = options_follow(arguments, *limits)) != STATUS_DONE) {
        options_free_limits(*limits);
        *limits = NULL;
    }
    return status;
}

void options_free_limits(bitsolve_limits *limits)
{
    interrupt_forget();
    bitsolve_limits_free(limits);
}

static bitsolve_status configure(const cli_arguments *arguments, bitsolve_solver *solver,
                                 bitsolve_error *error)
{
    /* The value is `base`, plus the option's own number if it has one. */
    static const struct {
        const cli_option *option;
        bitsolve_option setting;
        double base;
    } settings[] = {
        {&option_weak, BITSOLVE_WEAK, 1},
        {&option_line, BITSOLVE_LINE, 1},
        {&option_fresh, BITSOLVE_FRESH, 1},
        {&option_no_book, BITSOLVE_BOOK, 0},
        {&option_engine, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE},
        {&option_no_pruning, BITSOLVE_PRUNING, 0},
        {&option_no_transpositions, BITSOLVE_TRANSPOSITIONS, 0},
        {&option_no_symmetry, BITSOLVE_SYMMETRY, 0},
    };
    bitsolve_status status = set_limits(arguments, bitsolve_solver_limits(solver), error);
    for (size_t i = 0; status == BITSOLVE_OK && i < sizeof settings / sizeof settings[0]; i++) {
        if (option_given(arguments, settings[i].option)) {
            double value = settings[i].base + option_number(arguments, settings[i].option, 0);
            status = bitsolve_solver_set(solver, settings[i].setting, value, error);
        }
    }
    const char *table = option_text(arguments, &option_table);
    return status == BITSOLVE_OK && table != NULL ? bitsolve_solver_open_table(solver, table, error)
                                                  : status;
}

exit_status options_new_solver(const cli_arguments *arguments, const bitsolve_game *game,
                               bitsolve_solver **solver)
{
    *solver = NULL;
    unsigned abilities = bitsolve_game_describe(game)->family->abilities;
    if ((abilities & (BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_MATE)) == BITSOLVE_CAN_MATE) {
        return report(STATUS_USAGE, "%s is too large to solve; 'solve --mate N' proves mates in it",
                      bitsolve_game_name(game));
    }
    return options_new_mate_solver(arguments, game, solver);
}

exit_status options_new_mate_solver(const cli_arguments *arguments, const bitsolve_game *game,
                                    bitsolve_solver **solver)
{
    bitsolve_error error;
    bitsolve_status status = bitsolve_solver_new(game, solver, &error);
    if (status == BITSOLVE_OK && (status = configure(arguments, *solver, &error)) != BITSOLVE_OK) {
        bitsolve_solver_free(*solver);
        *solver = NULL;
    }
    return report_library(status, &error);
}
