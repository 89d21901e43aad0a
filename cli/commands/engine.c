/* bitsolve engine: Othello for graphical interfaces and tournament programs. */
#include "cli/commands/commands.h"
#include "cli/protocols/session.h"

static const cli_option option_protocol = {
    "protocol", OPTION_CHOICE, "gtp|nboard",
    .help = "the protocol to speak; by default the first command tells"};

static exit_status run(const cli_arguments *arguments)
{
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
    .summary = "play Othello for another program, by GTP or NBoard",
    .usage = "GAME",
    .description = "Reads commands on standard input and answers on standard output. Give this "
                   "command to an interface such as Quarry (GTP) or NBoard as its engine.\n"
                   "It plays a best move where it can prove one in time, and else its best guess.",
    .examples = "bitsolve engine othello --protocol gtp\n"
                "bitsolve engine othello --protocol nboard --time-limit 10",
    .options =
        (const cli_option *const[]){&option_protocol, &option_move_time, PLAYER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
