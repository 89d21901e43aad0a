#include "cli/commands/table/work.h"

#include <math.h>

#include "cli/arguments/options.h"
#include "cli/output/interrupt.h"
#include "solver/platform/system.h"

const cli_option option_by_ply = {"by-ply", .help = "treat each ply separately"};

static bool cancelled(void *context)
{
    (void)context;
    return interrupt_requested();
}

static void show_progress(void *context, const char *stage, double done, double total)
{
    cli_work *work = context;
    double now = system_seconds();
    if (stage != work->stage || done == 0) {
        work->stage = stage;
        work->stage_start = now;
        work->stage_done = done;
    }
    if (done <= work->stage_done) {
        report_progress("%s: %.1f%%", stage, 100 * done / total);
        return;
    }
    double left = ceil((total - done) * (now - work->stage_start) / (done - work->stage_done));
    report_progress("%s: %.1f%%, %.0f:%02.0f:%02.0f left", stage, 100 * done / total,
                    floor(left / 3600), fmod(floor(left / 60), 60), fmod(left, 60));
}

void work_begin(cli_work *work, const cli_arguments *arguments)
{
    double seconds = option_number(arguments, &option_job_time_limit,
                                   option_number(arguments, &option_time_limit, 0));
    *work = (cli_work){.job = {
                           .threads = options_threads(arguments),
                           .memory = (size_t)option_number(arguments, &option_memory, 0),
                           .deadline = seconds > 0 ? system_seconds() + seconds : 0,
                           .cancelled = cancelled,
                           .progress = show_progress,
                           .context = work,
                       }};
    interrupt_listen(NULL, NULL);
}

exit_status work_open_enumeration(cli_enumeration *s, const cli_arguments *arguments,
                                  const bitsolve_game *game, int last_layer)
{
    *s = (cli_enumeration){0};
    work_begin(&s->work, arguments);
    bitsolve_error error;
    const char *path = option_text(arguments, &option_table);
    exit_status status = last_layer == ENUMERATION_WHOLE
                             ? options_new_solver(arguments, game, &s->solver)
                             : STATUS_DONE;
    if (status == STATUS_DONE && s->solver != NULL) {
        /* Nearly all of these searches are over sooner than a thread could start. */
        status =
            report_library(bitsolve_solver_set(s->solver, BITSOLVE_THREADS, 1, &error), &error);
    }
    if (status == STATUS_DONE && s->solver != NULL) {
        /* Here --no-symmetry chooses the rows, and is not meant for the search. */
        status =
            report_library(bitsolve_solver_set(s->solver, BITSOLVE_SYMMETRY, 1, &error), &error);
    }
    if (status == STATUS_DONE && path != NULL) {
        status = report_library(table_open(game, path, &s->table, &error), &error);
    }
    bool plain = option_given(arguments, &option_engine) ||
                 option_given(arguments, &option_no_pruning) ||
                 option_given(arguments, &option_no_transpositions);
    s->survey = (enumeration){game, &s->work.job, last_layer, s->table, s->solver, .plain = plain};
    return status == STATUS_DONE ? report_library(enumeration_open(&s->survey, &error), &error)
                                 : status;
}

void work_close_enumeration(cli_enumeration *s)
{
    enumeration_close(&s->survey);
    table_close(s->table);
    bitsolve_solver_free(s->solver);
}
