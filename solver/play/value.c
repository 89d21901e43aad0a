#include "solver/play/value.h"

#include <assert.h>
#include <math.h>

#include "solver/search/numbering.h"

void value_set_estimate(play_value *value, double estimate)
{
    value->estimated = !value_is_exact(value);
    value->estimate = fmax(value->range.lower, fmin(estimate, value->range.upper));
}

play_value value_of_move(board_move move, score_step step, const play_value *after)
{
    return (play_value){move, range_back(step, after->range), after->estimated,
                        step.again ? after->estimate : 0 - after->estimate};
}

double value_rank(const play_value *value)
{
    return value->estimated ? value->estimate : value->range.lower;
}

bitsolve_result value_result(const play_value *value)
{
    bitsolve_result worst = score_result(value->range.lower);
    return worst == score_result(value->range.upper) ? worst : BITSOLVE_UNKNOWN;
}

bitsolve_evaluation value_publish(const bitsolve_game *game, const void *position,
                                  const play_value *value, bool best)
{
    assert(!value->estimated || !value_is_exact(value));
    const game_scoring *scoring = game->adapter->scoring;
    bool has_plies = scoring->plies != NULL && value_is_exact(value);
    score_range shown = range_shown(game, value->range);
    return (bitsolve_evaluation){
        .move = move_to_number(game, value->move),
        .result = value_result(value),
        .lower = shown.lower,
        .upper = shown.upper,
        .plies = has_plies ? scoring->plies(&game->board, position, value->range.lower) : -1,
        .estimated = value->estimated,
        .best = best,
        .by_plies = scoring->by_distance,
        .value = value->estimated ? value->estimate : shown.lower,
    };
}
