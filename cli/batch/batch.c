/*
 * Each worker takes the next item under the reading lock, answers it under none, and leaves the
 * result in a ring. Whoever fills the ring's oldest slot writes all that are ready. Reading waits
 * while the ring is full, so a slow line holds back a bounded amount.
 */
#include "cli/batch/batch.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments/options.h"
#include "cli/batch/flusher.h"
#include "cli/batch/resume.h"
#include "cli/batch/tally.h"
#include "cli/batch/task.h"
#include "cli/output/text.h"
#include "solver/platform/system.h"

enum { RING_SLOTS = 16384, RING_BYTES = 4 << 20, LONGEST_HEADER = 2 * BATCH_COLUMNS };

struct batch {
    const cli_arguments *arguments;
    const batch_job *job;
    bool single;
    int threads;

    pthread_mutex_t reading; /* guards the source */
    cli_source source;

    pthread_mutex_t writing; /* guards the rest */
    pthread_cond_t room;
    cli_output out;
    cli_flusher flusher;
    batch_tally tally;
    uint64_t taken, written;
    bool more_waiting; /* after the last item taken */
    bool stalled;      /* for want of room in the ring */
    int busy_tasks, busy_threads;
    size_t waiting_bytes;
    bool stopped;           /* nothing more is written */
    exit_status stopped_by; /* unless it was a failed write */
    struct {
        bool ready;
        task_result result;
    } ring[RING_SLOTS];
};

typedef struct {
    batch *run;
    int number;
    task_desk desk;
    cli_output strings; /* of the item at hand */
    pthread_t thread;
} worker;

static void stop(batch *run, exit_status status)
{
    run->stopped = true;
    run->stopped_by = status;
    interrupt_request();
}

static void say(const batch *run, const task_result *result)
{
    if (result->message != NULL && (result->line == 0 || result->status == STATUS_USAGE)) {
        report_note("%s", result->message);
    } else if (result->message != NULL && run->single) {
        report_note("%s: %s", input_name(run->source.input), result->message);
    } else if (result->message != NULL) {
        report_note("%s, line %ld: %s", input_name(run->source.input), result->line,
                    result->message);
    }
}

static void write_result(batch *run, const task_result *result)
{
    if (!result->complete) {
        stop(run, report_no_memory());
        return;
    }
    /* An answer cut short shows what was proven, except in a file that --resume may go on with. */
    bool cut_short = result->status == STATUS_INTERRUPTED;
    bool kept =
        result->status != STATUS_USAGE && (!cut_short || run->single || run->out.path == NULL);
    /* A message should follow its answer, and a co-process is waiting for the last one. */
    bool urgent = result->message != NULL || (run->written + 1 == run->taken && !run->more_waiting);
    if (kept &&
        !(output_header(&run->out) && output_write(&run->out, result->bytes, result->size) &&
          (!urgent || output_flush(&run->out)))) {
        stop(run, STATUS_FAILED);
        return;
    }
    if (!urgent) {
        flusher_ask(&run->flusher);
    }
    say(run, result);
    if (cut_short || result->status == STATUS_USAGE) {
        stop(run, result->status);
    } else {
        tally_add(&run->tally, result->status, result->check);
    }
}

static void deliver(batch *run, uint64_t ticket, task_result result, int threads)
{
    pthread_mutex_lock(&run->writing);
    run->busy_tasks--;
    run->busy_threads -= threads;
    run->ring[ticket % RING_SLOTS].result = result;
    run->ring[ticket % RING_SLOTS].ready = true;
    run->waiting_bytes += result.size;
    for (; run->ring[run->written % RING_SLOTS].ready; run->written++) {
        task_result *oldest = &run->ring[run->written % RING_SLOTS].result;
        if (!run->stopped) {
            write_result(run, oldest);
        }
        run->waiting_bytes -= oldest->size;
        free(oldest->bytes);
        free(oldest->message);
        run->ring[run->written % RING_SLOTS].ready = false;
    }
    if (!run->single && !run->out.on_terminal) {
        report_progress("%" PRIu64 " answered", run->tally.answers);
    }
    pthread_cond_signal(&run->room);
    pthread_mutex_unlock(&run->writing);
}

/* Gives the task its place in the output and its threads. */
static uint64_t admit(batch *run, batch_task *task, bool more_waiting)
{
    pthread_mutex_lock(&run->writing);
    while (run->taken - run->written == RING_SLOTS || run->waiting_bytes > RING_BYTES) {
        run->stalled = true;
        pthread_cond_wait(&run->room, &run->writing);
    }
    run->stalled = false;
    int idle = run->threads - run->busy_threads;
    int workers = run->job->workers > 1 ? run->job->workers : 1;
    int share = more_waiting ? run->threads / workers : idle;
    task->threads = share > 1 ? share : 1;
    run->busy_tasks++;
    run->busy_threads += task->threads;
    run->more_waiting = more_waiting;
    uint64_t ticket = run->taken++;
    pthread_mutex_unlock(&run->writing);
    return ticket;
}

int batch_claim_threads(batch_task *task)
{
    batch *run = task->run;
    pthread_mutex_lock(&run->writing);
    int idle = run->more_waiting && !run->stalled ? 0 : run->threads - run->busy_threads;
    int due = (run->threads + run->busy_tasks - 1) / run->busy_tasks - task->threads;
    if (idle > 0 && due > 0) {
        int taken = due < idle ? due : idle;
        task->threads += taken;
        run->busy_threads += taken;
    }
    pthread_mutex_unlock(&run->writing);
    return task->threads;
}

