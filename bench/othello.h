/* Counting discs, which board_ops does not offer, compiled for each CPU path. */
#ifndef BENCH_OTHELLO_H
#define BENCH_OTHELLO_H

#include "bench/harness/bench.h"

typedef struct {
    bench_pass *array, *bitboard;
} othello_disc_passes;

CPU_DECLARE(othello_disc_passes, othello_disc_passes);

#endif
