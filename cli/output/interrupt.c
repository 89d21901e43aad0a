#include "cli/output/interrupt.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cli/output/report.h"

enum { POLL_MILLISECONDS = 50 };

static atomic_bool deferred, requested;
static bitsolve_limits *_Atomic watched_limits;
static const char *_Atomic draft_path;
static atomic_llong first_millisecond;

void interrupt_request(void)
{
    requested = true;
    bitsolve_limits *limits = watched_limits;
    if (limits != NULL) {
        bitsolve_limits_cancel(limits);
    }
}

static void on_signal(int number)
{
    (void)number;
    /* timeout(1) and some shells deliver one Ctrl-C twice, so a prompt repeat does not count. */
    long long now = (long long)(report_seconds() * 1000);
    long long first = 0;
    bool insists =
        !atomic_compare_exchange_strong(&first_millisecond, &first, now) && now - first >= 1000;
    if (!deferred || insists) {
        const char *draft = draft_path;
        if (draft != NULL) {
            unlink(draft);
        }
        _exit(STATUS_INTERRUPTED);
    }
    interrupt_request();
}

void interrupt_install(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_watch(bitsolve_limits *limits)
{
    watched_limits = limits;
    deferred = true;
    if (requested) {
        interrupt_request();
    }
}

void interrupt_forget(void)
{
    watched_limits = NULL;
}

void interrupt_remove_on_exit(const char *path)
{
    draft_path = path;
}

bool interrupt_requested(void)
{
    return requested;
}

void interrupt_reset(void)
{
    requested = false;
}

bool interrupt_wait_for_input(int descriptor)
{
    /* The signal may go to another thread, so this one wakes now and then to look. */
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    while (!requested) {
        int ready = poll(&watched, 1, POLL_MILLISECONDS);
        if (ready > 0 || (ready < 0 && errno != EINTR)) {
            return true;
        }
    }
    return false;
}
