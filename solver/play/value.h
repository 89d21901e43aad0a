/* What is known of a score when time may have run out: proven bounds and, apart, an estimate. */
#ifndef SOLVER_PLAY_VALUE_H
#define SOLVER_PLAY_VALUE_H

#include "solver/bitsolve_play.h"
#include "solver/search/step.h"

typedef struct {
    board_move move; /* that it is about, or that a position's estimate favours; or MOVE_NONE */
    score_range range;
    bool estimated;
    double estimate; /* within the range */
} play_value;

static inline bool value_is_exact(const play_value *value)
{
    return value->range.lower == value->range.upper;
}

/* Keeps the estimate, as far as the bounds allow it. An exact score needs none. */
void value_set_estimate(play_value *value, double estimate);

/* The value of a move, from that of the position after it. */
play_value value_of_move(board_move move, score_step step, const play_value *after);

/* One number to rank by: the score, else the estimate, else the lower bound. */
double value_rank(const play_value *value);

bitsolve_result value_result(const play_value *value);

/* The value of this position, or of a move in it, as callers see it. */
bitsolve_evaluation value_publish(const bitsolve_game *game, const void *position,
                                  const play_value *value, bool best);

#endif
