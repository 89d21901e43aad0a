/*
 * The n x n line game, in which a full row, column or diagonal wins. Each representation of it
 * fulfils contract.h, and is compiled alone with SQUARE_SIDE defined.
 *
 *     0 1 2      cell = row * SIDE + column
 *     3 4 5      lines are numbered: the rows, the columns, the diagonal, the antidiagonal
 *     6 7 8
 */
#ifndef BENCH_BOARDS_PARTS_SQUARE_H
#define BENCH_BOARDS_PARTS_SQUARE_H

#include "board/bits/bits.h"

#ifndef SQUARE_SIDE
#define SQUARE_SIDE 3
#endif

enum {
    SIDE = SQUARE_SIDE,
    WIDTH = SIDE,
    HEIGHT = SIDE,
    RUN = SIDE,
    DIAGONAL = 2 * SIDE,
    ANTIDIAGONAL,
    LINES,
    SYMMETRIES = 8,
};
_Static_assert(SIDE == 3 || SIDE == 4 || SIDE == 8, "these are the sizes that are tested");

/* A word has one bit for each cell. A key is `first | second << CELLS`. */
#if SQUARE_SIDE <= 4
typedef uint16_t square_word;
typedef uint32_t square_key;
#else
typedef uint64_t square_word;
typedef uint128 square_key;
#endif

#include "bench/boards/parts/contract.h"

/* Where a cell goes: bit 0 of the symmetry mirrors the columns, 1 the rows, and 2 then transposes.
 */
static inline int square_image(int cell, int symmetry)
{
    int column = symmetry & 1 ? SIDE - 1 - cell % SIDE : cell % SIDE;
    int row = symmetry & 2 ? SIDE - 1 - cell / SIDE : cell / SIDE;
    return symmetry & 4 ? column * SIDE + row : row * SIDE + column;
}

/* The i-th cell of a line. */
static inline int square_line_cell(int line, int i)
{
    return line < SIDE        ? line * SIDE + i
           : line < DIAGONAL  ? i * SIDE + line - SIDE
           : line == DIAGONAL ? i * (SIDE + 1)
                              : (i + 1) * (SIDE - 1);
}

static inline square_key square_join(square_word first, square_word second)
{
    return first | (square_key)second << CELLS;
}

#endif
