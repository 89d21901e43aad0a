#include "board/chess/chess.h"

#include <stdio.h>

#include "board/chess/array.h"
#include "board/chess/mailbox.h"
#include "board/chess/material.h"
#include "board/chess/notation.h"

CPU_DECLARE(board_ops, chess_pext);
CPU_DECLARE(board_ops, chess_magic);
CPU_DECLARE(board_ops, chess_rotated);
CPU_DECLARE(board_ops, chess_rays);

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    *shape = (board_shape){.width = CHESS_SIZE, .height = CHESS_SIZE};
    chess_material material = 0;
    if (*text != '\0' && !material_read(text, &material, reading)) {
        return false;
    }
    shape->variant = *text != '\0' ? (int)(MATERIAL_NAMED | material) : 0;
    return true;
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    if (material_is_named(shape)) {
        material_write_game(material_of_shape(shape), name);
    } else {
        snprintf(name, BOARD_NAME_TEXT, "chess");
    }
}

static void start(const board *b, void *position)
{
    const char *ranks = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    chess_setup setup = {
        .castling = CHESS_ALL_RIGHTS, .en_passant = CHESS_NO_SQUARE, .move_number = 1};
    board_reading unused;
    placement_read(&chess_style, &ranks, setup.cells, &unused);
    if (material_is_named(&b->shape)) {
        material_set_up(material_of_shape(&b->shape), &setup);
    }
    b->ops->load(b, position, &setup);
}

static const char *side_name(const board *b, const void *position, board_side side)
{
    (void)b;
    (void)position;
    return chess_colour(side);
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    chess_setup setup;
    b->ops->store(b, position, &setup);
    placement_draw(&chess_style, setup.cells, diagram);
    char rights[CHESS_RIGHTS_TEXT];
    char passed[SQUARE_TEXT];
    snprintf(diagram->note, sizeof diagram->note, "castling %s, en passant %s",
             chess_write_rights(setup.castling, rights),
             chess_write_en_passant(setup.en_passant, passed));
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)b;
    (void)position;
    return chess_to(move);
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_V3_ONLY(chess_pext), CPU_EACH(chess_magic),       CPU_EACH(chess_rotated),
    CPU_EACH(chess_rays),    CPU_EACH(chess_mailbox_ops), CPU_SAME(chess_array),
};

const board_game chess_game = {
    .name = "chess",
    .sizes = "chess",
    .summary = "chess, for perft and mate proofs",
    .examples = (const char *const[]){"chess", NULL},
    .representations = representations,
    .representation_count = sizeof representations / sizeof *representations,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = start,
    .read = chess_read,
    .write = chess_write,
    .read_move = chess_read_move,
    .write_move = chess_write_move,
    .side_name = side_name,
    .draw = draw,
    .move_cell = move_cell,
};
