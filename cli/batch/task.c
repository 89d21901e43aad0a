#include "cli/batch/task.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/output/text.h"

void batch_add(batch_task *task, json_t *fields)
{
    row_fields(task->row, fields);
}

void batch_set(batch_task *task, const char *name, json_t *value)
{
    row_json(task->row, name, value);
}

void batch_add_position(batch_task *task)
{
    const board *b = &task->position->game->board;
    char text[BOARD_TEXT];
    b->game->write(b, task->position->state, text);
    row_text(task->row, "game", task->position->game->name);
    row_text(task->row, "board", text);
    row_text(task->row, "to_move", bitsolve_position_to_move(task->position));
}

exit_status batch_fail(batch_task *task, exit_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(task->error, sizeof task->error, format, arguments);
    va_end(arguments);
    return status;
}

void batch_compare(batch_task *task, bool agrees, const char *format, ...)
{
    if (task->check == CHECK_FAILED) {
        return;
    }
    task->check = agrees ? CHECK_PASSED : CHECK_FAILED;
    if (!agrees) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(task->difference, sizeof task->difference, format, arguments);
        va_end(arguments);
    }
}

void task_open_answer(cli_output *out, cli_row *row, const source_item *item)
{
    if (!output_has_rows(out)) {
        output_echo(out, item->input);
        output_text(out, TASK_AFTER_INPUT);
        return;
    }
    row_begin(row, out);
    row_text(row, "input", item->input);
    if (item->line > 0) {
        row_integer(row, "line", item->line);
    } else {
        row_null(row, "line");
    }
}

static void add_expected(const source_item *item, board_claims *claims)
{
    if (item->expected.has_score) {
        claims->has_score = true;
        claims->score = item->expected.score;
    }
    if (item->expected.has_result) {
        claims->has_result = true;
        claims->worst_result = claims->best_result = item->expected.result;
    }
}

static exit_status read_and_answer(task_desk *desk, batch_task *task, board_reading *reading)
{
    if (task->item.fault != NULL) {
        return batch_fail(task, STATUS_FAILED, "%s", task->item.fault);
    }
    if (!board_read(&desk->job->game->board, desk->position.state, task->item.text, reading)) {
        return batch_fail(task, STATUS_FAILED, "%s", reading->error);
    }
    add_expected(&task->item, &reading->claims);
    task->position = &desk->position;
    task->claims = desk->checking ? &reading->claims : NULL;
    return desk->job->answer(desk->job->context, task);
}

static void finish_text(cli_output *out, const batch_task *task)
{
    const cli_output *printed = task->out;
    if (task->error[0] != '\0' && task->single) {
        return;
    }
    if (task->error[0] != '\0') {
        output_styled(out, STYLE_BAD, TASK_ERROR "%s", task->error);
    } else if (printed->size > 0) {
        output_write(out, printed->bytes,
                     printed->size - (printed->bytes[printed->size - 1] == '\n'));
    }
    /* After a picture, only standard error has room for the outcome. */
    if (task->check == CHECK_PASSED && out->format == FORMAT_TEXT) {
        output_text(out, TASK_CHECK_PASSED);
    } else if (task->check == CHECK_FAILED && out->format == FORMAT_TEXT) {
        output_styled(out, STYLE_BAD, TASK_CHECK_FAILED "%s", task->difference);
    }
    output_write(out, "\n", 1);
}

static void finish_row(cli_output *out, batch_task *task)
{
    if (task->error[0] != '\0' || task->out->size > 0) {
        row_abandon(task->row);
        out->size = 0;
    }
    if (task->error[0] != '\0') {
        task_open_answer(out, task->row, &task->item);
        row_text(task->row, "error", task->error);
    } else if (task->out->size > 0) {
        output_write(out, task->out->bytes, task->out->size);
        return;
    } else if (task->claims != NULL) {
        static const char *const words[] = {[CHECK_PASSED] = "passed", [CHECK_FAILED] = "failed"};
        row_text(task->row, "check", words[task->check]);
        if (task->check == CHECK_FAILED) {
            row_text(task->row, "difference", task->difference);
        }
    }
    row_end(task->row);
}

/* False when memory runs out. */
static bool add_message(task_result *result, const batch_task *task, const board_reading *reading)
{
    const char *said = task->error[0] != '\0'        ? task->error
                       : task->check == CHECK_FAILED ? task->difference
                                                     : reading->warning;
    const char *kind = said == task->error        ? ""
                       : said == task->difference ? "check failed: "
                                                  : "warning: ";
    if (*said != '\0' && asprintf(&result->message, "%s%s", kind, said) < 0) {
        result->message = NULL;
        return false;
    }
    return true;
}

bool task_open_desk(task_desk *desk, const cli_arguments *arguments, const batch_job *job,
                    const cli_output *model)
{
    *desk = (task_desk){.job = job,
                        .checking = option_given(arguments, &option_check),
                        .layout = options_layout(arguments),
                        .position = {job->game, board_new_positions(&job->game->board, 1)},
                        .printed = output_in_memory(model)};
    return desk->position.state != NULL;
}

void task_close_desk(task_desk *desk)
{
    free(desk->position.state);
    free(desk->printed.bytes);
}

task_result task_run(task_desk *desk, batch_task *task)
{
    board_reading reading = {.in_file = task->item.line > 0 || desk->checking,
                             .layout = desk->layout};
    cli_output whole = output_in_memory(&desk->printed);
    cli_row row;
    desk->printed.size = 0;
    task->out = &desk->printed;
    task->row = &row;
    if (output_has_rows(&whole) || !task->single) {
        task_open_answer(&whole, &row, &task->item);
    }

    task_result result = {.line = task->item.line, .status = read_and_answer(desk, task, &reading)};
    text_make_printable(task->error);
    if (output_has_rows(&whole)) {
        finish_row(&whole, task);
    } else {
        finish_text(&whole, task);
    }
    result.check = task->check;
    result.bytes = whole.bytes;
    result.size = whole.size;
    result.complete =
        add_message(&result, task, &reading) && whole.error == 0 && desk->printed.error == 0;
    task->row = NULL;
    task->claims = NULL;
    return result;
}
