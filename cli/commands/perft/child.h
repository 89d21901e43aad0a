/* Another program, talked to a line at a time. Its standard error is ours. */
#ifndef CLI_COMMANDS_PERFT_CHILD_H
#define CLI_COMMANDS_PERFT_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { CHILD_LINE = 4096, CHILD_MOST_ARGUMENTS = 3 };

typedef struct {
    pid_t id; /* 0 when none is running */
    int to, from;
    size_t filled, taken;
    char unread[CHILD_LINE + 1];
} child_program;

typedef enum { CHILD_SPOKE, CHILD_ENDED, CHILD_SILENT, CHILD_INTERRUPTED } child_event;

/* Has the shell run a command with these further arguments, which end with NULL. 0, or an errno. */
int child_start(child_program *child, const char *command, const char *const *arguments);

/* A program that has ended, or does not read, is found out by waiting for its answer. */
__attribute__((format(printf, 2, 3))) void child_send(const child_program *child,
                                                      const char *format, ...);
void child_close_input(child_program *child);

/* Waits for a line until this time of report_seconds. One that is too long comes in pieces. */
child_event child_read(child_program *child, double deadline, char **line);

/* Gives it a moment to exit, then ends it and all that it started. Returns waitpid's status. */
int child_stop(child_program *child);

#endif
