#include "cli/commands/perft/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/output/interrupt.h"
#include "cli/output/report.h"

enum { POLL_MILLISECONDS = 50, GRACE_MILLISECONDS = 200, SHELL_WORDS = 4 };

/* It leads a process group, so that what a script starts can be ended with it. */
static int spawn(pid_t *id, const char *const *words, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    error = error != 0 ? error : posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (error == 0) {
        error = posix_spawn(id, "/bin/sh", &actions, &attributes, (char *const *)words, environ);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int child_start(child_program *child, const char *command, const char *const *arguments)
{
    char *script;
    if (asprintf(&script, "%s \"$@\"", command) < 0) {
        return ENOMEM;
    }
    const char *words[SHELL_WORDS + CHILD_MOST_ARGUMENTS + 1] = {"sh", "-c", script, "sh"};
    for (int i = 0; i < CHILD_MOST_ARGUMENTS && arguments[i] != NULL; i++) {
        words[SHELL_WORDS + i] = arguments[i];
    }
    int to[2] = {-1, -1}, from[2] = {-1, -1};
    pid_t id = 0;
    bool piped = pipe2(to, O_CLOEXEC) == 0 && pipe2(from, O_CLOEXEC) == 0 &&
                 fcntl(to[1], F_SETFL, O_NONBLOCK) == 0;
    int error = piped ? spawn(&id, words, to[0], from[1]) : errno;
    free(script);
    const int unwanted[] = {to[0], from[1], error != 0 ? to[1] : -1, error != 0 ? from[0] : -1};
    for (size_t i = 0; i < sizeof unwanted / sizeof *unwanted; i++) {
        if (unwanted[i] >= 0) {
            close(unwanted[i]);
        }
    }
    *child = (child_program){.id = error == 0 ? id : 0, .to = to[1], .from = from[0]};
    return error;
}

void child_send(const child_program *child, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vdprintf(child->to, format, arguments);
    va_end(arguments);
}

void child_close_input(child_program *child)
{
    if (child->to >= 0) {
        close(child->to);
        child->to = -1;
    }
}

static child_event take_line(child_program *child, size_t length, char **line)
{
    child->unread[length] = '\0';
    child->taken = length < child->filled ? length + 1 : length;
    *line = child->unread;
    return CHILD_SPOKE;
}

child_event child_read(child_program *child, double deadline, char **line)
{
    child->filled -= child->taken;
    memmove(child->unread, child->unread + child->taken, child->filled);
    child->taken = 0;
    while (!interrupt_requested()) {
        const char *end = memchr(child->unread, '\n', child->filled);
        if (end != NULL || child->filled == CHILD_LINE) {
            return take_line(child, end != NULL ? (size_t)(end - child->unread) : CHILD_LINE, line);
        }
        if (report_seconds() > deadline) {
            return CHILD_SILENT;
        }
        if (poll(&(struct pollfd){.fd = child->from, .events = POLLIN}, 1, POLL_MILLISECONDS) > 0) {
            ssize_t got =
                read(child->from, child->unread + child->filled, CHILD_LINE - child->filled);
            if (got <= 0) {
                return child->filled > 0 ? take_line(child, child->filled, line) : CHILD_ENDED;
            }
            child->filled += (size_t)got;
        }
    }
    return CHILD_INTERRUPTED;
}

int child_stop(child_program *child)
{
    if (child->id == 0) {
        return 0;
    }
    child_close_input(child);
    /* It is left unreaped until the group is ended, so that its number can't pass to another. */
    siginfo_t ended = {0};
    for (int waited = 0; waited < GRACE_MILLISECONDS &&
                         waitid(P_PID, (id_t)child->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
                         ended.si_pid == 0;
         waited++) {
        poll(NULL, 0, 1);
    }
    kill(-child->id, SIGKILL);
    int status = 0;
    waitpid(child->id, &status, 0);
    close(child->from);
    child->id = 0;
    return status;
}
