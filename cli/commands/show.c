/* bitsolve show: a position, drawn or described. */
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/batch/batch.h"
#include "cli/commands/commands.h"
#include "cli/output/answer.h"
#include "cli/output/bits.h"
#include "cli/output/text.h"

/* No game has more legal moves, and a fact is one number or one for each side. */
enum { MOST_MOVES = 1024, SIDES = 2 };

static const cli_option option_bits = {
    "bits", .help = "add the bitboards, the key, its symmetric images and the canonical one"};

static void add_number(cli_row *row, const char *name, const bitsolve_fact *fact, double number)
{
    if (fact->whole) {
        row_integer(row, name, (int64_t)number);
    } else {
        row_real(row, name, number);
    }
}

static void add_facts(cli_row *row, const bitsolve_position *position)
{
    const bitsolve_fact *fact;
    for (int i = 0; (fact = bitsolve_game_fact(bitsolve_position_game(position), i)) != NULL; i++) {
        double numbers[SIDES];
        if (bitsolve_position_fact(position, i, numbers, SIDES) == 1) {
            add_number(row, fact->name, fact, numbers[0]);
            continue;
        }
        row_open_list(row, fact->name);
        for (int side = 0; side < SIDES; side++) {
            add_number(row, NULL, fact, numbers[side]);
        }
        row_close(row);
    }
}

static void add_fields(cli_row *row, const bitsolve_position *position)
{
    bitsolve_result result = bitsolve_position_result(position);
    char moves[MOST_MOVES * TEXT_MOVE_ROOM];
    bitsolve_position_moves(position, moves, sizeof moves);
    row_position(row, position);
    row_text(row, "result", result != BITSOLVE_UNKNOWN ? answer_result_name(result) : NULL);
    row_words(row, "legal_moves", moves);
    add_facts(row, position);
}

static void describe(batch_task *task)
{
    const bitsolve_position *position = task->position;
    if (output_has_rows(task->out)) {
        add_fields(task->row, position);
        return;
    }
    char text[TEXT_BOARD_ROOM], words[ANSWER_WORDS];
    bitsolve_position_board(position, text, sizeof text);
    if (answer_ending(position, words) == NULL) {
        snprintf(words, sizeof words, "%s to move", bitsolve_position_to_move(position));
    }
    if (task->out->format == FORMAT_SVG) {
        draw_svg(task->out, position, NULL, 0, words);
    } else if (task->single) {
        draw_text(task->out, position, NULL, 0);
        output_styled(task->out, STYLE_BOLD, "%s", words);
        output_print(task->out, "\nboard: %s", text);
    } else {
        output_print(task->out, "%s, %s", text, words);
    }
}

static exit_status answer(void *context, batch_task *task)
{
    const bool *with_bits = context;
    bitsolve_error error;
    describe(task);
    bitsolve_status status =
        *with_bits ? bits_write(task->out, output_has_rows(task->out) ? task->row : NULL,
                                task->position, &error)
                   : BITSOLVE_OK;
    return status == BITSOLVE_OK ? STATUS_DONE : batch_fail(task, status, &error);
}

static exit_status run(const cli_arguments *arguments)
{
    bool with_bits = option_given(arguments, &option_bits);
    output_format format = arguments->output.format;
    if (with_bits && (format == FORMAT_SVG ||
                      (format == FORMAT_TEXT && option_given(arguments, &option_file)))) {
        return report(STATUS_USAGE, "--bits gives text for one position, or else json or csv");
    }
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status != STATUS_DONE) {
        return status;
    }
    char columns[TEXT_MESSAGE] = "game,board,to_move,result,legal_moves";
    const bitsolve_fact *fact;
    for (int i = 0; (fact = bitsolve_game_fact(game, i)) != NULL; i++) {
        size_t length = strlen(columns);
        snprintf(columns + length, sizeof columns - length, ",%s", fact->name);
    }
    size_t used = strlen(columns);
    snprintf(columns + used, sizeof columns - used, "%s", with_bits ? BITS_COLUMNS : "");
    batch_job job = {game,         .first_operand = 1, .columns = columns,
                     .workers = 1, .answer = answer,   .context = &with_bits};
    status = batch_run(arguments, &job);
    bitsolve_game_close(game);
    return status;
}

const cli_command show_command = {
    .name = "show",
    .summary = "draw a position, as text or as a picture",
    .usage = "GAME [POSITION]\n"
             "GAME --file FILE",
    .description = "Draws a position, and says who is to move or how the game ended. It searches "
                   "nothing, so with --file it is a quick way to check a file, or to turn move "
                   "lists into boards. JSON and CSV give the legal moves too.",
    .examples = "bitsolve show connect4 4453\n"
                "bitsolve show tictactoe b2 a1 c3 --bits\n"
                "bitsolve show othello f5d6c3 --format svg -o board.svg\n"
                "bitsolve show connect4 --file positions.txt --format csv",
    .options = (const cli_option *const[]){FILE_OPTIONS, &option_output, &option_resume,
                                           &option_picture_format, &option_bits, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
