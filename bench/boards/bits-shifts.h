/*
 * Two bitboards, judged for all rows at once and all columns at once. The AND of the stones with
 * themselves shifted by one step leaves the starts of runs of 2, and each repeat doubles that.
 *
 *     X X X          1 1 .          1 . .
 *     . X X    ->    . 1 .    ->    . . .
 *     . . .          . . .          . . .
 */
#include "bench/boards/parts/square.h"

struct square {
    square_word first, second;
};

#include "bench/boards/parts/words.h"

/* The cells from which SIDE stones follow at this step. */
static inline uint64_t run_starts(uint64_t stones, int step)
{
    int length = 1;
    for (; 2 * length <= SIDE; length *= 2) {
        stones &= stones >> length * step;
    }
    return stones & stones >> (SIDE - length) * step;
}

/* A run that starts anywhere but at the head of a line has wrapped round the edge. */
static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    uint64_t stones = words_of(b, mark);
    return ((run_starts(stones, 1) & bitwise_line(SIDE)) | run_starts(stones, SIDE) |
            run_starts(stones, SIDE + 1) | (run_starts(stones, SIDE - 1) & 1U << (SIDE - 1))) != 0;
}

static const square_ops square_board = {
    .summary = "two bitboards judged by shifts",
    WORDS_OPS,
    .images = words_images,
    .has_line = has_line,
};
