/* The three callbacks of a stream, which take, answer and write a line, and the run around them. */
#include "cli/batch/batch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/batch/flusher.h"
#include "cli/batch/resume.h"
#include "cli/batch/task.h"
#include "cli/output/interrupt.h"

enum { MOST_WORKERS = 256 };

typedef struct {
    const cli_arguments *arguments;
    const batch_job *job;
    bool single, checking;
    cli_output model; /* of the outputs that answers are made in */
    bitsolve_parser *parsers[MOST_WORKERS];

    /* For whoever takes. */
    cli_source source;
    bool out_of_memory;

    /* For whoever delivers. */
    cli_flusher flusher; /* its lock guards `out` */
    cli_output out;
    batch_tally tally;
    bool stopped;           /* nothing more is written */
    exit_status stopped_by; /* unless it was a failed write */
} batch;

typedef struct {
    source_item item;
    bool more; /* input was waiting after it */
    task_result result;
    char strings[]; /* the item's */
} batch_line;

static void *take(void *context, bool *more)
{
    batch *run = context;
    source_item item;
    if (!source_next(&run->source, &item)) {
        return NULL;
    }
    const char **strings[] = {&item.input, &item.text, &item.fault, &item.move};
    enum { COUNT = sizeof strings / sizeof strings[0] };
    size_t sizes[COUNT], total = 0;
    for (size_t i = 0; i < COUNT; i++) {
        total += sizes[i] = *strings[i] != NULL ? strlen(*strings[i]) + 1 : 0;
    }
    batch_line *line = malloc(sizeof *line + total);
    if (line == NULL) {
        run->out_of_memory = true;
        return NULL;
    }
    for (size_t i = 0, used = 0; i < COUNT; used += sizes[i++]) {
        *strings[i] = sizes[i] > 0 ? memcpy(line->strings + used, *strings[i], sizes[i]) : NULL;
    }
    *more = !run->single && source_has_more(&run->source);
    *line = (batch_line){item, .more = *more};
    return line;
}

/* NULL when memory runs out. */
static bitsolve_parser *parser_for(batch *run, int worker)
{
    if (run->parsers[worker] == NULL) {
        bitsolve_parser_options options = {sizeof options, run->arguments->layout,
                                           .claims = run->source.input != NULL || run->checking};
        bitsolve_parser_new(run->job->game, &options, &run->parsers[worker], NULL);
    }
    return run->parsers[worker];
}

static size_t work(void *context, void *taken, const bitsolve_worker *worker)
{
    batch *run = context;
    batch_line *line = taken;
    bitsolve_parser *parser = parser_for(run, worker->number);
    if (parser == NULL) {
        return 0;
    }
    cli_output out = run->model;
    cli_row row;
    batch_task task = {line->item,
                       .claims = run->checking ? parser : NULL,
                       .single = run->single,
                       .worker = worker,
                       .out = &out,
                       .row = &row};
    bitsolve_limits_on_report(worker->limits, run->job->progress, &task);
    line->result = task_run(run->job, parser, &task);
    return line->result.size + strlen(line->item.input);
}

static void stop(batch *run, exit_status status)
{
    run->stopped = true;
    run->stopped_by = status;
    interrupt_request();
}

/* In a file of chess, one that has too many men to solve does not end the run. */
static bool is_refusal(const batch *run, exit_status status)
{
    unsigned both = BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_MATE;
    return status == STATUS_USAGE &&
           (run->single || (bitsolve_game_describe(run->job->game)->abilities & both) != both);
}

static void say(const batch *run, const batch_line *line)
{
    const char *message = line->result.message;
    if (line->item.line == 0 || is_refusal(run, line->result.status)) {
        report_note("%s", message);
    } else if (run->single) {
        report_note("%s: %s", input_name(run->source.input), message);
    } else {
        report_note("%s, line %ld: %s", input_name(run->source.input), line->item.line, message);
    }
}

static void write_line(batch *run, const batch_line *line)
{
    const task_result *result = &line->result;
    if (result->bytes == NULL) {
        stop(run, report_no_memory());
        return;
    }
    /* An answer cut short shows what was proven, except in a file that --resume may go on with. */
    bool cut_short = result->status == STATUS_INTERRUPTED;
    bool kept =
        !is_refusal(run, result->status) && (!cut_short || run->single || run->out.path == NULL);
    /* A message should follow its answer, and a co-process is waiting for the last one. */
    bool urgent = result->message != NULL || !line->more;
    if (kept &&
        !(output_header(&run->out) && output_write(&run->out, result->bytes, result->size) &&
          (!urgent || output_flush(&run->out)))) {
        stop(run, STATUS_FAILED);
        return;
    }
    if (!urgent) {
        flusher_ask(&run->flusher);
    }
    if (result->message != NULL) {
        say(run, line);
        tally_read_message(&run->tally, result->message);
    }
    if (cut_short || is_refusal(run, result->status)) {
        stop(run, result->status);
    } else {
        tally_add(&run->tally, result->status, result->check);
    }
}

