/* A position's bitboards, and each step of finding a line in them, written out to be looked at. */
#include <stdlib.h>

#include "board/bits/bits.h"
#include "solver/bitsolve_explain.h"
#include "solver/platform/error.h"
#include "solver/search/game.h"

enum { MOST_BITS = 128, DIRECTIONS = 4, SIDES = 2 };

typedef struct {
    bitsolve_bitboards shown; /* first, so that a pointer to it is one to the whole */
    int cell_bits[MOST_BITS];
    bitsolve_bits masks[DIRECTIONS * MOST_BITS];
    int shift_count;
    bitsolve_shift shifts[SIDES][DIRECTIONS];
    bitsolve_bits runs[SIDES][DIRECTIONS][MOST_BITS];
} whole_bitboards;

typedef struct {
    const char *name;
    int right, down;
} direction;

static bitsolve_bits split(uint128 bits)
{
    return (bitsolve_bits){(uint64_t)bits, (uint64_t)(bits >> 64)};
}

static uint128 join(bitsolve_bits bits)
{
    return (uint128)bits.high << 64 | bits.low;
}

/* Where stones fall, the bits run up each column, with a spare one on top. Elsewhere, by rows. */
static int bit_at(const bitsolve_game *game, int column, int row)
{
    const game_stones *stones = game->adapter->stones;
    int height = game->info.height;
    return stones->gravity
               ? column * (height + 1) + height - 1 - row
               : row * (stones->stride > 0 ? stones->stride : game->info.width) + column;
}

static void place_stones(whole_bitboards *whole, const bitsolve_position *position)
{
    const bitsolve_game *game = position->game;
    int8_t cells[MOST_BITS];
    int count = (int)bitsolve_position_cells(position, cells, MOST_BITS);
    uint128 sets[1 + SIDES] = {0};
    for (int cell = 0; cell < count; cell++) {
        int bit = bit_at(game, cell % game->info.width, cell / game->info.width);
        int width = bit + 1 + game->adapter->stones->gravity;
        whole->cell_bits[cell] = bit;
        whole->shown.width = width > whole->shown.width ? width : whole->shown.width;
        sets[cells[cell]] |= (uint128)1 << bit;
    }
    whole->shown.sides[SIDE_FIRST] = split(sets[1]);
    whole->shown.sides[SIDE_SECOND] = split(sets[2]);
}

/* Adds the mask of each line in this direction, and gives the bits on which they begin. */
static uint128 add_masks(whole_bitboards *whole, const bitsolve_game *game, direction way, int step)
{
    const board_shape *shape = &game->board.shape;
    uint128 starts = 0;
    for (int cell = 0; cell < shape->width * shape->height; cell++) {
        int last_column = cell % shape->width + way.right * (shape->k - 1);
        int last_row = cell / shape->width + way.down * (shape->k - 1);
        if (last_column < 0 || last_column >= shape->width || last_row < 0 ||
            last_row >= shape->height) {
            continue;
        }
        uint128 mask = 0;
        for (int i = 0; i < shape->k; i++) {
            mask |= (uint128)1 << (whole->cell_bits[cell] + i * step);
        }
        whole->masks[whole->shown.mask_count++] = split(mask);
        starts |= (uint128)1 << whole->cell_bits[cell];
    }
    return starts;
}

static void add_direction(whole_bitboards *whole, const bitsolve_game *game, direction way)
{
    int step = bit_at(game, way.right, way.down) - bit_at(game, 0, 0);
    uint128 starts = add_masks(whole, game, way, step);
    for (int side = 0; starts != 0 && side < SIDES; side++) {
        bitsolve_bits *runs = whole->runs[side][whole->shift_count];
        uint128 stones = join(whole->shown.sides[side]), run = stones;
        for (int i = 0; i < whole->shown.line_length; i++) {
            run &= stones >> i * step;
            runs[i] = split(run);
        }
        whole->shifts[side][whole->shift_count] =
            (bitsolve_shift){way.name, step, runs, split(starts), split(run & starts)};
    }
    whole->shift_count += starts != 0;
}

bitsolve_status bitsolve_bitboards_new(const bitsolve_position *position,
                                       const bitsolve_bitboards **bitboards, bitsolve_error *error)
{
    /* Each points the way in which the bits rise. */
    static const direction ways[][DIRECTIONS] = {
        {{"across", 1, 0}, {"down", 0, 1}, {"diagonal", 1, 1}, {"antidiagonal", -1, 1}},
        {{"across", 1, 0}, {"up", 0, -1}, {"diagonal", 1, 1}, {"antidiagonal", 1, -1}}};
    const bitsolve_game *game = position->game;
    *bitboards = NULL;
    if (game->adapter->stones == NULL || game->adapter->fast == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "bitboards are shown for m,n,k, Connect Four and Othello, not for %s",
                         game->name);
    }
    whole_bitboards *whole = calloc(1, sizeof *whole);
    if (whole == NULL) {
        return error_no_memory(error);
    }
    int length = game->board.shape.k;
    whole->shown = (bitsolve_bitboards){
        .cell_bits = whole->cell_bits, .line_length = length, .masks = whole->masks};
    place_stones(whole, position);
    /* A single stone is the same line in every direction. */
    for (int i = 0; i < (length > 1 ? DIRECTIONS : length); i++) {
        add_direction(whole, game, ways[game->adapter->stones->gravity][i]);
    }
    *bitboards = &whole->shown;
    return BITSOLVE_OK;
}

void bitsolve_bitboards_free(const bitsolve_bitboards *bitboards)
{
    free((void *)bitboards);
}

bool bitsolve_bitboards_holds(const bitsolve_bitboards *bitboards, int side, size_t index)
{
    return side >= 0 && side < SIDES && index < bitboards->mask_count &&
           (join(bitboards->masks[index]) & ~join(bitboards->sides[side])) == 0;
}

const bitsolve_shift *bitsolve_bitboards_shift(const bitsolve_bitboards *bitboards, int side,
                                               int index)
{
    const whole_bitboards *whole = (const whole_bitboards *)bitboards;
    return side >= 0 && side < SIDES && index >= 0 && index < whole->shift_count
               ? &whole->shifts[side][index]
               : NULL;
}
