/*
 * The m,n,k board as an array, one byte for each cell: the plain twin of the bitboard. A position
 * is a lines_grid, which can get, set and clear a mark and judge.
 */
#include <assert.h>

#include "board/mnk/mnk.h"

static void load(const board *b, void *position, const void *setup)
{
    (void)b;
    *(lines_grid *)position = *(const lines_grid *)setup;
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    int count = 0;
    if (grid_judge(&b->shape, position) == VERDICT_PLAYING) {
        for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
            if (grid_get(position, cell) == MARK_EMPTY) {
                moves[count++] = cell;
            }
        }
    }
    return count;
}

static void play(const board *b, void *position, board_move move)
{
    (void)b;
    assert(move >= 0 && move < lines_cells(&b->shape) && grid_get(position, move) == MARK_EMPTY);
    grid_set(position, move, grid_to_move(position));
}

static board_key make_key(const board *b, const void *position)
{
    board_key key = {{0}};
    int cells = lines_cells(&b->shape);
    for (int cell = 0; cell < cells; cell++) {
        lines_mark mark = grid_get(position, cell);
        if (mark != MARK_EMPTY) {
            key_set_bit(&key, mark == MARK_FIRST ? cell : cells + cell);
        }
    }
    return key;
}

const board_ops mnk_array_ops = {
    .name = "array",
    .summary = "one byte for each cell",
    .position_size = sizeof(lines_grid),
    .load = load,
    .store = grid_ops_store,
    .to_move = grid_ops_to_move,
    .judge = grid_ops_judge,
    .moves = list_moves,
    .play = play,
    .key = make_key,
};