static void deliver(void *context, void *taken)
{
    batch *run = context;
    batch_line *line = taken;
    pthread_mutex_lock(&run->flusher.lock);
    if (!run->stopped) {
        write_line(run, line);
    }
    if (!run->single && !run->out.on_terminal) {
        report_progress("%" PRIu64 " answered", run->tally.answers);
    }
    pthread_mutex_unlock(&run->flusher.lock);
    free(line->result.bytes);
    free(line);
}

static exit_status conclude(batch *run)
{
    const batch_tally *tally = &run->tally;
    bool was_read = run->source.status == STATUS_DONE;
    if ((!run->stopped && was_read && !output_header(&run->out)) || !output_flush(&run->out)) {
        return STATUS_FAILED;
    }
    if (run->stopped && run->stopped_by != STATUS_INTERRUPTED) {
        return run->stopped_by;
    }
    if (interrupt_requested()) {
        return run->single ? STATUS_INTERRUPTED
                           : report(STATUS_INTERRUPTED, "interrupted after %" PRIu64 " answer%s%s",
                                    tally->answers, text_plural(tally->answers),
                                    run->out.path != NULL ? "; --resume goes on from there" : "");
    }
    if (run->out_of_memory) {
        return report_no_memory();
    }
    return was_read ? tally_report(tally, &run->source, run->single, run->checking) : tally->status;
}

static exit_status run_stream(batch *run, bitsolve_limits *limits)
{
    bitsolve_stream stream = {sizeof stream,
                              take,
                              work,
                              deliver,
                              run,
                              run->job->solver,
                              .workers = run->single ? 1 : (size_t)run->job->workers};
    bitsolve_error error;
    run->model = output_in_memory(&run->out);
    bitsolve_limits_on_report(limits, NULL, NULL);
    flusher_start(&run->flusher, &run->out);
    bitsolve_status status = bitsolve_stream_run(&stream, limits, &error);
    flusher_stop(&run->flusher);
    return status == BITSOLVE_OK || status == BITSOLVE_CANCELLED ? conclude(run)
                                                                 : report_library(status, &error);
}

static exit_status answer_all(batch *run)
{
    const cli_arguments *arguments = run->arguments;
    bitsolve_limits *own = NULL;
    bitsolve_limits *lent = run->job->solver ? bitsolve_solver_limits(run->job->solver) : NULL;
    exit_status status =
        lent != NULL ? options_follow(arguments, lent) : options_new_limits(arguments, &own);
    if (status == STATUS_DONE && option_given(arguments, &option_resume)) {
        bitsolve_parser *parser = parser_for(run, 0);
        status = parser != NULL ? resume_job(run->job, &run->source, parser, &run->out, &run->tally)
                                : report_no_memory();
    }
    if (status == STATUS_DONE) {
        status = run_stream(run, lent != NULL ? lent : own);
    }
    interrupt_forget();
    options_free_limits(own);
    for (int i = 0; i < MOST_WORKERS; i++) {
        bitsolve_parser_free(run->parsers[i]);
    }
    return status;
}

exit_status batch_run(const cli_arguments *arguments, const batch_job *job)
{
    batch run = {arguments, job, .checking = option_given(arguments, &option_check)};
    char columns[2 * BATCH_COLUMNS + BATCH_LAST_COLUMNS];
    snprintf(columns, sizeof columns, "input,line,%s%s,error%s", job->columns,
             run.checking ? ",check,difference" : "",
             job->last_columns != NULL ? job->last_columns : "");
    exit_status status = options_open_source(arguments, job->game, job->first_operand, &run.source);
    run.single = run.source.input == NULL || source_is_named(&run.source, ".sgf");
    if (status == STATUS_DONE && arguments->output.format == FORMAT_SVG && !run.single) {
        status = report(STATUS_USAGE, "--format svg draws one position, not those of --file");
    }
    if (status == STATUS_DONE &&
        (status = options_open_answers(arguments, columns, &run.source, run.single, &run.out)) ==
            STATUS_DONE) {
        status = answer_all(&run);
        run.out.cut_short = run.single && run.tally.errors > 0;
        status = output_close(&run.out, status_worse(status, run.source.status));
    }
    return status_worse(status, source_close(&run.source));
}
