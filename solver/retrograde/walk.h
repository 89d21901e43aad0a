/* The two ways in which a survey walks. Each takes a census or a visitor, and NULL for the other.
 */
#ifndef SOLVER_RETROGRADE_WALK_H
#define SOLVER_RETROGRADE_WALK_H

#include "solver/retrograde/enumeration.h"
#include "solver/retrograde/set.h"

bitsolve_status walk_dense(enumeration *survey, game_census *census,
                           const enumeration_visitor *visitor, bitsolve_error *error);
/* The least memory that it needs. */
double walk_dense_bytes(const enumeration *survey);

/* With neither a census nor a visitor it only finds out whether the layers fit. */
bitsolve_status walk_sets(enumeration *survey, game_census *census,
                          const enumeration_visitor *visitor, bitsolve_error *error);

/*
 * The number of the position's distinct images, or 0 if one of them has a lesser key. Unless
 * `reachable` is NULL, only the images in it count. `scratch` is room for one position.
 */
int walk_class_size(const board *b, const void *position, const position_set *reachable,
                    void *scratch);

#endif
