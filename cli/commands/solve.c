/* bitsolve solve: a position's result, score and best move. */
#include <strings.h>

#include "cli/commands/answering.h"
#include "cli/commands/commands.h"
#include "cli/commands/mate.h"

static const cli_option option_all = {
    "all", .help = "every reachable position, one for each symmetry class"};

static void print(const batch_task *task, const bitsolve_answer *answer, bool stopped)
{
    char words[ANSWER_WORDS];
    answer_words(task->position, answer, stopped, words);
    if (task->single) {
        draw_mark mark = {bitsolve_move_cell(task->position, bitsolve_answer_best_move(answer)),
                          "*", .style = STYLE_GOOD};
        draw_text(task->out, task->position, &mark, 1);
        output_styled(task->out, STYLE_BOLD, "%s", words);
    } else {
        output_text(task->out, words);
    }
    batch_print_part(task, "best move: ", bitsolve_answer_best(answer));
}

static exit_status run_all(const cli_arguments *arguments, const bitsolve_game *game)
{
    static const cli_option *const refused[] = {FILE_OPTIONS, &option_check, &option_resume,
                                                &option_mate, &option_tsume, &option_line,
                                                NULL};
    int words = arguments->operand_count - 1;
    if (words > 1 || (words == 1 && strcasecmp(arguments->operands[1], "start") != 0)) {
        return report(STATUS_USAGE, "--all starts from the beginning, so it takes no position");
    }
    exit_status status = options_refuse(arguments, refused, "--all");
    return status == STATUS_DONE ? solve_all(arguments, game) : status;
}

static exit_status run_search(const cli_arguments *arguments, const bitsolve_game *game)
{
    static const answering_job job = {"", bitsolve_solve, NULL, print};
    return answering_run(arguments, game, &job);
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        status = option_given(arguments, &option_all) ? run_all(arguments, game)
                 : mate_is_asked(arguments)           ? mate_run(arguments, game, false)
                                                      : run_search(arguments, game);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command solve_command = {
    .name = "solve",
    .summary = "the result, the score and a best move",
    .usage = "GAME [POSITION]\n"
             "GAME --file FILE\n"
             "GAME --all\n"
             "chess|shogi POSITION --mate N|any",
    .description =
        "Proves the result of a position under best play, with its score and a best move, which "
        "the board shows as *. All are from the view of the side to move.\n"
        "In m,n,k and Connect Four a draw scores 0, and a win 1 more than the stones that the "
        "winner has left, so the winner hurries and the loser delays. In Othello the score is the "
        "final difference in discs.\n"
        "With --file the answers come in the order of the input, each as soon as it is known. A "
        "bad line gets an error in its place, and the others are still answered.",
    .examples = "bitsolve solve tictactoe b2 a2\n"
                "bitsolve solve tictactoe X.O/.X./... --line\n"
                "bitsolve solve connect4 274552224131661 --format json\n"
                "bitsolve solve connect4 --file positions.txt -o answers.txt --resume\n"
                "bitsolve solve othello:4x4 --weak\n"
                "bitsolve solve tictactoe --all --format csv\n"
                "bitsolve solve chess '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1' --mate 2",
    .options =
        (const cli_option *const[]){FILE_OPTIONS, &option_check, &option_output, &option_resume,
                                    &option_format, &option_weak, &option_line, &option_all,
                                    &option_mate, &option_tsume, SOLVER_OPTIONS, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
