/* How an array finds a line's pattern without a branch: by adding up its marks. */
#ifndef BENCH_BOARDS_PARTS_SUMS_H
#define BENCH_BOARDS_PARTS_SUMS_H

#include "bench/boards/parts/contract.h"

static inline void sums_count_line(const uint8_t *cells, int first, int step, square_mark last,
                                   square_patterns *patterns)
{
    unsigned sum = 0, seconds = 0;
    for (int i = 0; i < RUN; i++) {
        sum += cells[first + i * step];
        seconds += cells[first + i * step] >> 1;
    }
    unsigned firsts = sum - 2 * seconds;
    unsigned swap = (firsts ^ seconds) & -(unsigned)(last == MARK_SECOND);
    patterns->lines[firsts ^ swap][seconds ^ swap]++;
}

#endif
