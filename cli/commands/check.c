/* bitsolve check: the conformance suite, for a game of one's own. */
#include "cli/arguments/options.h"
#include "cli/commands/commands.h"
#include "cli/output/row.h"
#include "cli/output/text.h"

static const cli_option option_positions = {
    "positions", OPTION_INTEGER, "N",
    .least = 1,  .most = 1e9,    .help = "the most positions to try; 200,000 by default"};

static exit_status write_findings(const cli_arguments *arguments, const bitsolve_game *game,
                                  uint64_t positions, bool whole)
{
    cli_output out;
    exit_status status = options_open_output(arguments, "game,positions,whole", &out);
    if (status != STATUS_DONE) {
        return status;
    }
    if (output_has_rows(&out)) {
        cli_row row;
        row_begin(&row, &out);
        row_text(&row, "game", bitsolve_game_name(game));
        row_integer(&row, "positions", (int64_t)positions);
        row_boolean(&row, "whole", whole);
        row_end(&row);
    } else {
        char number[TEXT_NUMBER];
        output_print(&out, "%s keeps the contract in %s position%s: %s\n", bitsolve_game_name(game),
                     text_grouped(positions, number), text_plural(positions),
                     whole ? "all that play can reach"
                           : "those nearest the start, and those of random games");
    }
    return output_close(&out, STATUS_DONE);
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    bitsolve_limits *limits = NULL;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    status = status == STATUS_DONE ? options_new_limits(arguments, &limits) : status;
    bitsolve_check_options options = {sizeof options,
                                      (uint64_t)option_number(arguments, &option_positions, 0),
                                      (uint64_t)option_number(arguments, &option_seed, 0)};
    uint64_t positions = 0;
    bool whole = false;
    if (status == STATUS_DONE) {
        bitsolve_error error;
        status = report_library(
            bitsolve_game_check(game, &options, limits, &positions, &whole, &error), &error);
    }
    options_free_limits(limits);
    status = status == STATUS_DONE ? write_findings(arguments, game, positions, whole) : status;
    bitsolve_game_close(game);
    return status;
}

const cli_command check_command = {
    .name = "check",
    .summary = "test the rules of a game of your own",
    .usage = "./NAME.so [--positions N]",
    .description =
        "A game of your own is a shared object that defines bitsolve_game_rules, as in "
        "bitsolve_rules.h. Any command takes its path, which must hold a slash, in place of a "
        "game's name, and runs its code.\n"
        "check tries each of its functions against the contract, in every reachable position if "
        "there are few enough, and otherwise near the start and in random games. It names the "
        "first position with a fault, and exits 1.",
    .examples = "bitsolve check ./morris.so\n"
                "bitsolve check ./dobutsu.so --positions 1000000 --seed 7",
    .options =
        (const cli_option *const[]){&option_positions, &option_seed, &option_format, &option_output,
                                    &option_memory, &option_job_time_limit, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .first_words = "",
    .run = run,
};