/* What seemed to be waiting may have been only comments. */
static void note_end_of_input(batch *run)
{
    pthread_mutex_lock(&run->writing);
    run->more_waiting = false;
    pthread_mutex_unlock(&run->writing);
}

/* Makes the item's strings outlast the source's. False when memory runs out. */
static bool keep_item(source_item *item, cli_output *storage)
{
    const char **strings[] = {&item->input, &item->text, &item->fault, &item->move};
    enum { COUNT = sizeof strings / sizeof strings[0] };
    size_t starts[COUNT];
    storage->size = 0;
    for (size_t i = 0; i < COUNT; i++) {
        starts[i] = storage->size;
        if (*strings[i] != NULL && !output_write(storage, *strings[i], strlen(*strings[i]) + 1)) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT; i++) {
        *strings[i] = *strings[i] != NULL ? storage->bytes + starts[i] : NULL;
    }
    return true;
}

static void *work(void *context)
{
    worker *self = context;
    batch *run = self->run;
    bool able = task_open_desk(&self->desk, run->arguments, run->job, &run->out);
    for (;;) {
        batch_task task = {.single = run->single, .worker = self->number, .run = run};
        pthread_mutex_lock(&run->reading);
        if (interrupt_requested() || !source_next(&run->source, &task.item)) {
            pthread_mutex_unlock(&run->reading);
            note_end_of_input(run);
            break;
        }
        able = able && keep_item(&task.item, &self->strings);
        uint64_t ticket = admit(run, &task, !run->single && source_has_more(&run->source));
        pthread_mutex_unlock(&run->reading);
        task_result result = able ? task_run(&self->desk, &task) : (task_result){0};
        deliver(run, ticket, result, task.threads);
    }
    task_close_desk(&self->desk);
    free(self->strings.bytes);
    return NULL;
}

/* If a thread cannot be started, the others take its lines. */
static void run_workers(batch *run)
{
    worker workers[SYSTEM_MAX_THREADS];
    workers[0] = (worker){.run = run};
    flusher_init(&run->flusher, &run->out, &run->writing);
    int count = 1;
    for (; !run->single && count < run->job->workers && count < SYSTEM_MAX_THREADS; count++) {
        workers[count] = (worker){.run = run, .number = count};
        if (!system_start_thread(&workers[count].thread, work, &workers[count])) {
            break;
        }
    }
    work(&workers[0]);
    while (--count > 0) {
        pthread_join(workers[count].thread, NULL);
    }
    flusher_stop(&run->flusher);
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
    if (!was_read) {
        return tally->status;
    }
    return tally_report(tally, &run->source, run->single,
                        option_given(run->arguments, &option_check));
}

static exit_status check_options(const batch *run)
{
    const char *path = output_path(run->arguments);
    if (option_given(run->arguments, &option_resume) && (run->single || path == NULL)) {
        return report(STATUS_USAGE, "--resume needs --file and -o FILE");
    }
    if (output_chosen_format(run->arguments) == FORMAT_SVG && !run->single) {
        return report(STATUS_USAGE, "--format svg draws one position, not those of --file");
    }
    if (path != NULL && run->source.input != NULL && input_is_file(run->source.input, path)) {
        return report(STATUS_FAILED, "%s is the input, so it cannot take the answers too", path);
    }
    return STATUS_DONE;
}

static exit_status answer_all(batch *run)
{
    char columns[LONGEST_HEADER];
    snprintf(columns, sizeof columns, "input,line,%s%s,error", run->job->columns,
             option_given(run->arguments, &option_check) ? ",check,difference" : "");
    exit_status status = output_open(&run->out, run->arguments, columns);
    if (status != STATUS_DONE) {
        return status;
    }
    interrupt_listen(run->job->cancel, run->job->context);
    if (option_given(run->arguments, &option_resume)) {
        status = resume_skip(run->job, &run->source, &run->out, &run->tally);
    }
    if (status == STATUS_DONE) {
        run_workers(run);
        status = conclude(run);
    }
    interrupt_forget();
    return output_close(&run->out, status);
}

exit_status batch_run(const cli_arguments *arguments, const batch_job *job)
{
    batch *run = calloc(1, sizeof *run);
    if (run == NULL) {
        return report_no_memory();
    }
    run->arguments = arguments;
    run->job = job;
    run->threads = options_threads(arguments);
    pthread_mutex_init(&run->reading, NULL);
    pthread_mutex_init(&run->writing, NULL);
    pthread_cond_init(&run->room, NULL);

    exit_status status = source_open(&run->source, arguments, job->game, job->first_operand);
    run->single = run->source.input == NULL || source_is_named(&run->source, ".sgf");
    if (status == STATUS_DONE) {
        status = check_options(run);
    }
    if (status == STATUS_DONE) {
        status = answer_all(run);
    }
    status = status_worse(status, source_close(&run->source));

    pthread_cond_destroy(&run->room);
    pthread_mutex_destroy(&run->writing);
    pthread_mutex_destroy(&run->reading);
    free(run);
    return status;
}
