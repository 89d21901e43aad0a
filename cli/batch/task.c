#include "cli/batch/task.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/answer.h"

exit_status batch_fail(batch_task *task, bitsolve_status status, const bitsolve_error *error)
{
    snprintf(task->error, sizeof task->error, "%s", error->message);
    return status_from_library(status);
}

const bitsolve_claim *batch_claim(const batch_task *task, bitsolve_claim_kind kind)
{
    const bitsolve_claim *claim = NULL;
    for (int i = 0; task->claims != NULL &&
                    (claim = bitsolve_parser_claim(task->claims, i)) != NULL && claim->kind != kind;
         i++) {
    }
    return claim;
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

void batch_compare_result(batch_task *task, bitsolve_result result, int worst, int best)
{
    if (result != BITSOLVE_UNKNOWN) {
        batch_compare(task, result >= worst && result <= best, "expected a %s%s%s, but it is a %s",
                      answer_result_name(worst), best != worst ? " or a " : "",
                      best != worst ? answer_result_name(best) : "", answer_result_name(result));
    }
}

void batch_print_part(const batch_task *task, const char *label, const char *text)
{
    if (text != NULL && *text != '\0') {
        output_text(task->out, task->single ? "\n" : ", ");
        output_text(task->out, label);
        output_text(task->out, text);
    }
}

void batch_print_cost(const batch_task *task, const char *source, uint64_t nodes, double seconds)
{
    if (task->single) {
        char grouped[TEXT_NUMBER];
        output_text(task->out, "\n");
        output_styled(task->out, STYLE_FAINT, "%s: %s node%s in %.3f s", source,
                      text_grouped(nodes, grouped), text_plural(nodes), seconds);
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
    row_integer_if(row, "line", item->line > 0, item->line);
}

static exit_status read_and_answer(const batch_job *job, bitsolve_parser *parser, batch_task *task)
{
    if (task->item.fault != NULL) {
        snprintf(task->error, sizeof task->error, "%s", task->item.fault);
        return STATUS_FAILED;
    }
    bitsolve_error error;
    bitsolve_status status = bitsolve_parser_read(parser, task->item.text, &task->position, &error);
    return status == BITSOLVE_OK ? job->answer(job->context, task)
                                 : batch_fail(task, status, &error);
}

static void finish_text(const batch_task *task)
{
    cli_output *out = task->out;
    if (task->error[0] != '\0' && task->single) {
        return;
    }
    if (task->error[0] != '\0') {
        output_styled(out, STYLE_BAD, TASK_ERROR "%s", task->error);
    } else if (out->size > 0 && out->bytes[out->size - 1] == '\n') {
        out->size--;
    }
    /* After a picture, only standard error has room for the outcome. */
    if (task->check == CHECK_PASSED && out->format == FORMAT_TEXT) {
        output_text(out, TASK_CHECK_PASSED);
    } else if (task->check == CHECK_FAILED && out->format == FORMAT_TEXT) {
        output_styled(out, STYLE_BAD, TASK_CHECK_FAILED "%s", task->difference);
    }
    output_write(out, "\n", 1);
}

void batch_conclude_row(batch_task *task)
{
    static const char *const words[] = {[CHECK_PASSED] = "passed", [CHECK_FAILED] = "failed"};
    if (task->error[0] != '\0') {
        row_text(task->row, "error", task->error);
    } else if (task->claims != NULL && !task->concluded) {
        row_text(task->row, "check", words[task->check]);
        if (task->check == CHECK_FAILED) {
            row_text(task->row, "difference", task->difference);
        }
    }
    task->concluded = true;
}

static void add_message(const batch_task *task, const char *warning)
{
    if (task->error[0] != '\0') {
        output_text(task->out, task->error);
    } else if (task->check == CHECK_FAILED) {
        output_print(task->out, "check failed: %s", task->difference);
    } else if (warning != NULL) {
        output_print(task->out, "warning: %s", warning);
    }
    output_write(task->out, "", 1);
}

task_result task_run(const batch_job *job, bitsolve_parser *parser, batch_task *task)
{
    cli_output *out = task->out;
    if (output_has_rows(out) || !task->single) {
        task_open_answer(out, task->row, &task->item);
    }
    exit_status status = read_and_answer(job, parser, task);
    text_make_printable(task->error);
    if (output_has_rows(out)) {
        batch_conclude_row(task);
        row_end(task->row);
    } else {
        finish_text(task);
    }
    size_t size = out->size;
    add_message(task, bitsolve_parser_warning(parser));
    if (out->error != 0) {
        free(out->bytes);
        return (task_result){0};
    }
    const char *message = out->bytes[size] != '\0' ? out->bytes + size : NULL;
    return (task_result){out->bytes, size, message, status, task->check};
}
