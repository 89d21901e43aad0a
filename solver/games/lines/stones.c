#include "solver/games/lines/stones.h"

#include <string.h>

#include "board/lines/validate.h"

static bool load(const board *b, void *position, const int8_t *cells, int side, bool gravity,
                 board_reading *reading)
{
    lines_letters letters = {.to_move = side < 0 ? LETTER_NONE : (lines_letter)(LETTER_X + side)};
    memcpy(letters.cells, cells, (size_t)lines_cells(&b->shape));
    lines_grid grid;
    if (!grid_validate(&b->shape, &letters, gravity, &grid, reading)) {
        return false;
    }
    b->ops->load(b, position, &grid);
    return true;
}

static bool load_placed(const board *b, void *position, const int8_t *cells, int side,
                        board_reading *reading)
{
    return load(b, position, cells, side, false, reading);
}

static bool load_dropped(const board *b, void *position, const int8_t *cells, int side,
                         board_reading *reading)
{
    return load(b, position, cells, side, true, reading);
}

static void store(const board *b, const void *position, int8_t *cells)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        cells[cell] = (int8_t)grid_get(&grid, cell);
    }
}

const game_stones lines_placed_stones = {.load = load_placed, .store = store};
const game_stones lines_dropped_stones = {.gravity = true, .load = load_dropped, .store = store};
