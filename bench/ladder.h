/*
 * What each technique of a solver is worth. A ladder solves the same positions once for each rung,
 * and the report sets each rung's nodes and time against the one before. All must agree on the
 * scores. Its benchmarks are named game/solve/rung.
 */
#ifndef BENCH_LADDER_H
#define BENCH_LADDER_H

#include "bench/harness/bench.h"
#include "solver/bitsolve.h"

typedef struct {
    const char *name, *summary;
    /* Changes a solver that has one thread, no book and the settings of all the rungs before. */
    void (*configure)(bitsolve_solver *solver);
} bench_rung;

typedef struct {
    const char *name, *title;
    const char *game;             /* as bitsolve_game_open takes it */
    const char *const *positions; /* ends with NULL; keep the slowest rung under about 0.3 s */
    const bench_rung *rungs;      /* ends with a rung without a name */
    const int *scores;            /* optional: the score that each position must have */
} bench_ladder;

/* Each pass has a new solver, which is made off the clock. The arrays are not copied. */
void bench_add_ladder(bench_suite *suite, bench_ladder ladder);

/* bitsolve_solver_set, which must succeed. */
void bench_set_option(bitsolve_solver *solver, bitsolve_option option, double value);

#endif
