/*
 * The n x n line game, in which a full row, column or diagonal wins: the game on which the
 * benchmark compares representations. Each is a header that defines `struct square`,
 * `struct square_move` and `square_board`, and is compiled alone with SQUARE_SIDE defined.
 *
 *     0 1 2      cell = row * SIDE + column
 *     3 4 5      lines are numbered: the rows, the columns, the diagonal, the antidiagonal
 *     6 7 8
 *
 * A zeroed `square` is the empty board. It holds the marks alone: whoever plays knows whose turn it
 * is, and how many stones there are.
 */
#ifndef BOARD_SQUARE_SQUARE_H
#define BOARD_SQUARE_SQUARE_H

#include <stdbool.h>
#include <stddef.h>

#include "board/bits/bits.h"

#ifndef SQUARE_SIDE
#define SQUARE_SIDE 3
#endif

enum {
    SIDE = SQUARE_SIDE,
    CELLS = SIDE * SIDE,
    DIAGONAL = 2 * SIDE,
    ANTIDIAGONAL,
    LINES,
    SYMMETRIES = 8,
    SQUARE_TEXT = CELLS + SIDE,
};
_Static_assert(SIDE == 3 || SIDE == 4 || SIDE == 8, "these are the sizes that are tested");

/* Each player is one bit, so the AND of a line's marks is that of whoever holds all of it. */
typedef enum { MARK_EMPTY, MARK_FIRST, MARK_SECOND, MARKS } square_mark;

/* A word has one bit for each cell. A key is `first | second << CELLS`. */
#if SQUARE_SIDE <= 4
typedef uint16_t square_word;
typedef uint32_t square_key;
#else
typedef uint64_t square_word;
typedef uint128 square_key;
#endif

typedef struct {
    uint8_t row, column;
} square_place;

/* lines[a][b] hold a of the last mover's marks and b of the next mover's; the rest is empty. */
typedef struct {
    uint8_t lines[SIDE + 1][SIDE + 1];
} square_patterns;

typedef struct square square;
typedef struct square_move square_move;
typedef struct square_tables square_tables;

/* All but `move_at` and `play` may be left out. Calls through a constant table are inlined. */
typedef struct {
    const char *summary;
    bool is_bitboard;
    size_t tables_size;
    void (*prepare)(square_tables *tables); /* in zeroed memory */

    square_move (*move_at)(square_place place);
    square_place (*place_of)(square_move move);
    square_mark (*get)(const square *b, square_place place);
    void (*set)(square *b, square_place place, square_mark mark); /* whatever was there */
    void (*play)(square *b, square_move move, square_mark mark);  /* on an empty cell */
    void (*undo)(square *b, square_move move, square_mark mark);

    bool (*has_line)(const square_tables *tables, const square *b, square_mark mark);
    /* has_line, where it helps to know that any line goes through the move just played. */
    bool (*made_line)(const square *b, square_move move, square_mark mark);
    /* Lists the empty cells in order, and counts them. */
    int (*moves)(const square *b, square_move *moves);
    /* Adds to a zeroed histogram. */
    void (*patterns)(const square *b, square_mark last, square_patterns *patterns);

    square_key (*key)(const square *b);
    /* The key under each symmetry, as square_image numbers them. */
    void (*images)(const square_tables *tables, const square *b, square_key keys[SYMMETRIES]);
    /* Such as "X.O/.X./..O". */
    void (*write)(const square *b, char text[SQUARE_TEXT]);
} square_ops;

static inline square_mark square_opponent(square_mark mark)
{
    return (square_mark)(mark ^ (MARK_FIRST | MARK_SECOND));
}

static inline int square_cell(square_place place)
{
    return place.row * SIDE + place.column;
}

static inline square_place square_place_of(unsigned cell)
{
    return (square_place){(uint8_t)(cell / SIDE), (uint8_t)(cell % SIDE)};
}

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

static inline square_key square_least(const square_key keys[SYMMETRIES])
{
    square_key least = keys[0];
    for (int s = 1; s < SYMMETRIES; s++) {
        least = keys[s] < least ? keys[s] : least;
    }
    return least;
}

static inline char square_letter(unsigned mark)
{
    return ".XO"[mark];
}

/* What follows a row in the text. */
static inline char square_row_end(int row)
{
    return row < SIDE - 1 ? '/' : '\0';
}

#endif
