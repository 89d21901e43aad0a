#include "cli/output/report.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/output/text.h"
#include "solver/platform/system.h"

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
        progress.next_time = system_seconds() + 0.5;
    }
    if (!progress.on_terminal || system_seconds() < progress.next_time) {
        return false;
    }
    progress.next_time = system_seconds() + 0.1;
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

void report_clear_progress(void)
{
    if (progress.visible) {
        pthread_mutex_lock(&progress.lock);
        fputs(erase_line, stderr);
        progress.visible = false;
        pthread_mutex_unlock(&progress.lock);
    }
}
