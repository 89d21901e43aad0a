#include "cli/output/report.h"

#include <math.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "cli/output/text.h"

enum { LONGEST_MESSAGE = 1024, USUAL_COLUMNS = 80 };

static const char erase_line[] = "\r\033[K";

static struct {
    pthread_mutex_t lock;
    atomic_bool visible;
    bool started, on_terminal;
    double next_time;
} progress = {.lock = PTHREAD_MUTEX_INITIALIZER};

exit_status status_from_library(bitsolve_status status)
{
    switch (status) {
    case BITSOLVE_OK:
        return STATUS_DONE;
    case BITSOLVE_BAD_GAME:
    case BITSOLVE_BAD_OPTION:
    case BITSOLVE_UNSUPPORTED:
        return STATUS_USAGE;
    case BITSOLVE_NO_MEMORY:
    case BITSOLVE_TIME_LIMIT:
        return STATUS_LIMIT;
    case BITSOLVE_CANCELLED:
        return STATUS_INTERRUPTED;
    default:
        return STATUS_FAILED;
    }
}

exit_status status_worse(exit_status one, exit_status other)
{
    static const exit_status ranked[] = {STATUS_INTERRUPTED, STATUS_USAGE, STATUS_FAILED,
                                         STATUS_LIMIT};
    for (size_t i = 0; i < sizeof ranked / sizeof ranked[0]; i++) {
        if (one == ranked[i] || other == ranked[i]) {
            return ranked[i];
        }
    }
    return STATUS_DONE;
}

double report_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool report_is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

void report_note(const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    text_make_printable(message);

    pthread_mutex_lock(&progress.lock);
    fprintf(stderr, "%sbitsolve: %s\n", progress.visible ? erase_line : "", message);
    progress.visible = false;
    pthread_mutex_unlock(&progress.lock);
}

static bool progress_is_due(void)
{
    if (!progress.started) {
        progress.started = true;
        progress.on_terminal = report_is_terminal(stderr);
        progress.next_time = report_seconds() + 0.5;
    }
    if (!progress.on_terminal || report_seconds() < progress.next_time) {
        return false;
    }
    progress.next_time = report_seconds() + 0.1;
    return true;
}

/* A line that wrapped could not be erased. */
static int progress_width(void)
{
    struct winsize size;
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (known ? size.ws_col : USUAL_COLUMNS) - 1;
}

void report_progress(const char *format, ...)
{
    pthread_mutex_lock(&progress.lock);
    if (progress_is_due()) {
        char line[LONGEST_MESSAGE];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(line, sizeof line, format, arguments);
        va_end(arguments);
        text_make_printable(line);
        fprintf(stderr, "%s%.*s", erase_line, progress_width(), line);
        progress.visible = true;
    }
    pthread_mutex_unlock(&progress.lock);
}

void report_stage(void *context, const bitsolve_report *now)
{
    (void)context;
    /* The first report of the stage, from which its pace is measured. */
    static _Thread_local bitsolve_report first;
    if (now->stage != first.stage || now->done < first.done || now->seconds < first.seconds) {
        first = *now;
    }
    if (now->total <= 0) {
        report_progress(now->done > 0 ? "%s: %.0f so far" : "%s", now->stage, now->done);
        return;
    }
    double percent = 100 * now->done / now->total;
    if (now->done <= first.done) {
        report_progress("%s: %.1f%%", now->stage, percent);
        return;
    }
    double pace = (now->seconds - first.seconds) / (now->done - first.done);
    double left = ceil((now->total - now->done) * pace);
    report_progress("%s: %.1f%%, %.0f:%02.0f:%02.0f left", now->stage, percent, floor(left / 3600),
                    fmod(floor(left / 60), 60), fmod(left, 60));
}

void report_clear_progress(void)
{
    if (progress.visible) {
        pthread_mutex_lock(&progress.lock);
        fputs(erase_line, stderr);
        progress.visible = false;
        pthread_mutex_unlock(&progress.lock);
    }
}
