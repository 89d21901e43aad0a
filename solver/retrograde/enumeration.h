/*
 * A survey goes through a game's reachable positions, layer by layer from the start, to count them
 * or to list them with their scores.
 *
 * It walks over the dense index where the game has a kernel for that, and takes its scores from the
 * retrograde solver. A game as small as tic-tac-toe, or one without such a kernel, is walked as
 * sets of positions, and a search gives the scores.
 */
#ifndef SOLVER_RETROGRADE_ENUMERATION_H
#define SOLVER_RETROGRADE_ENUMERATION_H

#include "solver/database/table.h"
#include "solver/retrograde/job.h"
#include "solver/retrograde/kernel.h"

enum { ENUMERATION_WHOLE = GAME_MAX_PLIES - 1 };

typedef struct {
    /* Set these before enumeration_open. */
    const bitsolve_game *game;
    const job_plan *job;
    int last_layer; /* or ENUMERATION_WHOLE */
    /* The sources of scores. Without a solver, there are scores only if the table has them all. */
    bitsolve_table *table;
    bitsolve_solver *solver;
    bool plain; /* use sets and the solver whatever the size */

    bool dense, has_scores;
    dense_index index;
    bitsolve_table *solved; /* by the retrograde solver, for this survey */
} enumeration;

typedef struct {
    int layer_count;
    bool has_games;
    layer_tally tallies[GAME_MAX_PLIES];
    uint64_t classes[GAME_MAX_PLIES];
} game_census;

typedef struct {
    /* Visit only the least reachable member of each symmetry class; otherwise a class is of one. */
    bool by_class;
    /* Optional: asked for each position in turn, before any work is spent on it. */
    bool (*wants)(void *context, int layer);
    bitsolve_status (*visit)(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error);
    void *context;
} enumeration_visitor;

/* Refuses at once what can't fit, and solves the game if need be. Close it even after a failure. */
bitsolve_status enumeration_open(enumeration *survey, bitsolve_error *error);
void enumeration_close(enumeration *survey);

bitsolve_status enumeration_count(enumeration *survey, game_census *census, bitsolve_error *error);
/* The visits are made on the caller's thread, in the same order every time. */
bitsolve_status enumeration_list(enumeration *survey, const enumeration_visitor *visitor,
                                 bitsolve_error *error);

/* A position's score. TABLE_NOT_HELD if only a solver could tell, and there is none. */
bitsolve_status enumeration_score(enumeration *survey, const void *position, int *score,
                                  bitsolve_error *error);

#endif
