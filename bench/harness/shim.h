/* Google Benchmark, for C. */
#ifndef BENCH_HARNESS_SHIM_H
#define BENCH_HARNESS_SHIM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct shim_state shim_state;
typedef void shim_function(shim_state *state, void *context);

/* Takes Google Benchmark's flags out of the arguments. */
void shim_initialize(int *argc, char **argv);
/* The value of --benchmark_filter. */
const char *shim_filter(void);
/* Adds to the description of the run that heads the output. */
void shim_add_context(const char *key, const char *value);
void shim_register(const char *name, shim_function *function, void *context);
/* Runs all that is registered, whatever the filter. A JSON output always has the context. */
void shim_run(bool show_context);

/* Whether to do another batch of this many iterations. The clock starts at the first call. */
bool shim_keep_running(shim_state *state, uint64_t batch);
void shim_pause(shim_state *state);
void shim_resume(shim_state *state);
/* Reports a total, divided by the number of iterations. */
void shim_set_average(shim_state *state, const char *name, double total);

#ifdef __cplusplus
}
#endif

#endif
