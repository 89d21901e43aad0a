#define LINES_WORD_BITS 64
#include "solver/games/lines/index.h"

#include "board/lines/word.h"
#include "solver/games/lines/tables.h"

enum { NUMBERING_STACKS = 2 };

static int count_layers(const board_shape *shape)
{
    return lines_cells(shape) + 1;
}

static int find_layer(const board *b, const void *position)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    return grid.stones;
}

static int list_first(int count, board_move *moves)
{
    for (int move = 0; move < count; move++) {
        moves[move] = move;
    }
    return count;
}

static int list_cells(const board_shape *shape, board_move *moves)
{
    return list_first(lines_cells(shape), moves);
}

static int list_columns(const board_shape *shape, board_move *moves)
{
    return list_first(shape->width, moves);
}

/* Where the board keeps the image of a grid's cell. */
static int bit_of_cell(const board *b, int cell, int symmetry)
{
    lines_grid grid = {0};
    lines_bitboard position;
    grid_set(&grid, cell, SIDE_FIRST);
    b->ops->load(b, &position, &grid);
    b->ops->transform(b, &position, symmetry);
    return bits_lowest(position.side[SIDE_FIRST]);
}

static void add_lines(stacks_index *index, const board_shape *shape, const int *bits, int right,
                      int down)
{
    for (int cell = 0; cell < index->cells; cell++) {
        int last_column = cell % shape->width + right * (shape->k - 1);
        int last_row = cell / shape->width + down * (shape->k - 1);
        if (last_column >= 0 && last_column < shape->width && last_row < shape->height) {
            for (int along = 0; along < shape->k; along++) {
                index->lines[index->line_count] |=
                    word_bit(bits[cell + along * (down * shape->width + right)]);
            }
            index->line_count++;
        }
    }
}

static void count_patterns(stacks_index *index)
{
    for (int stacks = 0; stacks <= index->stacks; stacks++) {
        for (int stones = 0; stones <= index->cells; stones++) {
            uint64_t patterns = stones == 0;
            if (stacks > 0) {
                const uint64_t *before = index->fewer[stacks - 1];
                patterns = before[stones + 1] -
                           before[stones > index->height ? stones - index->height : 0];
            }
            index->fewer[stacks][stones + 1] = index->fewer[stacks][stones] + patterns;
        }
    }
}

static void add_to_shuffle(stacks_shuffle *shuffle, int from, int to)
{
    for (int value = 0; value < 256; value++) {
        shuffle->bytes[from / 8][value] |= (uint64_t)(value >> from % 8 & 1) << to;
    }
}

/* Orders the cells by the lines through them, then from the bottom up, then by stack. */
static void sort_cells(stacks_index *index, const int *bits)
{
    int keys[STACKS_MAX_CELLS] = {0};
    for (int cell = 0; cell < index->cells; cell++) {
        int lines = 0;
        for (int i = 0; i < index->line_count; i++) {
            lines += (int)(index->lines[i] >> bits[cell] & 1);
        }
        keys[cell] =
            (lines * STACKS_MAX_CELLS + bits[cell] % index->stride) * STACKS_MAX_CELLS + bits[cell];
    }
    for (int cell = 0; cell < index->cells; cell++) {
        int before = 0;
        for (int other = 0; other < index->cells; other++) {
            before += keys[other] < keys[cell];
        }
        add_to_shuffle(&index->sort, bits[cell], before);
        add_to_shuffle(&index->unsort, before, bits[cell]);
    }
}

static bool prepare(stacks_index *index, const board *b, int height, int stride)
{
    const board_shape *shape = &b->shape;
    index->cells = lines_cells(shape);
    index->stacks = index->cells / height;
    index->height = height;
    index->stride = stride;
    index->misere = shape->variant == LINES_MISERE;
    index->symmetries = b->game->symmetries(shape);
    if (index->stacks * stride > STACKS_MAX_CELLS) {
        return false;
    }
    int bits[STACKS_MAX_CELLS] = {0};
    for (int cell = 0; cell < index->cells; cell++) {
        bits[cell] = bit_of_cell(b, cell, 0);
        index->all |= word_bit(bits[cell]);
        index->bottom |= word_bit(bits[cell] / stride * stride);
        for (int symmetry = 0; symmetry < index->symmetries; symmetry++) {
            index->images[symmetry][bits[cell]] = (uint8_t)bit_of_cell(b, cell, symmetry);
        }
    }
    add_lines(index, shape, bits, 1, 0);
    add_lines(index, shape, bits, 0, 1);
    add_lines(index, shape, bits, 1, 1);
    add_lines(index, shape, bits, -1, 1);
    sort_cells(index, bits);
    count_patterns(index);
    colex_prepare(&index->colex);
    return true;
}

static bool prepare_cells(void *index, const board *b)
{
    return prepare(index, b, 1, 1);
}

static bool prepare_columns(void *index, const board *b)
{
    return prepare(index, b, b->shape.height, b->shape.height + 1);
}

static uint64_t count_entries(const void *tables, int layer)
{
    const stacks_index *index = tables;
    uint128 entries =
        (uint128)stacks_patterns(index, index->stacks, layer) * stacks_colourings(index, layer);
    return entries < UINT64_MAX ? (uint64_t)entries : UINT64_MAX;
}

const index_game mnk_index = {
    .layer_count = count_layers,
    .layer = find_layer,
    .all_moves = list_cells,
    .numbering = NUMBERING_STACKS,
    .size = sizeof(stacks_index),
    .prepare = prepare_cells,
    .entries = count_entries,
    .kernels = CPU_EACH(stacks_index_kernel),
    .twin = &mnk_index_twin,
};

const retrograde_game mnk_retrograde = {
    .solved_bits = 2,
    .stored_bits = 1.25,
    .kernels = CPU_EACH(stacks_kernel),
};

const index_game connect4_index = {
    .layer_count = count_layers,
    .layer = find_layer,
    .all_moves = list_columns,
    .numbering = NUMBERING_STACKS,
    .size = sizeof(stacks_index),
    .prepare = prepare_columns,
    .entries = count_entries,
    .kernels = CPU_EACH(stacks_index_kernel),
    .twin = &connect4_index_twin,
};

const retrograde_game connect4_retrograde = {
    .solved_bits = 1.25,
    .stored_bits = 0.5,
    .kernels = CPU_EACH(stacks_kernel),
};
