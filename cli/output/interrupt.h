/*
 * Ctrl-C. It ends the program at once, with status 130, unless a command has asked to be told
 * instead so that it can report what it has. Even then, another a second later ends the program.
 */
#ifndef CLI_OUTPUT_INTERRUPT_H
#define CLI_OUTPUT_INTERRUPT_H

#include <bitsolve.h>

/* Called once, at start-up. It also turns a closed pipe into an error that writes return. */
void interrupt_install(void);

/*
 * From now on Ctrl-C is remembered, and cancels these limits, which may be NULL. That stops one
 * call, so a loop of them must ask interrupt_requested as well.
 */
void interrupt_watch(bitsolve_limits *limits);
/* Lets go of the limits, before they are released. Ctrl-C is still only remembered. */
void interrupt_forget(void);

/* Names the one half-written file, or NULL, that is removed if Ctrl-C ends the program. */
void interrupt_remove_on_exit(const char *path);

bool interrupt_requested(void);

/* Does what Ctrl-C does, when there is no point in going on: the output is closed, say. */
void interrupt_request(void);
/* Forgets it again, for a program that runs one command after another. */
void interrupt_reset(void);

/* Waits until this file descriptor can be read. False if interrupted. */
bool interrupt_wait_for_input(int descriptor);

#endif
