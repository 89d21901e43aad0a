#include "board/othello/othello.h"

#include <stdio.h>

#include "board/othello/notation.h"

CPU_DECLARE(board_ops, othello_avx2);
CPU_DECLARE(board_ops, othello_scalar);
CPU_DECLARE(board_ops, othello_loop);
CPU_DECLARE(board_ops, othello_mailbox_ops);
CPU_DECLARE(board_ops, othello_array_ops);

static bool is_side(int length)
{
    return length == 4 || length == 6 || length == 8;
}

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    int sides[2] = {OTHELLO_STRIDE, OTHELLO_STRIDE};
    if (*text != '\0' && (reading_dimensions(&text, sides, 2) != 2 || *text != '\0')) {
        return reading_fail(reading, "the size is WxH, as in othello:6x6");
    }
    if (!is_side(sides[0]) || !is_side(sides[1])) {
        return reading_fail(reading, "each side must be 4, 6 or 8");
    }
    *shape = (board_shape){.width = sides[0], .height = sides[1]};
    return true;
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    snprintf(name, BOARD_NAME_TEXT, "othello:%dx%d", shape->width, shape->height);
}

static void start(const board *b, void *position)
{
    int left = b->shape.width / 2 - 1;
    int top = b->shape.height / 2 - 1;
    othello_setup setup = {.to_move = SIDE_FIRST};
    setup.discs[othello_square(left, top)] = OTHELLO_O;
    setup.discs[othello_square(left + 1, top)] = OTHELLO_X;
    setup.discs[othello_square(left, top + 1)] = OTHELLO_X;
    setup.discs[othello_square(left + 1, top + 1)] = OTHELLO_O;
    b->ops->load(b, position, &setup);
}

static const char *side_name(const board *b, const void *position, board_side side)
{
    (void)b;
    (void)position;
    return side == SIDE_FIRST ? "X" : "O";
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    static const char marks[] = {[OTHELLO_EMPTY] = '\0', [OTHELLO_X] = 'X', [OTHELLO_O] = 'O'};
    othello_setup setup;
    b->ops->store(b, position, &setup);
    int counts[sizeof marks] = {0};
    diagram->width = b->shape.width;
    diagram->height = b->shape.height;
    for (int row = 0, cell = 0; row < diagram->height; row++) {
        diagram->rows[row][0] = (char)('1' + row);
        for (int column = 0; column < diagram->width; column++, cell++) {
            uint8_t disc = setup.discs[othello_square(column, row)];
            diagram->columns[column][0] = (char)('a' + column);
            diagram->cells[cell].text[0] = marks[disc];
            diagram->cells[cell].light = disc == OTHELLO_O;
            counts[disc]++;
        }
    }
    snprintf(diagram->note, sizeof diagram->note, "X (Black) %d, O (White) %d, empty %d",
             counts[OTHELLO_X], counts[OTHELLO_O], counts[OTHELLO_EMPTY]);
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)position;
    return move == MOVE_PASS ? -1 : move / OTHELLO_STRIDE * b->shape.width + move % OTHELLO_STRIDE;
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_V3_ONLY(othello_avx2),     CPU_EACH(othello_scalar),    CPU_EACH(othello_loop),
    CPU_EACH(othello_mailbox_ops), CPU_EACH(othello_array_ops),
};

static const char *const examples[] = {"othello",     "othello:4x4", "othello:6x6",
                                       "othello:6x4", "othello:4x8", NULL};

const board_game othello_game = {
    .name = "othello",
    .sizes = "othello[:WxH]",
    .summary = "Othello (Reversi); 8x8 by default, each side 4, 6 or 8",
    .examples = examples,
    .representations = representations,
    .representation_count = sizeof representations / sizeof *representations,
    .pictured = ROWS_FROM_TOP,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = start,
    .read = othello_read,
    .write = othello_write,
    .read_move = othello_read_move,
    .write_move = othello_write_move,
    .side_name = side_name,
    .draw = draw,
    .move_cell = move_cell,
    .symmetries = othello_symmetries,
    .transform_move = othello_transform_move,
};
