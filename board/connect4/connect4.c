/* The names and the notation of Connect Four. */
#include "board/connect4/connect4.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "board/lines/notation.h"

enum { USUAL_WIDTH = 7, USUAL_HEIGHT = 6, USUAL_K = 4 };

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    int numbers[3] = {USUAL_WIDTH, USUAL_HEIGHT, USUAL_K};
    if (reading_dimensions(&text, numbers, 3) == 1 || *text != '\0') {
        return reading_fail(reading, "write the size as connect4:WxH or connect4:WxHxK");
    }
    *shape = (board_shape){numbers[0], numbers[1], numbers[2], 0};
    if (shape->width < 1 || shape->height < 1 || shape->k < 1 || shape->k > CONNECT4_MAX_BITS) {
        return reading_fail(reading, "W and H must be at least 1, and K from 1 to %d",
                            CONNECT4_MAX_BITS);
    }
    if (shape->width > CONNECT4_MAX_BITS / (shape->height + 1)) {
        return reading_fail(reading, "the board is too large: W * (H + 1) must be at most %d",
                            CONNECT4_MAX_BITS);
    }
    return true;
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    int length = snprintf(name, BOARD_NAME_TEXT, "connect4:%dx%d", shape->width, shape->height);
    if (shape->k != USUAL_K) {
        snprintf(name + length, BOARD_NAME_TEXT - length, "x%d", shape->k);
    }
}

static bool read_position(const board *b, void *position, const char *text, board_reading *reading)
{
    static const char *const starts[] = {"https://", "http://", "www.", "connect4.gamesolver.org"};
    const char *rest = text;
    bool is_link = false;
    for (size_t i = 0; isalpha((unsigned char)*text) && i < sizeof starts / sizeof *starts; i++) {
        is_link = reading_accept(&rest, starts[i]);
    }
    if (!is_link) {
        return lines_read(b, position, text, true, reading);
    }
    /* A link to Pascal Pons's solver, which counts its columns from 1. */
    board counted_from_1 = *b;
    counted_from_1.zero_based = false;
    const char *moves = strstr(rest, "?pos=");
    return moves != NULL
               ? lines_read(&counted_from_1, position, moves + strlen("?pos="), true, reading)
               : reading_fail(reading, "the link holds no position, such as ?pos=4453");
}

/* The lowest empty cell of a column; negative when it is full. */
static int landing_cell(const board *b, const void *position, board_move column)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    int cell = lines_cells(&b->shape) - b->shape.width + column;
    while (cell >= 0 && grid_get(&grid, cell) != MARK_EMPTY) {
        cell -= b->shape.width;
    }
    return cell;
}

static bool read_move(const board *b, const void *position, const char **cursor, board_move *move,
                      board_reading *reading)
{
    int first = !b->zero_based, last = b->shape.width - 1 + first;
    int column = **cursor - '0';
    if (!isdigit((unsigned char)**cursor)) {
        return reading_fail(reading, "a move is a column's number, from %d to %d", first, last);
    }
    if (last > 9) {
        reading_number(cursor, &column);
    } else {
        ++*cursor;
    }
    if (column < first || column > last) {
        return reading_fail(reading, "no such column: they run from %d to %d%s", first, last,
                            column == 0 ? ", or from 0 with --zero-based"
                            : last > 9  ? ", with commas between moves"
                                        : "");
    }
    *move = column - first;
    board_move legal[CONNECT4_MAX_WIDTH];
    for (int i = b->ops->moves(b, position, legal) - 1; i >= 0; i--) {
        if (legal[i] == *move) {
            return true;
        }
    }
    return reading_fail(reading, "column %d is full", column);
}

static void write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    snprintf(text, BOARD_MOVE_TEXT, "%d", (uint8_t)(move + !b->zero_based));
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    lines_draw(b, position, diagram);
    for (int column = 0; column < b->shape.width; column++) {
        snprintf(diagram->columns[column], sizeof diagram->columns[column], "%d",
                 (uint8_t)(column + !b->zero_based));
    }
}

static int symmetries(const board_shape *shape)
{
    (void)shape;
    return 2;
}

static board_move transform_move(const board_shape *shape, board_move column, int symmetry)
{
    return symmetry == 0 ? column : shape->width - 1 - column;
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_EACH(connect4_bitboard64_ops),
    CPU_EACH(connect4_bitboard128_ops),
    CPU_SAME(connect4_array_ops),
};

static const char *const examples[] = {
    "connect4",       "connect4:1x1x1",   "connect4:4x4",    "connect4:5x5",    "connect4:4x5x3",
    "connect4:6x6x5", "connect4:8x7",     "connect4:7x8x6",  "connect4:9x7",    "connect4:12x3x5",
    "connect4:64x1",  "connect4:1x127x2", "connect4:16x7x7", "connect4:2x63x3", NULL,
};

const board_game connect4_game = {
    .name = "connect4",
    .sizes = "connect4[:WxH[xK]]",
    .summary = "K in a row with gravity; 7x6 and K = 4 by default; W * (H + 1) up to 128",
    .examples = examples,
    .representations = representations,
    .representation_count = sizeof representations / sizeof representations[0],
    .pictured = ROWS_UNNAMED,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = lines_start,
    .read = read_position,
    .write = lines_write,
    .read_move = read_move,
    .write_move = write_move,
    .side_name = lines_side_name,
    .draw = draw,
    .move_cell = landing_cell,
    .symmetries = symmetries,
    .transform_move = transform_move,
};
