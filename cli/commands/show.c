/* bitsolve show: a position, drawn or described. */
#include "board/go/go.h"
#include "cli/arguments/options.h"
#include "cli/batch/batch.h"
#include "cli/commands/commands.h"
#include "cli/output/answer.h"
#include "cli/output/svg.h"

#define COLUMNS "game,board,to_move,result,legal_moves"

/* Each pair is Black's, then White's. */
static void add_go_fields(batch_task *task)
{
    go_summary sum = go_summarize(&task->position->game->board, task->position->state);
    batch_add(task, json_pack("{si s[ii] s[ii] s[ii] sf}", "moves_played", sum.moves, "captures",
                              sum.captures[0], sum.captures[1], "stones", sum.stones[0],
                              sum.stones[1], "area", sum.area[0], sum.area[1], "komi", sum.komi));
}

static void add_fields(batch_task *task, const char *moves)
{
    const board *b = &task->position->game->board;
    board_verdict verdict = b->ops->judge(b, task->position->state);
    batch_add_position(task);
    batch_set(task, "result",
              verdict == VERDICT_PLAYING
                  ? json_null()
                  : json_string(answer_result_name((bitsolve_result)verdict)));
    batch_set(task, "legal_moves", json_words(moves));
    if (b->game == &go_game) {
        add_go_fields(task);
    }
}

static exit_status answer(void *context, batch_task *task)
{
    (void)context;
    const bitsolve_position *position = task->position;
    const board *b = &position->game->board;
    char moves[BOARD_MAX_MOVES * BOARD_MOVE_TEXT], text[BOARD_TEXT], words[ANSWER_WORDS];
    bitsolve_position_moves(position, moves, sizeof moves);
    bitsolve_position_board(position, text, sizeof text);
    if (answer_ending(position, words) == NULL) {
        snprintf(words, sizeof words, "%s to move", bitsolve_position_to_move(position));
    }

    if (output_has_rows(task->out)) {
        add_fields(task, moves);
    } else if (task->out->format == FORMAT_SVG) {
        svg_draw(task->out, b, position->state, NULL, 0, words);
    } else if (task->single) {
        draw_position(task->out, b, position->state, NULL, 0);
        output_styled(task->out, STYLE_BOLD, "%s", words);
        output_print(task->out, "\nboard: %s", text);
    } else {
        output_print(task->out, "%s, %s", text, words);
    }
    return STATUS_DONE;
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        batch_job job = {game, .first_operand = 1,
                         .columns = game->board.game == &go_game ? COLUMNS
                                        ",moves_played,captures,stones,area,komi"
                                                                 : COLUMNS,
                         .answer = answer};
        status = batch_run(arguments, &job);
    }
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
                "bitsolve show othello f5d6c3 --format svg -o board.svg\n"
                "bitsolve show connect4 --file positions.txt --format csv",
    .options = (const cli_option *const[]){FILE_OPTIONS, &option_output, &option_resume,
                                           &option_picture_format, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
