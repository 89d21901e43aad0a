/* Connect Four for the solvers: its scoring, its compiled searches and its book. */
#include "board/connect4/connect4.h"
#include "solver/games/connect4/instances.h"
#include "solver/games/lines/play.h"
#include "solver/games/lines/scoring.h"
#include "solver/games/lines/stones.h"
#include "solver/games/lines/tables.h"
#include "solver/platform/embed.h"

EMBED(connect4_book, "solver/games/connect4/7x6.book");

static const game_scoring scoring = {
    .range = lines_range,
    .plies = lines_plies,
    .key_bits = connect4_bits,
};

static bool is_usual(const board_shape *shape)
{
    return shape->width == 7 && shape->height == 6 && shape->k == 4;
}

static const void *find_book(const board_shape *shape, size_t *size)
{
    *size = connect4_book_size;
    return is_usual(shape) ? connect4_book : NULL;
}

static const fast_instance *choose_instance(const board *b)
{
    static const fast_instance *const usual[] = CPU_EACH(connect4_usual);
    static const fast_instance *const four[] = CPU_EACH(connect4_four);
    static const fast_instance *const four128[] = CPU_EACH(connect4_four128);
    static const fast_instance *const any64[] = CPU_EACH(connect4_any64);
    static const fast_instance *const any128[] = CPU_EACH(connect4_any128);
    const board_shape *shape = &b->shape;
    bool is_four = shape->k == 4 && shape->width >= 4 && shape->height >= 4;
    if (is_four && connect4_bits(shape) <= TT_PACKED_KEY_BITS) {
        return (is_usual(shape) ? usual : four)[b->cpu];
    }
    return (connect4_fits_64(shape) ? any64 : is_four ? four128 : any128)[b->cpu];
}

const game_adapter connect4_adapter = {
    .family = {.name = "connect4",
               .sizes = "connect4[:WxH[xK]]",
               .summary =
                   "K in a row with gravity; 7x6 and K = 4 by default; W * (H + 1) up to 128",
               .abilities = BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE,
               .style = "holes"},
    .game = &connect4_game,
    .stones = &lines_dropped_stones,
    .scoring = &scoring,
    .fast = choose_instance,
    .book = find_book,
    .index = &connect4_index,
    .retrograde = &connect4_retrograde,
    .play = &lines_play_hooks,
};
