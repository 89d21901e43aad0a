/* The two ways in which a survey walks. Each takes a census or a visitor, and NULL for the other.
 */
#ifndef SOLVER_LAYERED_WALK_H
#define SOLVER_LAYERED_WALK_H

#include "solver/layered/set.h"
#include "solver/layered/survey.h"

bitsolve_status walk_dense(game_survey *survey, survey_census *census,
                           const survey_visitor *visitor, bitsolve_error *error);
/* The least memory that it needs. */
double walk_dense_bytes(const game_survey *survey);

/* With neither a census nor a visitor it only finds out whether the layers fit. */
bitsolve_status walk_sets(game_survey *survey, survey_census *census, const survey_visitor *visitor,
                          bitsolve_error *error);

/*
 * The number of the position's distinct images, or 0 if one of them has a lesser key. Unless
 * `reachable` is NULL, only the images in it count. `scratch` is room for one position.
 */
int walk_class_size(const board *b, const void *position, const position_set *reachable,
                    void *scratch);

#endif
