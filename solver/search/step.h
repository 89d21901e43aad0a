/*
 * How scores pass across a move, and how callers see them. Where a game has its own engine, a side
 * may move twice, and a score may count the plies to the end.
 */
#ifndef SOLVER_SEARCH_STEP_H
#define SOLVER_SEARCH_STEP_H

#include "solver/search/distance.h"
#include "solver/search/proof.h"

typedef struct {
    bool again;  /* the same side moves next */
    bool counts; /* scores are distances */
} score_step;

static inline score_step step_between(const bitsolve_game *game, const void *parent,
                                      const void *child)
{
    const board *b = &game->board;
    return (score_step){game->adapter->engine != NULL &&
                            b->ops->to_move(b, parent) == b->ops->to_move(b, child),
                        game->adapter->scoring->by_distance};
}

/* A move's worth, from the score after it. As bounds, 1 and -1 mean a win and a loss of any length.
 */
static inline int step_back(score_step step, int score)
{
    score -= step.counts ? (score > 1) - (score < -1) : 0;
    return step.again ? score : -score;
}

/* The score after a move, from its worth. */
static inline int step_on(score_step step, int score)
{
    score += step.counts ? (score > 1) - (score < -1) : 0;
    return step.again ? score : -score;
}

static inline score_range range_ordered(score_step step, int from_lower, int from_upper)
{
    return step.again ? (score_range){from_lower, from_upper}
                      : (score_range){from_upper, from_lower};
}

static inline score_range range_back(score_step step, score_range range)
{
    return range_ordered(step, step_back(step, range.lower), step_back(step, range.upper));
}

static inline score_range range_on(score_step step, score_range range)
{
    return range_ordered(step, step_on(step, range.lower), step_on(step, range.upper));
}

/* Bounds that hold of any score, and so the window that asks for the exact one. */
static inline score_range score_widest(const bitsolve_game *game)
{
    return game->adapter->engine != NULL ? (score_range){-INT16_MAX, INT16_MAX} : WINDOW_EXACT;
}

/* A proof with nothing known yet, of the result alone or of the score. */
static inline score_proof proof_begin(const bitsolve_game *game, bool weak)
{
    return (score_proof){weak ? WINDOW_RESULT : score_widest(game), score_widest(game), MOVE_NONE};
}

/* Callers get a distance as a score of 1, 0 or -1, and its plies apart. */
static inline int score_shown(const bitsolve_game *game, int score)
{
    return game->adapter->scoring->by_distance ? (int)score_result(score) : score;
}

static inline score_range range_shown(const bitsolve_game *game, score_range range)
{
    return (score_range){score_shown(game, range.lower), score_shown(game, range.upper)};
}

#endif
