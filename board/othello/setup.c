#include "board/othello/setup.h"

int othello_symmetries(const board_shape *shape)
{
    return shape->width == shape->height ? 8 : 4;
}

board_move othello_transform_move(const board_shape *shape, board_move move, int symmetry)
{
    if (move < 0) {
        return move;
    }
    int x = move % OTHELLO_STRIDE;
    int y = move / OTHELLO_STRIDE;
    x = symmetry & OTHELLO_MIRROR_COLUMNS ? shape->width - 1 - x : x;
    y = symmetry & OTHELLO_MIRROR_ROWS ? shape->height - 1 - y : y;
    return symmetry & OTHELLO_TRANSPOSE ? othello_square(y, x) : othello_square(x, y);
}
