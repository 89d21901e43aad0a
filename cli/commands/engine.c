/* bitsolve engine: Othello for interfaces and tournament programs, and a stand-in for Pons's
 * solver. */
#include "cli/commands/commands.h"
#include "cli/protocols/pons.h"
#include "cli/protocols/session.h"

static const cli_option option_protocol = {
    "protocol", OPTION_CHOICE, "gtp|nboard|pons",
    .help = "the protocol to speak; by default the first command tells"};

static exit_status run(const cli_arguments *arguments)
{
    if (option_integer(arguments, &option_protocol, -1) ==
        option_choice(&option_protocol, "pons")) {
        return pons_serve(arguments);
    }
    exit_status refused =
        options_refuse(arguments, (const cli_option *const[]){&option_weak, NULL}, "GTP or NBoard");
    if (refused != STATUS_DONE) {
        return refused;
    }
    engine_session session = {
        .arguments = arguments,
        .protocol = (engine_protocol)option_integer(arguments, &option_protocol, PROTOCOL_UNKNOWN),
        .seconds = player_move_seconds(arguments),
    };
    exit_status status = engine_open_game(&session, arguments->operands[0]);
    if (status == STATUS_DONE) {
        status = input_open("-", &session.input);
    }
    if (status == STATUS_DONE) {
        output_open_standard(&session.out, FORMAT_TEXT, NULL);
        session.out.colour = false;
        status = output_close(&session.out, engine_serve(&session));
    }
    player_close(&session.game);
    return status_worse(status, input_close(session.input));
}

const cli_command engine_command = {
    .name = "engine",
    .summary = "serve another program, by GTP, NBoard or Pons's protocol",
    .usage = "GAME",
    .description =
        "Reads commands on standard input and answers on standard output. Give this "
        "command to an interface such as Quarry (GTP) or NBoard as its engine.\n"
        "It plays a best move where it can prove one in time, and else its best guess. With --seed "
        "it draws among equal moves, and --mistakes weakens it.\n"
        "With --protocol pons it stands in for Pascal Pons's Connect Four solver. It reads a move "
        "list a line, where an empty line is the start, and writes MOVES SCORE NODES MICROSECONDS, "
        "or an empty line for a bad one. There is then no time limit unless one is given.",
    .examples = "bitsolve engine othello --protocol gtp\n"
                "bitsolve engine othello --protocol nboard --time-limit 10\n"
                "bitsolve engine connect4 --protocol pons",
    .options = (const cli_option *const[]){&option_protocol, &option_move_time, &option_seed,
                                           &option_mistakes, &option_weak, PLAYER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
