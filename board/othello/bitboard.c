#include "board/othello/bitboard.h"

static othello_set ray_from(int square, int column_step, int row_step)
{
    othello_set ray = 0;
    int column = square % OTHELLO_STRIDE + column_step;
    int row = square / OTHELLO_STRIDE + row_step;
    while (column >= 0 && column < OTHELLO_STRIDE && row >= 0 && row < OTHELLO_STRIDE) {
        ray |= othello_bit(othello_square(column, row));
        column += column_step;
        row += row_step;
    }
    return ray;
}

void othello_prepare(void *tables, const board_shape *shape)
{
    static const struct {
        int column, row;
    } steps[OTHELLO_LINES] = {[OTHELLO_ROW] = {1, 0},
                              [OTHELLO_COLUMN] = {0, 1},
                              [OTHELLO_DIAGONAL] = {1, 1},
                              [OTHELLO_ANTIDIAGONAL] = {-1, 1}};
    othello_tables *t = tables;
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        for (int line = 0; line < OTHELLO_LINES; line++) {
            t->rays[square].higher[line] = ray_from(square, steps[line].column, steps[line].row);
            t->rays[square].lower[line] = ray_from(square, -steps[line].column, -steps[line].row);
        }
    }
    othello_set columns = OTHELLO_COLUMN_A * (othello_set)bits_below(shape->width);
    t->inside = columns & (othello_set)bits_below(shape->height * OTHELLO_STRIDE);
    t->cells = shape->width * shape->height;
}

/* Exchanges each bit in `mask` with the one `distance` above it. */
static othello_set exchange(othello_set set, othello_set mask, int distance)
{
    othello_set differing = (set ^ set >> distance) & mask;
    return set ^ differing ^ differing << distance;
}

othello_set othello_transform(const board_shape *shape, othello_set set, int symmetry)
{
    /* The whole word is mirrored, which leaves a smaller board against the far side. */
    if (symmetry & OTHELLO_MIRROR_COLUMNS) {
        set = exchange(set, OTHELLO_COLUMN_A * 0x55, 1);
        set = exchange(set, OTHELLO_COLUMN_A * 0x33, 2);
        set = exchange(set, OTHELLO_COLUMN_A * 0x0f, 4) >> (OTHELLO_STRIDE - shape->width);
    }
    if (symmetry & OTHELLO_MIRROR_ROWS) {
        set = __builtin_bswap64(set) >> (OTHELLO_STRIDE - shape->height) * OTHELLO_STRIDE;
    }
    if (symmetry & OTHELLO_TRANSPOSE) {
        /* In each block of 2x2, then 4x4, then 8x8, the top right and bottom left change places. */
        set = exchange(set, 0x00aa00aa00aa00aa, 7);
        set = exchange(set, 0x0000cccc0000cccc, 14);
        set = exchange(set, 0x00000000f0f0f0f0, 28);
    }
    return set;
}

othello_discs othello_transform_discs(const board_shape *shape, othello_discs discs, int symmetry)
{
    return (othello_discs){othello_transform(shape, discs.mover, symmetry),
                           othello_transform(shape, discs.opponent, symmetry)};
}

void othello_transform_position(const board *b, void *position, int symmetry)
{
    othello_discs *discs = &((othello_position *)position)->discs;
    *discs = othello_transform_discs(&b->shape, *discs, symmetry);
}

/* The discs with X's as the mover's, or back again. */
static othello_discs seen_by_x(othello_discs discs, uint64_t side)
{
    return side == SIDE_FIRST ? discs : othello_pass(discs);
}

void othello_load(const board *b, void *position, const void *setup)
{
    (void)b;
    const othello_setup *s = setup;
    othello_discs discs = {0, 0};
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        discs.mover |= s->discs[square] == OTHELLO_X ? othello_bit(square) : 0;
        discs.opponent |= s->discs[square] == OTHELLO_O ? othello_bit(square) : 0;
    }
    *(othello_position *)position = (othello_position){seen_by_x(discs, s->to_move), s->to_move};
}

void othello_store(const board *b, const void *position, void *setup)
{
    const othello_position *p = position;
    othello_setup *s = setup;
    othello_discs discs = seen_by_x(p->discs, p->side);
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        s->discs[square] = discs.mover & othello_bit(square)      ? OTHELLO_X
                           : discs.opponent & othello_bit(square) ? OTHELLO_O
                                                                  : OTHELLO_EMPTY;
    }
    s->to_move = othello_to_move(b, position);
}

board_side othello_to_move(const board *b, const void *position)
{
    (void)b;
    return (board_side)((const othello_position *)position)->side;
}

/* The set with no gaps between its rows. */
static uint64_t close_rows(const board_shape *shape, othello_set set)
{
    uint64_t closed = 0;
    for (int row = 0; row < shape->height; row++) {
        closed |= (set >> row * OTHELLO_STRIDE & OTHELLO_ROW_1) << row * shape->width;
    }
    return closed;
}

board_key othello_key(const board *b, const void *position)
{
    const othello_position *p = position;
    int cells = b->shape.width * b->shape.height;
    othello_discs discs = seen_by_x(p->discs, p->side);
    uint128 upper = close_rows(&b->shape, discs.opponent) | (uint128)p->side << cells;
    return key_join(close_rows(&b->shape, discs.mover), upper, cells);
}
