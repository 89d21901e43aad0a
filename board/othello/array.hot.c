/* The Othello array: each rule walks the eight lines from a cell. array.h has the layout. */
#include <assert.h>

#include "board/othello/array.h"

typedef struct {
    int row, column;
} place;

static const place directions[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                   {0, 1},   {1, -1}, {1, 0},  {1, 1}};
enum { DIRECTIONS = sizeof directions / sizeof *directions };

static place place_of(int square)
{
    return (place){square / OTHELLO_STRIDE + 1, square % OTHELLO_STRIDE + 1};
}

static uint8_t other(uint8_t disc)
{
    return disc == OTHELLO_X ? OTHELLO_O : OTHELLO_X;
}

/* How many discs `disc` would enclose in one direction, if played at `from`. */
static int enclosed(const othello_array *array, uint8_t disc, place from, place step)
{
    int count = 0;
    place at = {from.row + step.row, from.column + step.column};
    while (array->cells[at.row][at.column] == other(disc)) {
        at = (place){at.row + step.row, at.column + step.column};
        count++;
    }
    return array->cells[at.row][at.column] == disc ? count : 0;
}

static bool is_legal(const othello_array *array, uint8_t disc, place at)
{
    if (array->cells[at.row][at.column] != OTHELLO_EMPTY) {
        return false;
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        if (enclosed(array, disc, at, directions[i]) > 0) {
            return true;
        }
    }
    return false;
}

static int list_squares(const board *b, const othello_array *array, uint8_t disc, board_move *moves)
{
    int count = 0;
    for (int row = 0; row < b->shape.height; row++) {
        for (int column = 0; column < b->shape.width; column++) {
            if (is_legal(array, disc, (place){row + 1, column + 1})) {
                moves[count++] = othello_square(column, row);
            }
        }
    }
    return count;
}

static int list_moves(const board *b, const void *position, board_move *moves)
{
    const othello_array *array = position;
    board_move replies[OTHELLO_SQUARES];
    int count = list_squares(b, array, array->mover, moves);
    if (count == 0 && list_squares(b, array, other(array->mover), replies) > 0) {
        moves[count++] = MOVE_PASS;
    }
    return count;
}

static board_verdict judge(const board *b, const void *position)
{
    const othello_array *array = position;
    board_move moves[OTHELLO_SQUARES];
    if (list_moves(b, position, moves) > 0) {
        return VERDICT_PLAYING;
    }
    int lead =
        othello_array_count(array, array->mover) - othello_array_count(array, other(array->mover));
    return lead > 0 ? VERDICT_WON : lead < 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

static void play(const board *b, void *position, board_move move)
{
    (void)b;
    othello_array *array = position;
    if (move != MOVE_PASS) {
        place at = place_of(move);
        assert(is_legal(array, array->mover, at));
        for (int i = 0; i < DIRECTIONS; i++) {
            place step = directions[i];
            for (int n = enclosed(array, array->mover, at, step); n > 0; n--) {
                array->cells[at.row + n * step.row][at.column + n * step.column] = array->mover;
            }
        }
        array->cells[at.row][at.column] = array->mover;
    }
    array->mover = other(array->mover);
}

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const othello_array *)position)->mover == OTHELLO_X ? SIDE_FIRST : SIDE_SECOND;
}

static void load(const board *b, void *position, const void *setup)
{
    (void)b;
    const othello_setup *s = setup;
    othello_array *array = position;
    *array = (othello_array){.mover = s->to_move == SIDE_FIRST ? OTHELLO_X : OTHELLO_O};
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        place at = place_of(square);
        array->cells[at.row][at.column] = s->discs[square];
    }
}

static void store(const board *b, const void *position, void *setup)
{
    const othello_array *array = position;
    othello_setup *s = setup;
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        place at = place_of(square);
        s->discs[square] = array->cells[at.row][at.column];
    }
    s->to_move = to_move(b, position);
}

static board_key key(const board *b, const void *position)
{
    const othello_array *array = position;
    int width = b->shape.width;
    int cells = width * b->shape.height;
    board_key bits = {{0}};
    for (int cell = 0; cell < cells; cell++) {
        uint8_t disc = array->cells[cell / width + 1][cell % width + 1];
        if (disc != OTHELLO_EMPTY) {
            key_set_bit(&bits, disc == OTHELLO_X ? cell : cells + cell);
        }
    }
    if (array->mover == OTHELLO_O) {
        key_set_bit(&bits, 2 * cells);
    }
    return bits;
}

static void transform(const board *b, void *position, int symmetry)
{
    othello_array *array = position;
    const othello_array before = *array;
    for (int row = 0; row < b->shape.height; row++) {
        for (int column = 0; column < b->shape.width; column++) {
            int image = othello_transform_move(&b->shape, othello_square(column, row), symmetry);
            place to = place_of(image);
            array->cells[to.row][to.column] = before.cells[row + 1][column + 1];
        }
    }
}

const board_ops CPU_NAME(othello_array_ops) = {
    .name = "array",
    .summary = "a byte for each cell, inside a border",
    .position_size = sizeof(othello_array),
    .load = load,
    .store = store,
    .to_move = to_move,
    .judge = judge,
    .moves = list_moves,
    .play = play,
    .key = key,
    .transform = transform,
};
