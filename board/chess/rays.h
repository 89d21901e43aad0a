/* Sliding attacks without a table: a bit is shifted along each ray until it meets a piece. */
#ifndef BOARD_CHESS_RAYS_H
#define BOARD_CHESS_RAYS_H

#include "board/chess/bitboard.h"

/* `step` is added to the square. `edge` is the file from which it would wrap round, if any. */
static inline chess_set chess_walk(int square, chess_set occupied, int step, chess_set edge)
{
    chess_set ray = 0;
    chess_set bit = chess_bit(square);
    do {
        bit = step > 0 ? (bit & ~edge) << step : (bit & ~edge) >> -step;
        ray |= bit;
    } while ((bit & ~occupied) != 0);
    return ray;
}

static inline chess_set chess_walk_diagonal(int square, chess_set occupied)
{
    return chess_walk(square, occupied, -9, CHESS_FILE_A) |
           chess_walk(square, occupied, -7, CHESS_FILE_H) |
           chess_walk(square, occupied, 7, CHESS_FILE_A) |
           chess_walk(square, occupied, 9, CHESS_FILE_H);
}

static inline chess_set chess_walk_straight(int square, chess_set occupied)
{
    return chess_walk(square, occupied, -1, CHESS_FILE_A) |
           chess_walk(square, occupied, 1, CHESS_FILE_H) | chess_walk(square, occupied, -8, 0) |
           chess_walk(square, occupied, 8, 0);
}

#endif
