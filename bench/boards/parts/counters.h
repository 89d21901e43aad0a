/* Running counts of each player's marks in each line. */
#ifndef BENCH_BOARDS_PARTS_COUNTERS_H
#define BENCH_BOARDS_PARTS_COUNTERS_H

#include "bench/boards/parts/square.h"

/* One byte for each line: the first player's count in its low half, the second's in its high. */
typedef struct {
    uint8_t of[LINES];
} square_counters;

/* What one mark adds to a line's byte. */
static inline int counters_unit(square_mark mark)
{
    return (int)((mark & MARK_FIRST) | (mark & MARK_SECOND) << 3);
}

static inline void counters_add(square_counters *counters, square_place place, int change)
{
    uint8_t *of = counters->of;
    of[place.row] += (uint8_t)change;
    of[SIDE + place.column] += (uint8_t)change;
    of[DIAGONAL] += (uint8_t)(change & -(place.row == place.column));
    of[ANTIDIAGONAL] += (uint8_t)(change & -(place.row + place.column == SIDE - 1));
}

static inline bool counters_have_line(const square_counters *counters, square_mark mark)
{
    uint8_t full = (uint8_t)(SIDE * counters_unit(mark)), found = 0;
    for (int line = 0; line < LINES; line++) {
        found |= counters->of[line] == full;
    }
    return found != 0;
}

static inline bool counters_made_line(const square_counters *counters, square_place place,
                                      square_mark mark)
{
    const uint8_t *of = counters->of;
    int full = SIDE * counters_unit(mark);
    return (of[place.row] == full) | (of[SIDE + place.column] == full) | (of[DIAGONAL] == full) |
           (of[ANTIDIAGONAL] == full);
}

static inline void counters_patterns(const square_counters *counters, square_mark last,
                                     square_patterns *patterns)
{
    int shift = (int)(last & MARK_SECOND) * 2;
    for (int line = 0; line < LINES; line++) {
        patterns->lines[counters->of[line] >> shift & 15][counters->of[line] >> (4 - shift) & 15]++;
    }
}

#endif
