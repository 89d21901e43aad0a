#include "solver/games/othello/index.h"

#include "solver/games/othello/tables.h"

enum { NUMBERING_DISCS = 3 };

static int count_layers(const board_shape *shape)
{
    return shape->width * shape->height - DISCS_AT_START + 1;
}

static int find_layer(const board *b, const void *position)
{
    (void)b;
    othello_discs discs = ((const othello_position *)position)->discs;
    return bits_count(discs.mover | discs.opponent) - DISCS_AT_START;
}

static othello_set find_centre(const board_shape *shape)
{
    othello_set pair = 3 * othello_bit(othello_square(shape->width / 2 - 1, shape->height / 2));
    return pair | pair >> OTHELLO_STRIDE;
}

static int list_moves(const board_shape *shape, board_move *moves)
{
    int count = 0;
    for (int cell = 0; cell < shape->width * shape->height; cell++) {
        int square = othello_square(cell % shape->width, cell / shape->width);
        if ((othello_bit(square) & find_centre(shape)) == 0) {
            moves[count++] = square;
        }
    }
    moves[count++] = MOVE_PASS;
    return count;
}

static bool prepare(void *tables, const board *b)
{
    discs_index *index = tables;
    index->board = b->tables;
    index->centre = find_centre(&b->shape);
    index->outer = index->board->inside & ~index->centre;
    colex_prepare(&index->colex);
    return true;
}

static uint64_t count_entries(const void *tables, int layer)
{
    const discs_index *index = tables;
    uint128 entries = (uint128)index->colex.choose[bits_count(index->outer)][layer]
                      << (layer + DISCS_AT_START);
    return entries < UINT64_MAX ? (uint64_t)entries : UINT64_MAX;
}

const index_game othello_index = {
    .layer_count = count_layers,
    .layer = find_layer,
    .all_moves = list_moves,
    .numbering = NUMBERING_DISCS,
    .size = sizeof(discs_index),
    .prepare = prepare,
    .entries = count_entries,
    .kernels = CPU_EACH(discs_index_kernel),
    .twin = &othello_index_twin,
};

const retrograde_game othello_retrograde = {
    .solved_bits = 4,
    .stored_bits = 4,
    .kernels = CPU_EACH(discs_kernel),
};
