/* Othello for the solvers. A score is the final disc difference, so it is always even. */
#include "board/othello/bitboard.h"
#include "board/othello/formats.h"
#include "board/othello/othello.h"
#include "solver/games/othello/estimate.h"
#include "solver/games/othello/play.h"
#include "solver/games/othello/tables.h"
#include "solver/play/format.h"
#include "solver/search/alphabeta/instance.h"

CPU_DECLARE(fast_instance, othello_exact);

static score_range range(const board *b, const void *position)
{
    const othello_tables *tables = b->tables;
    if (b->ops->judge(b, position) == VERDICT_PLAYING) {
        return (score_range){-tables->cells, tables->cells};
    }
    int score = othello_score(tables, ((const othello_position *)position)->discs);
    return (score_range){score, score};
}

static int key_bits(const board_shape *shape)
{
    return 2 * shape->width * shape->height + 1;
}

static const game_scoring scoring = {
    .range = range,
    .key_bits = key_bits,
    .estimate = othello_estimate,
};

static const fast_instance *choose_instance(const board *b)
{
    static const fast_instance *const each[CPU_PATHS] = CPU_EACH(othello_exact);
    return each[b->cpu];
}

static bool load_cells(const board *b, void *position, const int8_t *cells, int side,
                       board_reading *reading)
{
    if (side < 0) {
        return reading_fail(reading, "give the side to move: after a pass the discs do not tell");
    }
    int width = b->shape.width;
    othello_setup setup = {.to_move = (board_side)side};
    for (int cell = 0; cell < width * b->shape.height; cell++) {
        setup.discs[othello_square(cell % width, cell / width)] = (uint8_t)cells[cell];
    }
    b->ops->load(b, position, &setup);
    return true;
}

static void store_cells(const board *b, const void *position, int8_t *cells)
{
    int width = b->shape.width;
    othello_setup setup;
    b->ops->store(b, position, &setup);
    for (int cell = 0; cell < width * b->shape.height; cell++) {
        cells[cell] = (int8_t)setup.discs[othello_square(cell % width, cell / width)];
    }
}

static const game_stones stones = {
    .passes = true,
    .stride = OTHELLO_STRIDE,
    .load = load_cells,
    .store = store_cells,
};

static const game_format formats[] = {
    {{"wthor", true, NULL}, &othello_wthor},
    {{"ggf", false, NULL}, &othello_ggf},
    {{"pgn", false, NULL}, &othello_pgn},
    {.reader = NULL},
};

const game_adapter othello_adapter = {
    .family = {.name = "othello",
               .sizes = "othello[:WxH]",
               .summary = "Othello (Reversi); 8x8 by default, each side 4, 6 or 8",
               .abilities = BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE |
                            BITSOLVE_CAN_ESTIMATE,
               .style = "discs"},
    .game = &othello_game,
    .stones = &stones,
    .scoring = &scoring,
    .fast = choose_instance,
    .index = &othello_index,
    .retrograde = &othello_retrograde,
    .formats = formats,
    .play = &othello_play_hooks,
};
