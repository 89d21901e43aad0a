/*
 * A survey goes through a game's reachable positions, layer by layer from the start, to count them
 * or to list them with their scores.
 *
 * It walks over the dense index where the game has a kernel for that, and takes its scores from the
 * layered solver. A game as small as tic-tac-toe, or one without such a kernel, is walked as sets
 * of positions, and a search gives the scores.
 */
#ifndef SOLVER_LAYERED_SURVEY_H
#define SOLVER_LAYERED_SURVEY_H

#include "solver/layered/job.h"
#include "solver/layered/layered.h"
#include "solver/table/table.h"

enum { SURVEY_WHOLE = GAME_MAX_PLIES - 1 };

typedef struct {
    /* Set these before survey_open. */
    const bitsolve_game *game;
    const job_plan *job;
    int last_layer; /* or SURVEY_WHOLE */
    /* The sources of scores. Without a solver, there are scores only if the table has them all. */
    table *table;
    bitsolve_solver *solver;
    bool plain; /* use sets and the solver whatever the size */

    bool dense, has_scores;
    layered_index index;
    table *solved; /* by the layered solver, for this survey */
} game_survey;

typedef struct {
    int layer_count;
    bool has_games;
    layered_tally tallies[GAME_MAX_PLIES];
    uint64_t classes[GAME_MAX_PLIES];
} survey_census;

typedef struct {
    /* Visit only the least reachable member of each symmetry class; otherwise a class is of one. */
    bool by_class;
    /* Optional: asked for each position in turn, before any work is spent on it. */
    bool (*wants)(void *context, int layer);
    bitsolve_status (*visit)(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error);
    void *context;
} survey_visitor;

/* Refuses at once what can't fit, and solves the game if need be. Close it even after a failure. */
bitsolve_status survey_open(game_survey *survey, bitsolve_error *error);
void survey_close(game_survey *survey);

bitsolve_status survey_count(game_survey *survey, survey_census *census, bitsolve_error *error);
/* The visits are made on the caller's thread, in the same order every time. */
bitsolve_status survey_list(game_survey *survey, const survey_visitor *visitor,
                            bitsolve_error *error);

/* A position's score. TABLE_NOT_HELD if only a solver could tell, and there is none. */
bitsolve_status survey_score(game_survey *survey, const void *position, int *score,
                             bitsolve_error *error);

#endif
