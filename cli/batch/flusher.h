/*
 * Flushing after every quick answer would cost more than the answers, but one must not wait in a
 * buffer while the next takes an hour. So a thread flushes a moment after it is asked to.
 */
#ifndef CLI_BATCH_FLUSHER_H
#define CLI_BATCH_FLUSHER_H

#include <pthread.h>

#include "cli/output/output.h"

typedef struct {
    cli_output *out;
    pthread_mutex_t lock; /* guards `out` and the rest of this */
    pthread_cond_t wake;
    pthread_t thread;
    bool started, due, stopping;
} cli_flusher;

void flusher_start(cli_flusher *flusher, cli_output *out);
/* With the lock held. A failure is recorded in the output, and stops the work as Ctrl-C does. */
void flusher_ask(cli_flusher *flusher);
/* Without the lock. The last flush is the owner's. */
void flusher_stop(cli_flusher *flusher);

#endif
