/*
 * Chess: what its boards and its notation have in common. Squares are numbered in FEN's order,
 * from a8 = 0 to h1 = 63. A game ends by mate or stalemate alone; the draws by repetition, by 50
 * moves and by lack of material play no part in perft or in mate problems.
 */
#ifndef BOARD_CHESS_SETUP_H
#define BOARD_CHESS_SETUP_H

#include "board/board.h"

enum { CHESS_SIZE = 8, CHESS_SQUARES = 64, CHESS_NO_SQUARE = CHESS_SQUARES };

typedef enum {
    CHESS_EMPTY,
    CHESS_PAWN,
    CHESS_KNIGHT,
    CHESS_BISHOP,
    CHESS_ROOK,
    CHESS_QUEEN,
    CHESS_KING,
} chess_kind;

/* A piece is its kind, plus this if it is Black's. */
enum { CHESS_BLACK = 8 };

typedef enum { CHESS_KINGSIDE, CHESS_QUEENSIDE } chess_wing;

enum { CHESS_ALL_RIGHTS = 15 };

typedef struct {
    uint8_t cells[CHESS_SQUARES];
    uint8_t side;       /* to move */
    uint8_t castling;   /* a set of chess_right */
    uint8_t en_passant; /* the square that a pawn has just passed, or CHESS_NO_SQUARE */
    int32_t halfmove_clock, move_number;
} chess_setup;

static inline uint8_t chess_piece(int side, int kind)
{
    return (uint8_t)(side * CHESS_BLACK + kind);
}

/* In FEN's order, KQkq. */
static inline uint8_t chess_right(int side, int wing)
{
    return (uint8_t)(1 << (2 * side + wing));
}

static inline int chess_king_home(int side)
{
    return side == SIDE_FIRST ? 60 : 4;
}

static inline int chess_rook_home(int side, int wing)
{
    return chess_king_home(side) + (wing == CHESS_KINGSIDE ? 3 : -4);
}

/* What a pawn's step adds to its square. */
static inline int chess_forward(int side)
{
    return side == SIDE_FIRST ? -CHESS_SIZE : CHESS_SIZE;
}

/* Castling is the king's move. `promotion` is a kind, or CHESS_EMPTY. */
static inline board_move chess_move(int from, int to, int promotion)
{
    return from << 9 | to << 3 | promotion;
}

static inline int chess_from(board_move move)
{
    return move >> 9;
}

static inline int chess_to(board_move move)
{
    return move >> 3 & 63;
}

static inline int chess_promotion(board_move move)
{
    return move & 7;
}

#endif
