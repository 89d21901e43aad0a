/* What the bitboards share: moves, lines and symmetries on words. Bit n is cell n. */
#ifndef BENCH_BOARDS_PARTS_BITWISE_H
#define BENCH_BOARDS_PARTS_BITWISE_H

#include "bench/boards/parts/square.h"
#include "board/bits/flip.h"

struct square_move {
    square_word bit;
};

/* `count` bits that are `step` apart, from bit 0: the sum of a geometric series. */
static inline uint64_t bitwise_series(int count, int step)
{
    return (uint64_t)(bits_below(count * step) / bits_below(step));
}

static inline uint64_t bitwise_line(int line)
{
    return line < SIDE        ? bitwise_series(SIDE, 1) << line * SIDE
           : line < DIAGONAL  ? bitwise_series(SIDE, SIDE) << (line - SIDE)
           : line == DIAGONAL ? bitwise_series(SIDE, SIDE + 1)
                              : bitwise_series(SIDE, SIDE - 1) << (SIDE - 1);
}

static inline square_move bitwise_move_of(uint64_t bit)
{
    return (square_move){(square_word)bit};
}

static inline square_move bitwise_move_at(square_place place)
{
    return bitwise_move_of((uint64_t)1 << square_cell(place));
}

static inline square_place bitwise_place_of(square_move move)
{
    return square_place_of(bits_lowest64(move.bit));
}

static inline square_mark bitwise_get(uint64_t first, uint64_t second, int cell)
{
    return (square_mark)((first >> cell & 1) | (second >> cell & 1) << 1);
}

static inline bool bitwise_has_line(uint64_t stones)
{
    bool found = false;
#pragma GCC unroll 18
    for (int line = 0; line < LINES; line++) {
        found |= (~stones & bitwise_line(line)) == 0;
    }
    return found;
}

static inline bool bitwise_made_line(uint64_t stones, square_move move)
{
    square_place place = bitwise_place_of(move);
    uint64_t row = ~stones & bitwise_line(0) << place.row * SIDE;
    uint64_t column = ~stones & bitwise_line(SIDE) << place.column;
    uint64_t diagonal = ~stones & bitwise_line(DIAGONAL);
    uint64_t antidiagonal = ~stones & bitwise_line(ANTIDIAGONAL);
    return (row == 0) | (column == 0) | (diagonal == 0) | (antidiagonal == 0);
}

static inline uint64_t bitwise_empty(uint64_t occupied)
{
    return ~occupied & bitwise_series(CELLS, 1);
}

/*
 * A loop that ends with the last empty cell is mispredicted about once, which costs more than
 * writing all the cells of a small board and stepping past the empty ones only.
 */
static inline int bitwise_moves(uint64_t empty, square_move moves[CELLS])
{
    size_t count = 0;
    if (SIDE <= 4) {
        for (int cell = 0; cell < CELLS; cell++) {
            moves[count] = bitwise_move_of((uint64_t)1 << cell);
            count += empty >> cell & 1;
        }
    } else {
        for (; empty != 0; empty &= empty - 1) {
            moves[count++] = bitwise_move_of(empty & -empty);
        }
    }
    return (int)count;
}

static inline void bitwise_patterns(uint64_t last, uint64_t next, square_patterns *patterns)
{
#pragma GCC unroll 18
    for (int line = 0; line < LINES; line++) {
        uint64_t mask = bitwise_line(line);
        patterns->lines[bits_count64(last & mask)][bits_count64(next & mask)]++;
    }
}

#if SQUARE_SIDE == 8

static inline square_key bitwise_flip(square_key key, uint64_t (*flip)(uint64_t))
{
    return square_join(flip((uint64_t)key), flip((uint64_t)(key >> CELLS)));
}

static inline square_key bitwise_mirror_columns(square_key key)
{
    return bitwise_flip(key, flip_columns);
}

static inline square_key bitwise_mirror_rows(square_key key)
{
    return bitwise_flip(key, flip_rows);
}

static inline square_key bitwise_transpose(square_key key)
{
    return bitwise_flip(key, flip_diagonal);
}

#else

/* Moves both players' cells at once. */
static inline square_key bitwise_exchange(square_key key, uint64_t mask, int distance)
{
    return (square_key)flip_exchange(key, mask | mask << CELLS, distance);
}

static inline square_key bitwise_mirror_columns(square_key key)
{
    for (int i = 0; i < SIDE / 2; i++) {
        key = bitwise_exchange(key, bitwise_line(SIDE + i), SIDE - 1 - 2 * i);
    }
    return key;
}

static inline square_key bitwise_mirror_rows(square_key key)
{
    for (int i = 0; i < SIDE / 2; i++) {
        key = bitwise_exchange(key, bitwise_line(i), (SIDE - 1 - 2 * i) * SIDE);
    }
    return key;
}

/* The cells that lie i to the right of the diagonal change places with those i below it. */
static inline square_key bitwise_transpose(square_key key)
{
    for (int i = 1; i < SIDE; i++) {
        key = bitwise_exchange(key, bitwise_series(SIDE - i, SIDE + 1) << i, i * (SIDE - 1));
    }
    return key;
}

#endif

/* Mirroring the columns before transposing is the same as mirroring the rows after it. */
static inline void bitwise_images(square_key key, square_key keys[SYMMETRIES])
{
    keys[0] = key;
    keys[1] = bitwise_mirror_columns(key);
    keys[2] = bitwise_mirror_rows(key);
    keys[3] = bitwise_mirror_rows(keys[1]);
    keys[4] = bitwise_transpose(key);
    keys[5] = bitwise_mirror_rows(keys[4]);
    keys[6] = bitwise_mirror_columns(keys[4]);
    keys[7] = bitwise_mirror_rows(keys[6]);
}

#endif
