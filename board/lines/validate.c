#include "board/lines/validate.h"

static bool assign_sides(const board_shape *shape, const lines_letters *letters, lines_grid *grid,
                         board_reading *reading)
{
    int count[LETTER_NONE] = {0};
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        count[letters->cells[cell]]++;
    }
    int x = count[LETTER_X];
    int o = count[LETTER_O];
    if (x > o + 1 || o > x + 1) {
        return reading_fail(reading, "impossible stone counts: X has %d and O has %d", x, o);
    }
    if (letters->to_move == (x > o ? LETTER_X : LETTER_O) && x != o) {
        return reading_fail(reading,
                            "impossible stone counts: X has %d and O has %d, so %s can't "
                            "be to move",
                            x, o, x > o ? "X" : "O");
    }

    *grid = (lines_grid){.o_first = o > x};
    if (x == o) {
        grid->o_first =
            letters->to_move == LETTER_NONE ? letters->circle_starts : letters->to_move == LETTER_O;
    }
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        if (letters->cells[cell] != LETTER_EMPTY) {
            bool first = (letters->cells[cell] == LETTER_O) == grid->o_first;
            grid_set(grid, cell, first ? SIDE_FIRST : SIDE_SECOND);
        }
    }
    return true;
}

static bool check_support(const board_shape *shape, const lines_grid *grid, board_reading *reading)
{
    for (int cell = 0; cell + shape->width < lines_cells(shape); cell++) {
        if (grid_get(grid, cell) != MARK_EMPTY &&
            grid_get(grid, cell + shape->width) == MARK_EMPTY) {
            return reading_fail(reading, "a floating stone in column %d, row %d from the bottom",
                                cell % shape->width + 1, shape->height - cell / shape->width);
        }
    }
    return true;
}

/* Whether one last stone of this side can have made all of its lines. */
static bool has_last_move(const board_shape *shape, lines_grid grid, board_side side, bool gravity)
{
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        bool covered =
            gravity && cell >= shape->width && grid_get(&grid, cell - shape->width) != MARK_EMPTY;
        if (grid_get(&grid, cell) == (lines_mark)(side + 1) && !covered) {
            grid_clear(&grid, cell);
            if (!grid_has_line(shape, &grid, side)) {
                return true;
            }
            grid_set(&grid, cell, side);
        }
    }
    return false;
}

static bool check_lines(const board_shape *shape, const lines_grid *grid, bool gravity,
                        board_reading *reading)
{
    board_side mover = grid_to_move(grid);
    board_side last = mover == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
    bool mover_has = grid_has_line(shape, grid, mover);
    bool last_has = grid_has_line(shape, grid, last);
    if (mover_has && last_has) {
        return reading_fail(reading, "two %s: both X and O have %d in a row",
                            shape->variant == LINES_MISERE ? "losers" : "winners", shape->k);
    }
    if (mover_has || (last_has && !has_last_move(shape, *grid, last, gravity))) {
        return reading_fail(reading,
                            "a move after the end: %s had %d in a row before the last move",
                            grid_side_name(grid, mover_has ? mover : last), shape->k);
    }
    return true;
}

bool grid_validate(const board_shape *shape, const lines_letters *letters, bool gravity,
                   lines_grid *grid, board_reading *reading)
{
    return assign_sides(shape, letters, grid, reading) &&
           (!gravity || check_support(shape, grid, reading)) &&
           check_lines(shape, grid, gravity, reading);
}
