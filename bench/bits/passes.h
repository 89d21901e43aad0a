/* The passes over the bit primitives, which are compiled for each CPU path. */
#ifndef BENCH_BITS_PASSES_H
#define BENCH_BITS_PASSES_H

#include "bench/harness/bench.h"
#include "board/bits/count.h"

/* An array of these is at data->positions. */
typedef struct {
    uint64_t stones; /* one player's, in a position of the 8x8 game */
    int one;         /* the index of one of them */
} bits_input;

/* More than a first-level cache holds. */
enum { BITS_CROWD_LINES = 8192, BITS_LINES_PER_COUNT = 8, BITS_LINE_WORDS = 8 };

/* This is at data->tables. */
typedef struct {
    uint64_t crowd[BITS_CROWD_LINES][BITS_LINE_WORDS];
    uint64_t all_but[64];
    count_table counts;
} bits_tables;

/* A list of them ends with one that has no operation. */
typedef struct {
    const char *operation, *board, *summary;
    bench_pass *pass;
} bits_way;

typedef struct {
    const bits_way *ways;
} bits_passes;

CPU_DECLARE(bits_passes, bench_bits_passes);

#endif
