/*
 * Ctrl-C. It ends the program at once, with status 130, unless a command has asked to be told
 * instead so that it can report what it has. Even then, another a second later ends the program.
 */
#ifndef CLI_OUTPUT_INTERRUPT_H
#define CLI_OUTPUT_INTERRUPT_H

#include <stdatomic.h>
#include <stdbool.h>

/* Stops the work under way. It runs in a signal handler, so it may do little but set flags. */
typedef void interrupt_listener(void *context);

/* Called once, at start-up. It also turns a closed pipe into an error that writes return. */
void interrupt_install(void);

/* From now on Ctrl-C sets the flag and calls the listener, which may be NULL. */
void interrupt_listen(interrupt_listener *listener, void *context);
/* Takes the listener away, before its context is released. Ctrl-C still only sets the flag. */
void interrupt_forget(void);

bool interrupt_requested(void);
/* The same, for a search to poll. */
atomic_bool *interrupt_flag(void);

/* Does what Ctrl-C does, when there is no point in going on: the output is closed, say. */
void interrupt_request(void);

/* Waits until this file descriptor can be read. False if interrupted. */
bool interrupt_wait_for_input(int descriptor);

#endif
