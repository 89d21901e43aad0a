/* bitsolve analyze: the score of every legal move. */
#include <math.h>

#include "cli/commands/answering.h"
#include "cli/commands/commands.h"
#include "cli/commands/mate.h"

/* After a limit, estimates take this share of the time that was spent, within these seconds. */
static const double ESTIMATE_SHARE = 0.1, MOST_ESTIMATE_SECONDS = 0.5;

static bitsolve_status analyze(bitsolve_solver *solver, const bitsolve_position *position,
                               bitsolve_answer **answer, bitsolve_error *error)
{
    bitsolve_status status = bitsolve_analyze(solver, position, answer, error);
    unsigned abilities = bitsolve_game_describe(bitsolve_position_game(position))->abilities;
    if (status == BITSOLVE_OK || *answer == NULL || (abilities & BITSOLVE_CAN_ESTIMATE) == 0) {
        return status;
    }
    double seconds = fmin(bitsolve_answer_seconds(*answer) * ESTIMATE_SHARE, MOST_ESTIMATE_SECONDS);
    bitsolve_status estimated = bitsolve_answer_add_estimates(*answer, position, seconds, error);
    if (estimated != BITSOLVE_OK) {
        bitsolve_answer_free(*answer);
        *answer = NULL;
    }
    return estimated != BITSOLVE_OK ? estimated : status;
}

/* A move in CSV is its values in a fixed order, which has no place for one more. */
static void add_estimate(cli_row *row, const bitsolve_answer *answer)
{
    double estimate;
    if (row->out->format == FORMAT_JSON && bitsolve_answer_estimate(answer, &estimate)) {
        row_real(row, "estimate", round(estimate * 10) / 10 + 0);
    }
}

static void add_moves(cli_row *row, const bitsolve_answer *answer)
{
    const bitsolve_answer *move;
    row_open_list(row, "moves");
    for (int i = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        row_open_object(row, NULL);
        row_text(row, "move", bitsolve_answer_best(move));
        answering_add_score(row, move);
        add_estimate(row, move);
        row_close(row);
    }
    row_close(row);
    row_open_list(row, "best_moves");
    for (int i = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        if (bitsolve_answer_is_best(answer, i)) {
            row_text(row, NULL, bitsolve_answer_best(move));
        }
    }
    row_close(row);
    add_estimate(row, answer);
}

static void print_best_guesses(const batch_task *task, const bitsolve_answer *answer)
{
    const char *label = "best guess (~ marks an estimate):";
    const bitsolve_answer *move;
    double best, estimate;
    for (int i = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        if (bitsolve_answer_estimate(answer, &best) && bitsolve_answer_estimate(move, &estimate) &&
            estimate >= best) {
            batch_print_part(task, "", label);
            label = NULL;
            output_print(task->out, " %s", bitsolve_answer_best(move));
        }
    }
}

/* Lists the best moves, or else all of them with their scores, after `label` if there are any. */
static void print_moves(const batch_task *task, const bitsolve_answer *answer, const char *label,
                        bool best_only)
{
    const bitsolve_answer *move;
    for (int i = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        if (best_only && !bitsolve_answer_is_best(answer, i)) {
            continue;
        }
        batch_print_part(task, "", label);
        label = NULL;
        output_print(task->out, " %s", bitsolve_answer_best(move));
        if (!best_only) {
            draw_mark mark = answer_mark(task->position, move);
            output_text(task->out, "=");
            output_styled(task->out, mark.style, "%s", mark.text);
        }
    }
}

static void print(const batch_task *task, const bitsolve_answer *answer, bool stopped)
{
    char words[ANSWER_WORDS];
    answer_words(task->position, answer, stopped, words);
    if (task->single) {
        draw_mark marks[ANSWER_MOVES];
        int count = answer_mark_moves(task->position, answer, marks);
        if (task->out->format == FORMAT_SVG) {
            draw_svg(task->out, task->position, marks, count, words);
            return;
        }
        draw_text(task->out, task->position, marks, count);
    }
    output_styled(task->out, task->single ? STYLE_BOLD : STYLE_PLAIN, "%s", words);
    print_moves(task, answer, "best moves:", true);
    print_best_guesses(task, answer);
    print_moves(task, answer, stopped ? "moves (some unknown):" : "moves:", false);
}

static exit_status run(const cli_arguments *arguments)
{
    static const answering_job job = {",moves,best_moves", analyze, add_moves, print};
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = mate_is_asked(arguments) ? mate_run(arguments, game, true)
                                          : answering_run(arguments, game, &job);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command analyze_command = {
    .name = "analyze",
    .summary = "the score of every legal move, drawn on the board",
    .usage = "GAME [POSITION]\n"
             "GAME --file FILE\n"
             "chess|shogi POSITION --mate N|any",
    .description =
        "Proves the score of each legal move, from the view of the side that plays it, and draws "
        "it on the cell where the move lands. The best moves are in brackets.\n"
        "In chess and in a game of your own, W9 is a win in 9 plies and L4 a loss in 4.\n"
        "Where only a move's result is proven, as with --weak, it shows as W, D or L. A move that "
        "the time limit left open shows as ?, or in Othello as an estimate such as ~+4.",
    .examples = "bitsolve analyze tictactoe b2 a2\n"
                "bitsolve analyze connect4 55466554422442623\n"
                "bitsolve analyze connect4 55466554422442623 --format svg -o moves.svg\n"
                "bitsolve analyze connect4 --file positions.txt --format json",
    .options =
        (const cli_option *const[]){FILE_OPTIONS, &option_check, &option_output, &option_resume,
                                    &option_picture_format, &option_weak, &option_line,
                                    &option_mate, &option_tsume, SOLVER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
