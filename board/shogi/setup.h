/*
 * Shogi: what its boards and its notation have in common. Squares are numbered in SFEN's order,
 * from 9a = 0 to 1i = 80, and Black, who starts, moves towards 0. A side without a legal move has
 * lost. Repetition and impasse play no part in perft or in mate problems. A king may be absent.
 */
#ifndef BOARD_SHOGI_SETUP_H
#define BOARD_SHOGI_SETUP_H

#include "board/board.h"

enum { SHOGI_SIZE = 9, SHOGI_SQUARES = 81, SHOGI_NO_SQUARE = SHOGI_SQUARES, SHOGI_ZONE_RANKS = 3 };

/* The kinds below the gold can promote, and those below the king can be held in hand. */
typedef enum {
    SHOGI_EMPTY,
    SHOGI_PAWN,
    SHOGI_LANCE,
    SHOGI_KNIGHT,
    SHOGI_SILVER,
    SHOGI_BISHOP,
    SHOGI_ROOK,
    SHOGI_GOLD,
    SHOGI_KING,
    SHOGI_PROMOTED = 8, /* is added to the kind */
    SHOGI_HORSE = SHOGI_BISHOP + SHOGI_PROMOTED,
    SHOGI_DRAGON = SHOGI_ROOK + SHOGI_PROMOTED,
} shogi_kind;

/* A piece is its kind, plus SHOGI_WHITE if it is White's. */
enum { SHOGI_WHITE = 16, SHOGI_PIECES = 2 * SHOGI_WHITE };

typedef struct {
    uint8_t hands[2][SHOGI_KING]; /* how many of each kind */
    uint8_t cells[SHOGI_SQUARES];
    uint8_t side;        /* to move */
    int32_t move_number; /* it counts plies */
} shogi_setup;

static inline uint8_t shogi_piece(int side, int kind)
{
    return (uint8_t)(side * SHOGI_WHITE + kind);
}

/* The kind that a piece other than a king becomes when it is captured. */
static inline int shogi_kind_in_hand(int piece)
{
    return piece % SHOGI_PROMOTED;
}

/* How many ranks lie ahead of this side's piece. */
static inline int shogi_ranks_ahead(int side, int square)
{
    int row = square / SHOGI_SIZE;
    return side == SIDE_FIRST ? row : SHOGI_SIZE - 1 - row;
}

static inline board_move shogi_move(int from, int to, bool promotes)
{
    return from << 8 | to << 1 | promotes;
}

/* A drop comes from beyond the last square, so drops are listed last. */
static inline board_move shogi_drop(int kind, int to)
{
    return shogi_move(SHOGI_SQUARES + kind, to, false);
}

static inline int shogi_from(board_move move)
{
    return move >> 8;
}

static inline int shogi_to(board_move move)
{
    return move >> 1 & 127;
}

static inline bool shogi_promotes(board_move move)
{
    return (move & 1) != 0;
}

static inline bool shogi_is_drop(board_move move)
{
    return shogi_from(move) >= SHOGI_SQUARES;
}

static inline int shogi_dropped_kind(board_move move)
{
    return shogi_from(move) - SHOGI_SQUARES;
}

#endif
