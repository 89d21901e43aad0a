/* The names and the notation of the m,n,k games. */
#include "board/mnk/mnk.h"

#include <ctype.h>
#include <stdio.h>

#include "board/lines/notation.h"

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    int numbers[3];
    int count = reading_dimensions(&text, numbers, 3);
    bool misere = reading_accept(&text, ":misere") || reading_accept(&text, ":misère");
    if (count != 3 || *text != '\0') {
        return reading_fail(reading, "write the size as mnk:WxHxK or mnk:WxHxK:misere");
    }
    *shape = (board_shape){numbers[0], numbers[1], numbers[2], misere ? LINES_MISERE : 0};
    if (shape->width > MNK_MAX_SIDE || shape->height > MNK_MAX_SIDE) {
        return reading_fail(reading, "the board is too large: the limit is %dx%d", MNK_MAX_SIDE,
                            MNK_MAX_SIDE);
    }
    if (lines_cells(shape) == 0 || shape->k < 1 || shape->k > MNK_MAX_CELLS) {
        return reading_fail(reading, "W and H must be at least 1, and K from 1 to %d",
                            MNK_MAX_CELLS);
    }
    return true;
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    snprintf(name, BOARD_NAME_TEXT, "mnk:%dx%dx%d%s", shape->width, shape->height, shape->k,
             shape->variant == LINES_MISERE ? ":misere" : "");
}

static bool read_position(const board *b, void *position, const char *text, board_reading *reading)
{
    return lines_read(b, position, text, false, reading);
}

static void write_move(const board *b, board_move move, char text[BOARD_MOVE_TEXT])
{
    snprintf(text, BOARD_MOVE_TEXT, "%c%d", 'a' + move % b->shape.width,
             (uint8_t)(move / b->shape.width + 1));
}

/* Up to 10 cells, each digit is a move. */
static bool read_cell_number(const board *b, const char **cursor, board_move *move,
                             board_reading *reading)
{
    int cells = lines_cells(&b->shape), cell = **cursor - '0';
    if (cells > 10) {
        reading_number(cursor, &cell);
    } else {
        ++*cursor;
    }
    *move = cell;
    return cell < cells ||
           reading_fail(reading, "off the board, whose cells run from 0 to %d", cells - 1);
}

static bool read_cell_name(const board *b, const char **cursor, board_move *move,
                           board_reading *reading)
{
    const char *digits = *cursor + 1;
    int column = tolower((unsigned char)**cursor) - 'a';
    int row;
    if (!isalpha((unsigned char)**cursor) || !reading_number(&digits, &row)) {
        return reading_fail(
            reading, "a move is a column's letter and a row's number, such as a1%s",
            isdigit((unsigned char)**cursor) ? ", or with --zero-based a cell's number" : "");
    }
    *cursor = digits;
    if (column >= b->shape.width || row < 1 || row > b->shape.height) {
        char last[BOARD_MOVE_TEXT];
        write_move(b, lines_cells(&b->shape) - 1, last);
        return reading_fail(reading, "off the board, which runs from a1 to %s", last);
    }
    *move = (row - 1) * b->shape.width + column;
    return true;
}

static bool read_move(const board *b, const void *position, const char **cursor, board_move *move,
                      board_reading *reading)
{
    bool numbered = b->zero_based && isdigit((unsigned char)**cursor);
    if (!(numbered ? read_cell_number : read_cell_name)(b, cursor, move, reading)) {
        return false;
    }
    lines_grid grid;
    b->ops->store(b, position, &grid);
    return grid_get(&grid, *move) == MARK_EMPTY || reading_fail(reading, "the cell is occupied");
}

static void draw(const board *b, const void *position, board_diagram *diagram)
{
    lines_draw(b, position, diagram);
    for (int column = 0; column < b->shape.width; column++) {
        diagram->columns[column][0] = (char)('a' + column);
    }
    for (int row = 0; row < b->shape.height; row++) {
        snprintf(diagram->rows[row], sizeof diagram->rows[row], "%d", (uint8_t)(row + 1));
    }
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)b, (void)position;
    return move;
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_EACH(mnk_bitboard64_ops),
    CPU_EACH(mnk_bitboard128_ops),
    CPU_SAME(mnk_array_ops),
};

static const char *const examples[] = {
    "tictactoe",  "mnk:3x3x3:misere", "mnk:1x1x1",        "mnk:5x1x2", "mnk:2x2x3",
    "mnk:4x3x3",  "mnk:4x4x4",        "mnk:4x5x3:misere", "mnk:5x5x4", "mnk:8x8x6",
    "mnk:10x7x7", "mnk:10x10x8",      "mnk:9x9x7:misere", NULL,
};

const board_game mnk_game = {
    .name = "mnk",
    .sizes = "mnk:WxHxK[:misere]",
    .summary = "K or more in a row wins, or in misere loses; up to 10x10",
    .examples = examples,
    .representations = representations,
    .representation_count = sizeof representations / sizeof representations[0],
    .pictured = ROWS_FROM_TOP,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = lines_start,
    .read = read_position,
    .write = lines_write,
    .read_move = read_move,
    .write_move = write_move,
    .side_name = lines_side_name,
    .draw = draw,
    .move_cell = move_cell,
    .symmetries = mnk_symmetries,
    .transform_move = mnk_transform_move,
};
