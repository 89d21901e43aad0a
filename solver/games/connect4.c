#include "board/connect4/connect4.h"
#include "solver/connect4/instances.h"
#include "solver/games/lines.h"
#include "solver/layered/layered.h"

static const game_scoring scoring = {
    .range = lines_range,
    .plies = lines_plies,
    .key_bits = connect4_bits,
};

static const fast_instance *choose_instance(const board *b)
{
    static const fast_instance *const usual[] = CPU_EACH(connect4_usual);
    static const fast_instance *const four[] = CPU_EACH(connect4_four);
    static const fast_instance *const any64[] = CPU_EACH(connect4_any64);
    static const fast_instance *const any128[] = CPU_EACH(connect4_any128);
    const board_shape *shape = &b->shape;
    if (shape->k == 4 && shape->width >= 4 && shape->height >= 4 &&
        connect4_bits(shape) <= FLAT_PACKED_KEY_BITS) {
        return (shape->width == 7 && shape->height == 6 ? usual : four)[b->cpu];
    }
    return (connect4_fits_64(shape) ? any64 : any128)[b->cpu];
}

const game_adapter connect4_adapter = {
    .game = &connect4_game,
    .scoring = &scoring,
    .fast = choose_instance,
    .layered = &connect4_layered,
};
