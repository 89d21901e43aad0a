/* The suites, each in the file or folder of its name. bench/main.c gives them their order. */
#ifndef BENCH_SUITES_H
#define BENCH_SUITES_H

#include "bench/harness/bench.h"

void bench_square(bench_suite *suite);
void bench_othello(bench_suite *suite);
void bench_chess(bench_suite *suite);
void bench_shogi(bench_suite *suite);
void bench_go(bench_suite *suite);
void bench_life(bench_suite *suite);
void bench_bits(bench_suite *suite);
void bench_ablation(bench_suite *suite);
void bench_techniques(bench_suite *suite);
void bench_prover(bench_suite *suite);
void bench_hashing(bench_suite *suite);

/*
 * Times the solver on those of Pons's Connect Four test sets that are in this folder. `briefly`
 * takes only the start of the hard ones.
 */
void bench_pons(bench_suite *suite, const char *folder, bool briefly);

#endif
