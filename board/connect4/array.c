/*
 * The Connect Four board as an array, one byte for each cell: the plain twin of the bitboard. A
 * position begins with a lines_grid, which can get, set and clear a mark and judge.
 */
#include <assert.h>

#include "board/connect4/connect4.h"

typedef struct {
    lines_grid grid;
    uint8_t heights[CONNECT4_MAX_WIDTH]; /* the stones in each column */
} array_position;

/* The cell of a column that has `level` cells below it. */
static int cell_at(const board_shape *shape, int column, int level)
{
    return (shape->height - 1 - level) * shape->width + column;
}

static void load(const board *b, void *position, const void *setup)
{
    array_position *p = position;
    *p = (array_position){.grid = *(const lines_grid *)setup};
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        if (grid_get(&p->grid, cell) != MARK_EMPTY) {
            p->heights[cell % b->shape.width]++;
        }
    }
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    const array_position *p = position;
    int count = 0;
    if (grid_judge(&b->shape, &p->grid) == VERDICT_PLAYING) {
        for (int column = 0; column < b->shape.width; column++) {
            if (p->heights[column] < b->shape.height) {
                moves[count++] = column;
            }
        }
    }
    return count;
}

static void play(const board *b, void *position, board_move column)
{
    array_position *p = position;
    assert(column >= 0 && column < b->shape.width && p->heights[column] < b->shape.height);
    grid_set(&p->grid, cell_at(&b->shape, column, p->heights[column]++), grid_to_move(&p->grid));
}

/* For each column, from the bottom: a 1 for each stone of the first side, then a 1 on top. */
static board_key make_key(const board *b, const void *position)
{
    const array_position *p = position;
    board_key key = {{0}};
    for (int column = 0; column < b->shape.width; column++) {
        int base = column * (b->shape.height + 1);
        for (int level = 0; level < p->heights[column]; level++) {
            if (grid_get(&p->grid, cell_at(&b->shape, column, level)) == MARK_FIRST) {
                key_set_bit(&key, base + level);
            }
        }
        key_set_bit(&key, base + p->heights[column]);
    }
    return key;
}

const board_ops connect4_array_ops = {
    .name = "array",
    .summary = "one byte for each cell, and each column's height",
    .position_size = sizeof(array_position),
    .load = load,
    .store = grid_ops_store,
    .to_move = grid_ops_to_move,
    .judge = grid_ops_judge,
    .moves = list_moves,
    .play = play,
    .key = make_key,
};
