#include "cli/batch/flusher.h"

#include <time.h>

#include "cli/output/interrupt.h"

enum { DELAY_NANOSECONDS = 2000000, NANOSECONDS = 1000000000 };

void flusher_start(cli_flusher *flusher, cli_output *out)
{
    *flusher = (cli_flusher){.out = out};
    pthread_mutex_init(&flusher->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&flusher->wake, &attributes);
    pthread_condattr_destroy(&attributes);
}

static void flush(cli_flusher *flusher)
{
    flusher->due = false;
    if (!output_flush(flusher->out)) {
        interrupt_request();
    }
}

static void *flush_when_due(void *context)
{
    cli_flusher *flusher = context;
    pthread_mutex_lock(&flusher->lock);
    while (!flusher->stopping) {
        if (!flusher->due) {
            pthread_cond_wait(&flusher->wake, &flusher->lock);
            continue;
        }
        struct timespec when;
        clock_gettime(CLOCK_MONOTONIC, &when);
        when.tv_sec += (when.tv_nsec + DELAY_NANOSECONDS) / NANOSECONDS;
        when.tv_nsec = (when.tv_nsec + DELAY_NANOSECONDS) % NANOSECONDS;
        pthread_cond_timedwait(&flusher->wake, &flusher->lock, &when);
        flush(flusher);
    }
    pthread_mutex_unlock(&flusher->lock);
    return NULL;
}

void flusher_ask(cli_flusher *flusher)
{
    if (flusher->due) {
        return;
    }
    flusher->due = true;
    flusher->started =
        flusher->started || pthread_create(&flusher->thread, NULL, flush_when_due, flusher) == 0;
    if (flusher->started) {
        pthread_cond_signal(&flusher->wake);
    } else {
        flush(flusher);
    }
}

void flusher_stop(cli_flusher *flusher)
{
    pthread_mutex_lock(&flusher->lock);
    flusher->stopping = true;
    pthread_cond_signal(&flusher->wake);
    pthread_mutex_unlock(&flusher->lock);
    if (flusher->started) {
        pthread_join(flusher->thread, NULL);
    }
    pthread_cond_destroy(&flusher->wake);
    pthread_mutex_destroy(&flusher->lock);
}
