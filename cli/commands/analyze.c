/* bitsolve analyze: the score of every legal move. */
#include "cli/arguments/options.h"
#include "cli/commands/answering.h"
#include "cli/commands/commands.h"
#include "cli/output/svg.h"

static void add_moves(batch_task *task, const answering_outcome *outcome)
{
    json_t *moves = json_array(), *best_moves = json_array();
    bool whole = true;
    const bitsolve_answer *move;
    for (int i = 0; (move = bitsolve_answer_move(outcome->answer, i)) != NULL; i++) {
        const char *name = bitsolve_answer_best(move);
        int score, plies = bitsolve_answer_plies(move);
        json_t *entry =
            json_pack("{ss ss so so}", "move", name, "result",
                      answer_result_name(bitsolve_answer_result(move)), "score",
                      bitsolve_answer_score(move, &score) ? json_integer(score) : json_null(),
                      "plies", plies >= 0 ? json_integer(plies) : json_null());
        whole &= json_array_append_new(moves, entry) == 0;
        if (answer_is_best(outcome->answer, move, outcome->weak)) {
            whole &= json_array_append_new(best_moves, json_string(name)) == 0;
        }
    }
    batch_set(task, "moves", moves);
    if (!whole) {
        json_decref(best_moves);
        best_moves = NULL;
    }
    batch_set(task, "best_moves", best_moves);
}

/* Lists the best moves, or else all of them with their scores, after `label` if there are any. */
static void print_moves(batch_task *task, const answering_outcome *outcome, const char *label,
                        bool best_only)
{
    const bitsolve_answer *move;
    for (int i = 0; (move = bitsolve_answer_move(outcome->answer, i)) != NULL; i++) {
        if (best_only && !answer_is_best(outcome->answer, move, outcome->weak)) {
            continue;
        }
        if (label != NULL) {
            output_print(task->out, "%s%s", task->single ? "\n" : ", ", label);
            label = NULL;
        }
        output_print(task->out, " %s", bitsolve_answer_best(move));
        if (!best_only) {
            draw_mark mark = answer_mark(move);
            output_text(task->out, "=");
            output_styled(task->out, mark.style, "%s", mark.text);
        }
    }
}

static void print(batch_task *task, const answering_outcome *outcome)
{
    const board *b = &task->position->game->board;
    char words[ANSWER_WORDS];
    answer_words(task->position, outcome->answer, outcome->stopped, words);
    if (task->single) {
        draw_mark marks[ANSWER_MOVES];
        int count = answer_marks(task->position, outcome->answer, outcome->weak, marks);
        if (task->out->format == FORMAT_SVG) {
            svg_draw(task->out, b, task->position->state, marks, count, words);
            return;
        }
        draw_position(task->out, b, task->position->state, marks, count);
    }
    output_styled(task->out, task->single ? STYLE_BOLD : STYLE_PLAIN, "%s", words);
    print_moves(task, outcome, "best moves:", true);
    print_moves(task, outcome, outcome->stopped ? "moves (some unknown):" : "moves:", false);
}

static exit_status run(const cli_arguments *arguments)
{
    static const answering_job job = {",moves,best_moves", bitsolve_analyze, add_moves, print};
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = answering_run(arguments, game, &job);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command analyze_command = {
    .name = "analyze",
    .summary = "the score of every legal move, drawn on the board",
    .usage = "GAME [POSITION]\n"
             "GAME --file FILE",
    .description =
        "Proves the score of each legal move, from the view of the side that plays it, and draws "
        "it on the cell where the move lands. The best moves are in brackets.\n"
        "Where only a move's result is proven, as with --weak, it shows as W, D or L. A move that "
        "the time limit left open shows as ?.",
    .examples = "bitsolve analyze tictactoe b2 a2\n"
                "bitsolve analyze connect4 55466554422442623\n"
                "bitsolve analyze connect4 55466554422442623 --format svg -o moves.svg\n"
                "bitsolve analyze connect4 --file positions.txt --format json",
    .options = (const cli_option *const[]){FILE_OPTIONS, &option_check, &option_output,
                                           &option_resume, &option_picture_format, &option_weak,
                                           &option_line, SOLVER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
