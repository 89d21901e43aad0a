/* Exit statuses, and all that goes to standard error: messages and the progress line. */
#ifndef CLI_OUTPUT_REPORT_H
#define CLI_OUTPUT_REPORT_H

#include <bitsolve.h>
#include <stdio.h>

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* a bad position or file, a failed check, an I/O error */
    STATUS_USAGE = 2,  /* an unknown game, size or flag */
    STATUS_LIMIT = 3,  /* stopped or refused by a time or memory limit */
    STATUS_INTERRUPTED = 130,
} exit_status;

exit_status status_from_library(bitsolve_status status);
/* The one that a run with both ends with: Ctrl-C outranks 2, which outranks 1, then 3. */
exit_status status_worse(exit_status one, exit_status other);

/* Prints "bitsolve: " and a line, in which control codes are made harmless. For any thread. */
__attribute__((format(printf, 1, 2))) void report_note(const char *format, ...);

/* Prints the message and gives `status`. As a macro it shows static analysis what is returned. */
#define report(status, ...) (report_note(__VA_ARGS__), (status))

/* Prints the library's message unless all went well, and gives the exit status for it. */
static inline exit_status report_library(bitsolve_status status, const bitsolve_error *error)
{
    return status == BITSOLVE_OK ? STATUS_DONE
                                 : report(status_from_library(status), "%s", error->message);
}

static inline exit_status report_no_memory(void)
{
    return report(STATUS_LIMIT, "out of memory");
}

/*
 * Replaces the progress line, if standard error is a terminal. Call it as often as is convenient:
 * nothing shows in the first half second, and then ten lines a second at most. For any thread.
 */
__attribute__((format(printf, 1, 2))) void report_progress(const char *format, ...);
/* A reporter for the library. It shows the stage, how much of it is done, and the time left. */
bitsolve_reporter report_stage;
/* Messages and output do this themselves. */
void report_clear_progress(void);

/* A steady clock. */
double report_seconds(void);

/* Whether this is a terminal that takes escape codes. */
bool report_is_terminal(FILE *stream);

#endif
