/* What the suite owns until the end, and giving up. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/harness/harness.h"

struct bench_owned {
    struct bench_owned *next;
    void *thing;
    void (*release)(void *thing);
};

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bitsolve-bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void bench_own(bench_suite *suite, void *thing, void (*release)(void *thing))
{
    struct bench_owned *owned = malloc(sizeof *owned);
    if (owned == NULL) {
        bench_fail("out of memory");
    }
    *owned = (struct bench_owned){suite->owned, thing, release};
    suite->owned = owned;
}

void bench_release(bench_suite *suite)
{
    while (suite->owned != NULL) {
        struct bench_owned *owned = suite->owned;
        suite->owned = owned->next;
        owned->release(owned->thing);
        free(owned);
    }
}

void *bench_allocate(bench_suite *suite, size_t count, size_t size)
{
    size_t rounded = (count * size / BOARD_ALIGNMENT + 1) * BOARD_ALIGNMENT;
    void *memory = aligned_alloc(BOARD_ALIGNMENT, rounded);
    if (memory == NULL) {
        bench_fail("out of memory for %zu bytes", rounded);
    }
    bench_own(suite, memory, free);
    return memset(memory, 0, rounded);
}

char *bench_format(bench_suite *suite, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        bench_fail("out of memory");
    }
    bench_own(suite, text, free);
    return text;
}
