/* The Connect Four bitboard behind board_ops. Define CONNECT4_OPS as its name; include it once. */
#include "board/connect4/bitboard.h"

static bool fits(const board_shape *shape)
{
    return connect4_fits_64(shape) == (LINES_WORD_BITS == 64);
}

static void prepare(void *tables, const board_shape *shape)
{
    *(connect4_geometry *)tables = connect4_geometry_of(shape->width, shape->height, shape->k);
}

static int bit_of_cell(const connect4_geometry *g, int cell)
{
    return connect4_bit(g, cell % g->width, g->height - 1 - cell / g->width);
}

static void load(const board *b, void *position, const void *setup)
{
    const lines_grid *grid = setup;
    lines_bitboard *p = position;
    *p = (lines_bitboard){.o_first = grid->o_first};
    for (int cell = 0; p->stones < grid->stones; cell++) {
        if (grid_get(grid, cell) != MARK_EMPTY) {
            bitboard_set(p, bit_of_cell(b->tables, cell), (board_side)(grid_get(grid, cell) - 1));
        }
    }
}

static void store(const board *b, const void *position, void *setup)
{
    const lines_bitboard *p = position;
    lines_grid *grid = setup;
    *grid = (lines_grid){.stones = p->stones, .o_first = p->o_first};
    for (int cell = 0; cell < lines_cells(&b->shape); cell++) {
        grid->cells[cell] = (uint8_t)bitboard_get(p, bit_of_cell(b->tables, cell));
    }
}

static board_verdict judge(const board *b, const void *position)
{
    return connect4_judge(b->tables, position);
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    lines_word legal = connect4_legal(b->tables, position);
    int count = 0;
    for (int column = 0; column < b->shape.width; column++) {
        if (legal & connect4_column(b->tables, column)) {
            moves[count++] = column;
        }
    }
    return count;
}

static void play(const board *b, void *position, board_move column)
{
    const connect4_geometry *g = b->tables;
    assert(connect4_legal(g, position) & connect4_column(g, column));
    connect4_play(g, position, column);
    assert(bitboard_is_sound(position, g->all));
    /* No stone floats: the carry runs through them all. */
    assert(((bitboard_occupied(position) + g->bottom) & bitboard_occupied(position)) == 0);
}

static uint64_t perft(const board *b, const void *position, int depth)
{
    lines_word legal = connect4_legal(b->tables, position);
    if (depth == 1) {
        return (uint64_t)bits_count(legal);
    }
    uint64_t leaves = 0;
    for (; legal != 0; legal &= legal - 1) {
        lines_bitboard child = *(const lines_bitboard *)position;
        connect4_play_cell(&child, legal & -legal);
        leaves += perft(b, &child, depth - 1);
    }
    return leaves;
}

static board_key make_key(const board *b, const void *position)
{
    const lines_bitboard *p = position;
    return key_join(connect4_key(b->tables, p->side[SIDE_FIRST], bitboard_occupied(p)), 0, 128);
}

static void transform(const board *b, void *position, int symmetry)
{
    lines_bitboard *p = position;
    if (symmetry != 0) {
        p->side[SIDE_FIRST] = connect4_mirror(b->tables, p->side[SIDE_FIRST]);
        p->side[SIDE_SECOND] = connect4_mirror(b->tables, p->side[SIDE_SECOND]);
    }
}

const board_ops CONNECT4_OPS = {
    .name = "bitboard",
    .summary = "one word for each side, column by column with a spare row",
    .tables_size = sizeof(connect4_geometry),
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
