/* A seeded sample of a walk's positions, in which each is equally likely and none is repeated. */
#ifndef SOLVER_RETROGRADE_SAMPLE_H
#define SOLVER_RETROGRADE_SAMPLE_H

#include "solver/retrograde/walk.h"

typedef struct {
    uint64_t size; /* all are taken if there are no more than this */
    uint64_t seed;
    bool by_layer; /* take that many from each layer */
} sample_plan;

/* walk_list, for a sample of the positions that the visitor wants, whatever their class. */
bitsolve_status sample_list(game_walk *walk, sample_plan plan, const walk_visitor *visitor,
                            bitsolve_error *error);

#endif
