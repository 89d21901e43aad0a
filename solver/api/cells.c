/* A position as cells: numbers in and out, and diagrams. */
#include <stdlib.h>

#include "solver/api/position.h"
#include "solver/platform/error.h"

bool position_load_cells(const bitsolve_game *game, void *state, const int8_t *cells, int side,
                         board_reading *reading)
{
    if (side < -1 || side > SIDE_SECOND) {
        return reading_fail(reading, "the side to move is 0, 1 or -1, not %d", side);
    }
    int8_t plain[BOARD_MAX_CELLS];
    for (int cell = 0; cell < game->info.width * game->info.height; cell++) {
        if (cells[cell] < -1 || cells[cell] > 2) {
            return reading_fail(reading, "the cell at index %d is %d, not 0, 1, 2 or -1", cell,
                                cells[cell]);
        }
        plain[cell] = (int8_t)(cells[cell] < 0 ? 2 : cells[cell]);
    }
    return game->adapter->stones->load(&game->board, state, plain, side, reading);
}

bitsolve_status bitsolve_position_from_cells(const bitsolve_game *game, const int8_t *cells,
                                             size_t count, int side, bitsolve_position **position,
                                             bitsolve_error *error)
{
    int width = game->info.width, height = game->info.height;
    *position = NULL;
    if (game->adapter->stones == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s is not played with stones", game->name);
    }
    if (count != (size_t)width * (size_t)height) {
        return error_set(error, BITSOLVE_BAD_POSITION,
                         "the board has %zu cell%s, but %dx%d needs %d", count,
                         count == 1 ? "" : "s", width, height, width * height);
    }
    bitsolve_position *made = position_new(game, NULL);
    if (made == NULL) {
        return error_no_memory(error);
    }
    board_reading reading = {0};
    if (!position_load_cells(game, made->state, cells, side, &reading)) {
        bitsolve_position_free(made);
        return error_set(error, BITSOLVE_BAD_POSITION, "%s", reading.error);
    }
    *position = made;
    return BITSOLVE_OK;
}

size_t bitsolve_position_cells(const bitsolve_position *position, int8_t *cells, size_t room)
{
    const bitsolve_game *game = position->game;
    if (game->adapter->stones == NULL) {
        return 0;
    }
    int8_t all[BOARD_MAX_CELLS];
    game->adapter->stones->store(&game->board, position->state, all);
    return list_give(cells, room, all, (size_t)game->info.width * (size_t)game->info.height, 1);
}

/* The public diagram, and all that it points to. */
typedef struct {
    bitsolve_diagram shown;
    board_diagram drawn;
    const char *cells[BOARD_MAX_CELLS], *columns[BOARD_MAX_SIDE], *rows[BOARD_MAX_SIDE];
    bool light[BOARD_MAX_CELLS];
} diagram_block;

bitsolve_status bitsolve_diagram_new(const bitsolve_position *position,
                                     const bitsolve_diagram **diagram, bitsolve_error *error)
{
    const board *b = &position->game->board;
    diagram_block *block = calloc(1, sizeof *block);
    *diagram = NULL;
    if (block == NULL) {
        return error_no_memory(error);
    }
    board_diagram *drawn = &block->drawn;
    b->game->draw(b, position->state, drawn);
    for (int cell = 0; cell < drawn->width * drawn->height; cell++) {
        block->cells[cell] = drawn->cells[cell].text;
        block->light[cell] = drawn->cells[cell].light;
    }
    for (int i = 0; i < BOARD_MAX_SIDE; i++) {
        block->columns[i] = drawn->columns[i];
        block->rows[i] = drawn->rows[i];
    }
    block->shown = (bitsolve_diagram){drawn->width,   drawn->height, block->cells, block->light,
                                      block->columns, block->rows,   drawn->note};
    *diagram = &block->shown;
    return BITSOLVE_OK;
}

void bitsolve_diagram_free(const bitsolve_diagram *diagram)
{
    free((void *)diagram);
}
