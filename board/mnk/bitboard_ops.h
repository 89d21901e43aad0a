/* The m,n,k bitboard behind board_ops. Define MNK_OPS as its name, and include this once. */
#include "board/mnk/bitboard.h"

static bool fits(const board_shape *shape)
{
    return mnk_fits_64(shape) == (LINES_WORD_BITS == 64);
}

static void prepare(void *tables, const board_shape *shape)
{
    mnk_prepare(tables, shape);
}

static void load(const board *b, void *position, const void *setup)
{
    const lines_grid *grid = setup;
    lines_bitboard *p = position;
    *p = (lines_bitboard){.o_first = grid->o_first};
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        if (grid_get(grid, cell) != MARK_EMPTY) {
            bitboard_set(p, cell, (board_side)(grid_get(grid, cell) - 1));
        }
    }
}

static void store(const board *b, const void *position, void *setup)
{
    const lines_bitboard *p = position;
    lines_grid *grid = setup;
    *grid = (lines_grid){.stones = p->stones, .o_first = p->o_first};
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        grid->cells[cell] = (uint8_t)bitboard_get(p, cell);
    }
}

static board_verdict judge(const board *b, const void *position)
{
    return mnk_judge(b->tables, position);
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    int count = 0;
    for (lines_word legal = mnk_legal(b->tables, position); legal != 0; legal &= legal - 1) {
        moves[count++] = bits_lowest(legal);
    }
    return count;
}

static void play(const board *b, void *position, board_move move)
{
    (void)b;
    assert(mnk_legal(b->tables, position) & word_bit(move));
    mnk_play(position, move);
    assert(bitboard_is_sound(position, ((const mnk_geometry *)b->tables)->all));
}

static uint64_t perft(const board *b, const void *position, int depth)
{
    lines_word legal = mnk_legal(b->tables, position);
    if (depth == 1) {
        return (uint64_t)bits_count(legal);
    }
    uint64_t leaves = 0;
    for (; legal != 0; legal &= legal - 1) {
        lines_bitboard child = *(const lines_bitboard *)position;
        mnk_play(&child, bits_lowest(legal));
        leaves += perft(b, &child, depth - 1);
    }
    return leaves;
}

static board_key make_key(const board *b, const void *position)
{
    return mnk_key(b->tables, position);
}

static void transform(const board *b, void *position, int symmetry)
{
    lines_bitboard *p = position;
    p->side[SIDE_FIRST] = mnk_image(b->tables, p->side[SIDE_FIRST], symmetry);
    p->side[SIDE_SECOND] = mnk_image(b->tables, p->side[SIDE_SECOND], symmetry);
}

const board_ops MNK_OPS = {
    .name = "bitboard",
    .summary = "one word for each side, judged by shifts",
    .tables_size = sizeof(mnk_geometry),
    .position_size = sizeof(lines_bitboard),
    .fits = fits,
    .prepare = prepare,
    .load = load,
    .store = store,
    .to_move = bitboard_ops_to_move,
    .judge = judge,
    .moves = list_moves,
    .play = play,
    .perft = perft,
    .key = make_key,
    .transform = transform,
};
