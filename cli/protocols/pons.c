#include "cli/protocols/pons.h"

#include <inttypes.h>
#include <string.h>

#include "cli/arguments/player.h"
#include "cli/input/input.h"
#include "cli/output/text.h"

static const char FAMILY[] = "connect4";

/* Pons's test files have the score after the moves, so only the first word counts. */
static const char *first_word(char *text)
{
    text += text_skip_space(text) - text;
    text[strcspn(text, " \t")] = '\0';
    return text;
}

/* Under --weak the score is the result: -1, 0 or 1. */
static void write_answer(cli_output *out, const char *moves, const bitsolve_answer *answer)
{
    int score = bitsolve_answer_result(answer);
    bitsolve_answer_score(answer, &score);
    output_echo(out, moves);
    output_print(out, " %d %" PRIu64 " %.0f", score, bitsolve_answer_nodes(answer),
                 bitsolve_answer_seconds(answer) * 1e6);
}

/* Writes all but the line end. Gives NULL, or why there is nothing to write. */
static const char *answer_line(cli_player *game, char *text, cli_output *out, bitsolve_error *error)
{
    const char *moves = first_word(text);
    bitsolve_position *position;
    if (bitsolve_position_parse(game->game, moves, &position, error) != BITSOLVE_OK) {
        return error->message;
    }
    bitsolve_answer *answer = NULL;
    const char *fault = NULL;
    if (bitsolve_position_result(position) == BITSOLVE_LOSS) {
        fault = "the game is already won";
    } else if (bitsolve_solve(game->solver, position, &answer, error) == BITSOLVE_OK) {
        write_answer(out, moves, answer);
    } else {
        fault = error->message;
    }
    bitsolve_answer_free(answer);
    bitsolve_position_free(position);
    return fault;
}

static exit_status answer_lines(cli_player *game, cli_input *input)
{
    cli_output out;
    output_open_standard(&out, FORMAT_TEXT, NULL);
    for (input_line line; output_flush(&out) && input_next_line(input, &line);) {
        bitsolve_error error;
        const char *fault =
            line.fault != NULL ? line.fault : answer_line(game, line.text, &out, &error);
        if (fault != NULL) {
            report_note("line %ld: %s", line.number, fault);
        }
        output_text(&out, "\n");
    }
    return output_close(&out, STATUS_DONE);
}

bool pons_serves(const bitsolve_family *family)
{
    return strcmp(family->name, FAMILY) == 0;
}

exit_status pons_serve(const cli_arguments *arguments)
{
    exit_status status = options_refuse(
        arguments, (const cli_option *const[]){&option_mistakes, NULL}, "--protocol pons");
    if (status != STATUS_DONE) {
        return status;
    }
    cli_player game;
    cli_input *input = NULL;
    status = player_open(&game, arguments, arguments->operands[0]);
    if (status == STATUS_DONE && !pons_serves(bitsolve_game_describe(game.game)->family)) {
        status = report(STATUS_USAGE, "--protocol pons is for Connect Four, not %s",
                        bitsolve_game_name(game.game));
    }
    if (status == STATUS_DONE && (status = input_open("-", &input)) == STATUS_DONE) {
        status = answer_lines(&game, input);
    }
    player_close(&game);
    return status_worse(status, input_close(input));
}
