/* bitsolve show: a position, drawn or described. */
#include "cli/commands.h"
#include "cli/common/batch.h"
#include "cli/common/draw.h"
#include "cli/common/options.h"

static exit_status answer(void *context, batch_task *task)
{
    (void)context;
    const bitsolve_position *position = task->position;
    draw_position(task->out, &position->game->board, position->state, NULL, 0);
    return STATUS_DONE;
}

static exit_status run(const cli_arguments *arguments)
{
    bitsolve_game *game;
    exit_status status = options_open_game(arguments, arguments->operands[0], &game);
    if (status == STATUS_DONE) {
        batch_job job = {game, .first_operand = 1, .columns = "game,board,to_move",
                         .answer = answer};
        status = batch_run(arguments, &job);
    }
    bitsolve_game_close(game);
    return status;
}

const cli_command show_command = {
    .name = "show",
    .summary = "draw a position",
    .usage = "GAME [POSITION]",
    .description = "Draws a position.",
    .examples = "bitsolve show connect4 4453",
    .options = (const cli_option *const[]){FILE_OPTIONS, &option_output, NULL},
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .run = run,
};
