#include "board/shogi/shogi.h"

#include <stdio.h>

#include "board/shogi/array.h"
#include "board/shogi/mailbox.h"
#include "board/shogi/notation.h"

CPU_DECLARE(board_ops, shogi_pext);
CPU_DECLARE(board_ops, shogi_rotated);
CPU_DECLARE(board_ops, shogi_rays);

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    *shape = (board_shape){.width = SHOGI_SIZE, .height = SHOGI_SIZE};
    return *text == '\0' || reading_fail(reading, "shogi takes no size or variant");
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    (void)shape;
    snprintf(name, BOARD_NAME_TEXT, "shogi");
}

static void start(const board *b, void *position)
{
    const char *ranks = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL";
    shogi_setup setup = {.move_number = 1};
    board_reading unused;
    placement_read(&shogi_style, &ranks, setup.cells, &unused);
    b->ops->load(b, position, &setup);
}

static const char *side_name(const board *b, const void *position, board_side side)
{
    (void)b;
    (void)position;
    return shogi_colour(side);
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    shogi_setup setup;
    b->ops->store(b, position, &setup);
    placement_draw(&shogi_style, setup.cells, diagram);
    char black[SHOGI_HAND_TEXT];
    char white[SHOGI_HAND_TEXT];
    shogi_write_hand(&setup, SIDE_FIRST, black);
    shogi_write_hand(&setup, SIDE_SECOND, white);
    snprintf(diagram->note, sizeof diagram->note, "in hand: Black %s, White %s",
             *black != '\0' ? black : "-", *white != '\0' ? white : "-");
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)b;
    (void)position;
    return shogi_to(move);
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_V3_ONLY(shogi_pext),     CPU_EACH(shogi_rotated), CPU_EACH(shogi_rays),
    CPU_EACH(shogi_mailbox_ops), CPU_SAME(shogi_array),
};

const board_game shogi_game = {
    .name = "shogi",
    .sizes = "shogi",
    .summary = "shogi, for perft and mate proofs",
    .examples = (const char *const[]){"shogi", NULL},
    .representations = representations,
    .representation_count = sizeof representations / sizeof *representations,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = start,
    .read = shogi_read,
    .write = shogi_write,
    .read_move = shogi_read_move,
    .write_move = shogi_write_move,
    .side_name = side_name,
    .draw = draw,
    .move_cell = move_cell,
};
