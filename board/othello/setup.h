/*
 * Othello, on boards whose sides are 4, 6 or 8. X is Black and moves first.
 *
 * At every size a square is numbered row * 8 + column, from a1 at the top left. A move is its
 * square, or MOVE_PASS for a side that has no other. The game ends when neither side can move.
 *
 * A key holds X's discs, then O's, each at bit row * width + column, then one bit for O to move.
 */
#ifndef BOARD_OTHELLO_SETUP_H
#define BOARD_OTHELLO_SETUP_H

#include "board/board.h"

enum { OTHELLO_STRIDE = 8, OTHELLO_SQUARES = OTHELLO_STRIDE * OTHELLO_STRIDE };

/* The bits of a symmetry's number, applied in this order. Only a square board is transposed. */
enum { OTHELLO_MIRROR_COLUMNS = 1, OTHELLO_MIRROR_ROWS = 2, OTHELLO_TRANSPOSE = 4 };

typedef enum { OTHELLO_EMPTY, OTHELLO_X, OTHELLO_O } othello_disc;

typedef struct {
    uint8_t discs[OTHELLO_SQUARES]; /* an othello_disc for each square; empty beyond the board */
    board_side to_move;
} othello_setup;

static inline int othello_square(int column, int row)
{
    return row * OTHELLO_STRIDE + column;
}

/* The final score of the side with `own` discs. The winner takes the empty cells. */
static inline int othello_final_score(int own, int other, int cells)
{
    return own > other ? cells - 2 * other : own < other ? 2 * own - cells : 0;
}

int othello_symmetries(const board_shape *shape);
board_move othello_transform_move(const board_shape *shape, board_move move, int symmetry);

#endif
