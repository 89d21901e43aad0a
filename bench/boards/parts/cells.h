/*
 * What the boards with one byte for each cell share. The loops have no branch that depends on the
 * position: on positions not seen before, that beats stopping early (see flat-branching.h).
 */
#ifndef BENCH_BOARDS_PARTS_CELLS_H
#define BENCH_BOARDS_PARTS_CELLS_H

#include "bench/boards/parts/square.h"

#include "bench/boards/parts/sums.h"
#include "bench/boards/parts/weights.h"

static inline unsigned cells_owner(const uint8_t cells[CELLS], int first, int step)
{
    unsigned owner = cells[first];
    for (int i = 1; i < SIDE; i++) {
        owner &= cells[first + i * step];
    }
    return owner;
}

static inline unsigned cells_diagonal_owners(const uint8_t cells[CELLS])
{
    return cells_owner(cells, 0, SIDE + 1) | cells_owner(cells, SIDE - 1, SIDE - 1);
}

static inline bool cells_have_line(const uint8_t cells[CELLS], square_mark mark)
{
    unsigned owners = cells_diagonal_owners(cells);
    for (int i = 0; i < SIDE; i++) {
        owners |= cells_owner(cells, i * SIDE, 1) | cells_owner(cells, i, SIDE);
    }
    return (owners & mark) != 0;
}

/* Reading the diagonals costs less than a mispredicted test of whether the move is on one. */
static inline bool cells_made_line(const uint8_t cells[CELLS], square_place place, square_mark mark)
{
    unsigned owners = cells_owner(cells, place.row * SIDE, 1) |
                      cells_owner(cells, place.column, SIDE) | cells_diagonal_owners(cells);
    return (owners & mark) != 0;
}

static inline void cells_patterns(const uint8_t cells[CELLS], square_mark last,
                                  square_patterns *patterns)
{
    for (int i = 0; i < SIDE; i++) {
        sums_count_line(cells, i * SIDE, 1, last, patterns);
        sums_count_line(cells, i, SIDE, last, patterns);
    }
    sums_count_line(cells, 0, SIDE + 1, last, patterns);
    sums_count_line(cells, SIDE - 1, SIDE - 1, last, patterns);
}

static inline square_key cells_key(const uint8_t cells[CELLS])
{
    uint64_t first = 0, second = 0;
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        first = 2 * first + (cells[cell] & 1);
        second = 2 * second + (cells[cell] >> 1);
    }
    return square_join((square_word)first, (square_word)second);
}

#endif
