#include "board/lines/grid.h"

/* Across, down, and down each diagonal. */
static const struct {
    int right, down;
} directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

/* How many cells in a row, from the neighbour of (column, row) onwards, hold the same mark. */
static int run_beyond(const board_shape *shape, const lines_grid *grid, int column, int row,
                      int right, int down)
{
    lines_mark mark = grid_get(grid, row * shape->width + column);
    for (int length = 0;; length++) {
        column += right;
        row += down;
        if (column < 0 || column >= shape->width || row < 0 || row >= shape->height ||
            grid_get(grid, row * shape->width + column) != mark) {
            return length;
        }
    }
}

bool grid_line_through(const board_shape *shape, const lines_grid *grid, int cell)
{
    int column = cell % shape->width;
    int row = cell / shape->width;
    for (int i = 0; i < 4; i++) {
        int right = directions[i].right;
        int down = directions[i].down;
        int ahead = run_beyond(shape, grid, column, row, right, down);
        int behind = run_beyond(shape, grid, column, row, -right, -down);
        if (behind + 1 + ahead >= shape->k) {
            return true;
        }
    }
    return false;
}

static bool line_starts_at(const board_shape *shape, const lines_grid *grid, int column, int row)
{
    for (int i = 0; i < 4; i++) {
        int ahead = run_beyond(shape, grid, column, row, directions[i].right, directions[i].down);
        if (1 + ahead >= shape->k) {
            return true;
        }
    }
    return false;
}

bool grid_has_line(const board_shape *shape, const lines_grid *grid, board_side side)
{
    for (int row = 0; row < shape->height; row++) {
        for (int column = 0; column < shape->width; column++) {
            if (grid_get(grid, row * shape->width + column) == (lines_mark)(side + 1) &&
                line_starts_at(shape, grid, column, row)) {
                return true;
            }
        }
    }
    return false;
}

board_verdict grid_judge(const board_shape *shape, const lines_grid *grid)
{
    board_side last_mover = grid_to_move(grid) == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
    if (grid_has_line(shape, grid, last_mover)) {
        return shape->variant == LINES_MISERE ? VERDICT_WON : VERDICT_LOST;
    }
    return grid->stones == lines_cells(shape) ? VERDICT_DRAWN : VERDICT_PLAYING;
}

void grid_ops_store(const board *b, const void *position, void *setup)
{
    (void)b;
    *(lines_grid *)setup = *(const lines_grid *)position;
}

board_side grid_ops_to_move(const board *b, const void *position)
{
    (void)b;
    return grid_to_move(position);
}

board_verdict grid_ops_judge(const board *b, const void *position)
{
    return grid_judge(&b->shape, position);
}
