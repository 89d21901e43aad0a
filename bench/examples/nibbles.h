/*
 * Tic-tac-toe as one word for each player, with 4 bits for each line that count their marks in it.
 *
 *     make bench BOARD=bench/examples/nibbles.h
 */
#define BOARD_GAMES "square3"

#include "bench/boards/parts/square.h"

struct square {
    uint32_t counts[MARKS];
    uint32_t taken; /* a bit for each cell */
};

struct square_move {
    uint32_t ones; /* a 1 for each line through the cell */
    uint32_t bit;
};

static inline square_move move_at(square_place place)
{
    square_move move = {.bit = 1U << square_cell(place)};
#pragma GCC unroll 8
    for (int line = 0; line < LINES; line++) {
        for (int i = 0; i < SIDE; i++) {
            move.ones |= (uint32_t)(square_line_cell(line, i) == square_cell(place)) << 4 * line;
        }
    }
    return move;
}

static inline void play(square *b, square_move move, square_mark mark)
{
    b->counts[mark] += move.ones;
    b->taken += move.bit;
}

static inline void undo(square *b, square_move move, square_mark mark)
{
    b->counts[mark] -= move.ones;
    b->taken -= move.bit;
}

/* Unrolled, each move is a constant. */
static inline int list_moves(const square *b, square_move moves[CELLS])
{
    int count = 0;
#pragma GCC unroll 9
    for (int cell = 0; cell < CELLS; cell++) {
        moves[count] = move_at(square_place_of(cell));
        count += (b->taken >> cell & 1) == 0;
    }
    return count;
}

/* Only a count of 3 reaches 4 when 1 is added. */
static inline bool has_line(const square_tables *tables, const square *b, square_mark mark)
{
    (void)tables;
    return ((b->counts[mark] + 0x11111111) & 0x44444444) != 0;
}

static const square_ops square_board = {
    .summary = "a 4-bit counter for each line, in one word",
    .is_bitboard = true,
    .move_at = move_at,
    .play = play,
    .undo = undo,
    .has_line = has_line,
    .moves = list_moves,
};
