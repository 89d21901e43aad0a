/* A Go position without its history, whose copying would hide the boards' own work in a tree. */
#ifndef BENCH_GO_STONES_H
#define BENCH_GO_STONES_H

#include "bench/harness/bench.h"

/* Cuts a corpus down to its first positions, on a board that knows neither ko nor passes. */
void go_keep_stones_alone(bench_suite *suite, bench_data *data, size_t count);

#endif
