/*
 * Domineering. Vertical and Horizontal lay dominoes in turn, each its own way, and the first that
 * can't loses. A move names the domino's upper or left cell. Choose the size with -DSIZE=5.
 */
#include <bitsolve_rules.h>
#include <stdio.h>

#ifndef SIZE
#define SIZE 6 /* up to 7 */
#endif
#define TEXT(number) #number
#define NAME(size) "domineering:" TEXT(size) "x" TEXT(size)

/* A state is one word: a byte of empty cells for each row, and in the top bit the side to move. */
static const uint64_t SIDE = (uint64_t)1 << 63, COLUMN = 0x01010101010101;

static void start(void *context, void *state)
{
    *(uint64_t *)state = (COLUMN >> 8 * (7 - SIZE)) * ((1 << SIZE) - 1);
}

static int to_move(void *context, const void *state)
{
    return *(const uint64_t *)state >= SIDE;
}

/* The cells at which a side's domino can begin. */
static uint64_t places(uint64_t board, int side)
{
    return board & (board & ~SIDE) >> (side == 0 ? 8 : 1);
}

static int outcome(void *context, const void *state)
{
    return places(*(const uint64_t *)state, to_move(context, state)) == 0 ? -1 : BITSOLVE_PLAYING;
}

static void moves(void *context, const void *state, bitsolve_moves *list)
{
    uint64_t left = places(*(const uint64_t *)state, to_move(context, state));
    for (; left != 0; left &= left - 1) {
        bitsolve_moves_add(list, __builtin_ctzll(left));
    }
}

static void play(void *context, void *state, bitsolve_move move)
{
    *(uint64_t *)state ^= SIDE | (uint64_t)(to_move(context, state) == 0 ? 0x101 : 3) << move;
}

/* Having more places than the other side is good. */
static int guess(void *context, const void *state)
{
    uint64_t board = *(const uint64_t *)state;
    int side = to_move(context, state);
    return __builtin_popcountll(places(board, side)) - __builtin_popcountll(places(board, !side));
}

static void transform(void *context, void *state, int symmetry)
{
    uint64_t *board = state, cells = *board & ~SIDE, mirrored = 0;
    for (int x = 0; x < SIZE; x++) {
        mirrored |= (cells >> x & COLUMN) << (SIZE - 1 - x);
    }
    cells = symmetry & 1 ? mirrored : cells;
    *board = (*board & SIDE) | (symmetry & 2 ? __builtin_bswap64(cells) >> 8 * (8 - SIZE) : cells);
}

static void write_move(void *context, bitsolve_move move, char *text, size_t size)
{
    snprintf(text, size, "%c%d", 'a' + move % 8, 1 + move / 8);
}

static void write_cell(void *context, const void *state, int cell, char *text, size_t size)
{
    bool empty = *(const uint64_t *)state >> (cell / SIZE * 8 + cell % SIZE) & 1;
    snprintf(text, size, "%s", empty ? "." : "#");
}

const bitsolve_rules bitsolve_game_rules = {
    .size = sizeof(bitsolve_rules),
    .name = NAME(SIZE),
    .state_size = sizeof(uint64_t),
    .start = start,
    .to_move = to_move,
    .outcome = outcome,
    .moves = moves,
    .play = play,
    .symmetries = 4,
    .transform = transform,
    .guess = guess,
    .sides = {"Vertical", "Horizontal"},
    .write_move = write_move,
    .width = SIZE,
    .height = SIZE,
    .write_cell = write_cell,
};
