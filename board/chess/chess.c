#include "board/chess/chess.h"

#include <stdio.h>

#include "board/chess/array.h"
#include "board/chess/notation.h"

CPU_DECLARE(board_ops, chess_pext);
CPU_DECLARE(board_ops, chess_magic);
CPU_DECLARE(board_ops, chess_rotated);
CPU_DECLARE(board_ops, chess_rays);

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    *shape = (board_shape){.width = CHESS_SIZE, .height = CHESS_SIZE};
    return *text == '\0' || reading_fail(reading, "chess takes no size or variant");
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    (void)shape;
    snprintf(name, BOARD_NAME_TEXT, "chess");
}

static void start(const board *b, void *position)
{
    static const uint8_t first_rank[CHESS_SIZE] = {CHESS_ROOK,   CHESS_KNIGHT, CHESS_BISHOP,
                                                   CHESS_QUEEN,  CHESS_KING,   CHESS_BISHOP,
                                                   CHESS_KNIGHT, CHESS_ROOK};
    chess_setup setup = {.en_passant = CHESS_NO_SQUARE, .move_number = 1};
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        uint8_t *rank = &setup.cells[chess_rook_home(side, CHESS_QUEENSIDE)];
        for (int file = 0; file < CHESS_SIZE; file++) {
            rank[file] = chess_piece(side, first_rank[file]);
            rank[file + chess_forward(side)] = chess_piece(side, CHESS_PAWN);
        }
        setup.castling |= chess_right(side, CHESS_KINGSIDE) | chess_right(side, CHESS_QUEENSIDE);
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
    char passed[SQUARE_TEXT] = "-";
    if (setup.en_passant != CHESS_NO_SQUARE) {
        placement_square_name(&chess_style, setup.en_passant, passed);
    }
    snprintf(diagram->note, sizeof diagram->note, "castling %s, en passant %s",
             chess_write_rights(setup.castling, rights), passed);
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)b;
    (void)position;
    return chess_to(move);
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_V3_ONLY(chess_pext), CPU_EACH(chess_magic), CPU_EACH(chess_rotated),
    CPU_EACH(chess_rays),    CPU_SAME(chess_array),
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
