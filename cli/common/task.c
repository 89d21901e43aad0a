#include "cli/common/task.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/options.h"
#include "cli/common/text.h"

void batch_add(batch_task *task, json_t *fields)
{
    if (json_object_update(task->row, fields) != 0) {
        task->out->error = ENOMEM;
    }
    json_decref(fields);
}

void batch_set(batch_task *task, const char *name, json_t *value)
{
    if (json_object_set_new_nocheck(task->row, name, value) != 0) {
        task->out->error = ENOMEM;
    }
}

void batch_add_position(batch_task *task)
{
    char text[BOARD_TEXT];
    bitsolve_position_board(task->position, text, sizeof text);
    batch_set(task, "game", json_string_nocheck(task->position->game->name));
    batch_set(task, "board", json_string_nocheck(text));
    batch_set(task, "to_move", json_string_nocheck(bitsolve_position_to_move(task->position)));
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

json_t *task_new_row(const source_item *item)
{
    return json_pack("{so so}", "input", json_echo(item->input), "line",
                     item->line > 0 ? json_integer(item->line) : json_null());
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

static exit_status read_and_answer(const cli_arguments *arguments, const batch_job *job,
                                   batch_task *task, board_reading *reading)
{
    if (task->item.fault != NULL) {
        return batch_fail(task, STATUS_FAILED, "%s", task->item.fault);
    }
    bitsolve_position *position;
    bitsolve_status read = position_read(job->game, task->item.text, reading, &position);
    if (read != BITSOLVE_OK) {
        return batch_fail(task, status_from_library(read), "%s", reading->error);
    }
    add_expected(&task->item, &reading->claims);
    task->position = position;
    task->claims = option_given(arguments, &option_check) ? &reading->claims : NULL;
    exit_status status = job->answer(job->context, task);
    bitsolve_position_free(position);
    task->position = NULL;
    return status;
}

/* `answer` is what the command printed. */
static void write_text(cli_output *out, const batch_task *task, const char *answer, size_t size)
{
    if (!task->single) {
        output_print(out, "%s" TASK_AFTER_INPUT,
                     json_string_value(json_object_get(task->row, "input")));
    }
    if (task->error[0] == '\0') {
        output_write(out, answer, size - (size > 0 && answer[size - 1] == '\n'));
    } else if (task->single) {
        return;
    } else {
        output_styled(out, STYLE_BAD, TASK_ERROR "%s", task->error);
    }
    if (task->check == CHECK_PASSED) {
        output_print(out, TASK_CHECK_PASSED);
    } else if (task->check == CHECK_FAILED) {
        output_styled(out, STYLE_BAD, TASK_CHECK_FAILED "%s", task->difference);
    }
    output_print(out, "\n");
}

static void write_rows(cli_output *out, batch_task *task, const char *own_rows, size_t size)
{
    if (task->error[0] != '\0') {
        json_decref(task->row);
        task->row = task_new_row(&task->item);
        batch_add(task, json_pack("{ss}", "error", task->error));
    } else if (size > 0) {
        output_write(out, own_rows, size);
        return;
    } else if (task->claims != NULL) {
        static const char *const words[] = {[CHECK_PASSED] = "passed", [CHECK_FAILED] = "failed"};
        batch_add(task, json_pack("{ss? ss*}", "check", words[task->check], "difference",
                                  task->check == CHECK_FAILED ? task->difference : NULL));
    }
    output_row(out, json_incref(task->row));
}

static void write_answer(cli_output *out, batch_task *task, const char *printed, size_t size)
{
    if (output_has_rows(out)) {
        write_rows(out, task, printed, size);
    } else {
        write_text(out, task, printed, size);
    }
}

static char *new_message(const batch_task *task, const board_reading *reading)
{
    const char *said = task->error[0] != '\0'        ? task->error
                       : task->check == CHECK_FAILED ? task->difference
                                                     : reading->warning;
    const char *kind = said == task->error        ? ""
                       : said == task->difference ? "check failed: "
                                                  : "warning: ";
    char *message;
    return *said != '\0' && asprintf(&message, "%s%s", kind, said) >= 0 ? message : NULL;
}

/* An output like `model` that gathers its bytes in memory. Its error is set if it cannot. */
static cli_output open_buffer(const cli_output *model, char **bytes, size_t *size)
{
    cli_output buffer = {.stream = open_memstream(bytes, size),
                         .format = model->format,
                         .colour = model->colour,
                         .columns = model->columns};
    buffer.error = buffer.stream == NULL ? ENOMEM : 0;
    return buffer;
}

static bool close_buffer(const cli_output *buffer)
{
    return buffer->stream != NULL && fclose(buffer->stream) == 0 && buffer->error == 0;
}

task_result task_run(const cli_arguments *arguments, const batch_job *job, const cli_output *model,
                     batch_task *task)
{
    task_result result = {.line = task->item.line};
    board_reading reading = {.in_file =
                                 task->item.line > 0 || option_given(arguments, &option_check),
                             .layout = options_layout(arguments)};
    char *printed = NULL;
    size_t size = 0;
    cli_output answer = open_buffer(model, &printed, &size);
    cli_output whole = open_buffer(model, &result.bytes, &result.size);
    task->out = &answer;
    task->row = task_new_row(&task->item);
    bool ready = answer.error == 0 && whole.error == 0 && task->row != NULL;
    if (ready) {
        result.status = read_and_answer(arguments, job, task, &reading);
        text_make_printable(task->error);
        ready = output_flush(&answer);
    }
    if (ready) {
        write_answer(&whole, task, printed, size);
        result.check = task->check;
        result.message = new_message(task, &reading);
    }
    ready &= close_buffer(&answer);
    if (!close_buffer(&whole) || !ready) {
        free(result.bytes);
        result.bytes = NULL;
    }
    free(printed);
    json_decref(task->row);
    task->out = NULL;
    task->claims = NULL;
    return result;
}
