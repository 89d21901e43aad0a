#include "board/go/go.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "board/go/notation.h"

static bool read_shape(const char *text, board_shape *shape, board_reading *reading)
{
    int sides[2] = {GO_MAX_SIDE, GO_MAX_SIDE};
    int count = reading_dimensions(&text, sides, 2);
    *shape = (board_shape){.width = sides[0], .height = sides[count == 2]};
    if (reading_accept(&text, count > 0 ? ":simple-ko" : "simple-ko")) {
        shape->variant = GO_SIMPLE_KO;
    }
    if (*text != '\0') {
        return reading_fail(reading, "expected %s, such as go:9x9", go_game.sizes);
    }
    if (shape->width < 1 || shape->width > GO_MAX_SIDE || shape->height < 1 ||
        shape->height > GO_MAX_SIDE) {
        return reading_fail(reading, "each side must be from 1 to %d", GO_MAX_SIDE);
    }
    return true;
}

static void write_name(const board_shape *shape, char name[BOARD_NAME_TEXT])
{
    snprintf(name, BOARD_NAME_TEXT, "go:%dx%d%s", shape->width, shape->height,
             shape->variant == GO_SIMPLE_KO ? ":simple-ko" : "");
}

static void start(const board *b, void *position)
{
    b->ops->load(b, position, &(go_setup){0});
}

static bool read_position(const board *b, void *position, const char *text, board_reading *reading)
{
    if (*text == '(' || go_is_sgf(text)) {
        return go_sgf_read(b, position, text, reading);
    }
    if (strcmp(text, "start") == 0) {
        return true;
    }
    bool is_board = strchr("XxOo.-", *text) != NULL && !isdigit((unsigned char)text[1]);
    return is_board ? go_read_board(b, position, text, reading)
                    : board_read_moves(b, position, text, reading);
}

static const char *side_name(const board *b, const void *position, board_side side)
{
    (void)b, (void)position;
    return side == SIDE_FIRST ? "Black" : "White";
}

static int move_cell(const board *b, const void *position, board_move move)
{
    (void)b, (void)position;
    return move == MOVE_PASS ? -1 : move;
}

static const board_ops *const representations[][CPU_PATHS] = {
    CPU_EACH(go_narrow),
    CPU_EACH(go_wide),
    CPU_EACH(go_array),
};

const board_game go_game = {
    .name = "go",
    .sizes = "go[:WxH][:simple-ko]",
    .summary = "Go, up to 19x19: replay, perft and legal positions; it is not solved",
    .examples =
        (const char *const[]){"go:3x2", "go:3x3:simple-ko", "go:9x9", "go:10x2", "go:19x19", NULL},
    .representations = representations,
    .representation_count = sizeof representations / sizeof representations[0],
    .pictured = ROWS_FROM_BOTTOM,
    .read_shape = read_shape,
    .write_name = write_name,
    .start = start,
    .read = read_position,
    .write = go_write,
    .read_move = go_read_move,
    .write_move = go_write_move,
    .side_name = side_name,
    .draw = go_draw,
    .move_cell = move_cell,
};
