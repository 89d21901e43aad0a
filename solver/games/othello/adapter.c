/* Othello for the solvers. A score is the final disc difference, so it is always even. */
#include "board/othello/bitboard.h"
#include "solver/games/othello/estimate.h"
#include "solver/games/othello/tables.h"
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

const game_adapter othello_adapter = {
    .game = &othello_game,
    .scoring = &scoring,
    .fast = choose_instance,
    .index = &othello_index,
    .retrograde = &othello_retrograde,
};
