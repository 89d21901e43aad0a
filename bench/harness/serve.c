/*
 * Timing on request, so that scripts/bench-compare.py can have two builds take turns. The program
 * first lists its cases as `NAME<tab>INPUTS<tab>SUMMARY`, and ends the list with an empty line. It
 * then answers each name that it reads with the nanoseconds and the instructions for one unit.
 */
#include <linux/perf_event.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "bench/harness/harness.h"

enum { LEAST_NANOSECONDS = 500000 };

/* Negative where the machine, or its administrator, gives no counters. */
static int open_instruction_counter(void)
{
    struct perf_event_attr counted = {.type = PERF_TYPE_HARDWARE,
                                      .size = sizeof counted,
                                      .config = PERF_COUNT_HW_INSTRUCTIONS,
                                      .inherit = 1,
                                      .exclude_kernel = 1,
                                      .exclude_hv = 1};
    return (int)syscall(SYS_perf_event_open, &counted, 0, -1, -1, 0);
}

static double read_instructions(int counter)
{
    uint64_t count;
    return counter >= 0 && read(counter, &count, sizeof count) == sizeof count ? (double)count : 0;
}

static double read_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void time_case(bench_case *c, int counter)
{
    const bench_operation_info *operation = &c->operation->info;
    bench_data data = bench_case_data(c);
    bench_case_warm(c, &data);
    double nanoseconds = 0, instructions = 0, units = 0;
    while (nanoseconds < LEAST_NANOSECONDS) {
        bench_case_reset(c, &data);
        instructions -= read_instructions(counter);
        nanoseconds -= read_nanoseconds();
        bench_keep(c->pass(&data, 0, data.count));
        nanoseconds += read_nanoseconds();
        instructions += read_instructions(counter);
        units += (double)(data.count * operation->units);
    }
    printf("%g %g\n", nanoseconds / units, instructions / units);
}

/* With a NULL name it lists them all instead. */
static bench_case *find_case(const bench_suite *suite, const char *name)
{
    for (const bench_game *game = suite->games; game != NULL; game = game->next) {
        for (const bench_operation *op = game->operations; op != NULL; op = op->next) {
            for (bench_case *c = op->cases; c != NULL; c = c->next) {
                if (name != NULL && strcmp(c->name, name) == 0) {
                    return c;
                }
                if (name == NULL && c->selected && c != game->empty_loop) {
                    printf("%s\t%zu\t%s\n", c->name, op->info.count, op->info.summary);
                }
            }
        }
    }
    return NULL;
}

void bench_serve(const bench_suite *suite)
{
    int counter = open_instruction_counter();
    find_case(suite, NULL);
    putchar('\n');
    char name[BENCH_TEXT];
    while (fflush(stdout) == 0 && fgets(name, sizeof name, stdin) != NULL) {
        name[strcspn(name, "\n")] = '\0';
        bench_case *c = find_case(suite, name);
        if (c == NULL) {
            bench_fail("there is no benchmark %s", name);
        }
        time_case(c, counter);
    }
    if (counter >= 0) {
        close(counter);
    }
}
