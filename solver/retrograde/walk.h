/*
 * A walk goes through a game's reachable positions, layer by layer from the start, to count them
 * or to list them with their scores.
 *
 * It goes over the dense index where the game has a kernel for that, and takes its scores from the
 * retrograde solver. A game as small as tic-tac-toe, or one without such a kernel, is walked as
 * sets of positions, and a search gives the scores.
 */
#ifndef SOLVER_RETROGRADE_WALK_H
#define SOLVER_RETROGRADE_WALK_H

#include "solver/database/set.h"
#include "solver/database/table.h"
#include "solver/retrograde/kernel.h"

enum { WALK_WHOLE = GAME_MAX_PLIES - 1 };

typedef struct {
    /* Set these before walk_open. */
    const bitsolve_game *game;
    bitsolve_limits *limits;
    int last_layer; /* or WALK_WHOLE */
    /* The sources of scores. Without a solver, there are scores only if the table has them all. */
    const bitsolve_table *table;
    bitsolve_solver *solver; /* whose limits those are */
    bool plain;              /* use sets and the solver whatever the size */

    bool dense, has_scores;
    dense_index index;
    bitsolve_table *solved; /* by the retrograde solver, for this walk */
    /* Made when first needed. Most searches are over sooner than a second thread could start. */
    table_reader *reader;
    bitsolve_solver *worker;
} game_walk;

typedef struct {
    int layer_count;
    bool has_games;
    layer_tally tallies[GAME_MAX_PLIES];
    uint64_t classes[GAME_MAX_PLIES];
} walk_counts;

typedef struct {
    /* Visit only the least reachable member of each symmetry class; otherwise a class is of one. */
    bool by_class;
    /* Optional: asked for each position in turn, before any work is spent on it. */
    bool (*wants)(void *context, int layer);
    bitsolve_status (*visit)(void *context, int layer, const void *position, int class_size,
                             bitsolve_error *error);
    void *context;
} walk_visitor;

/* Refuses at once what can't fit, and solves the game if need be. Close it even after a failure. */
bitsolve_status walk_open(game_walk *walk, bitsolve_error *error);
void walk_close(game_walk *walk);

bitsolve_status walk_count(game_walk *walk, walk_counts *counts, bitsolve_error *error);
/* The visits are made on the caller's thread, in the same order every time. */
bitsolve_status walk_list(game_walk *walk, const walk_visitor *visitor, bitsolve_error *error);

/* A position's score. TABLE_NOT_HELD if only a solver could tell, and there is none. */
bitsolve_status walk_score(game_walk *walk, const void *position, int *score,
                           bitsolve_error *error);

/* The two ways to walk. Each takes counts or a visitor, and NULL for the other. */

bitsolve_status walk_dense(game_walk *walk, walk_counts *counts, const walk_visitor *visitor,
                           bitsolve_error *error);
/* The least memory that it needs. */
double walk_dense_bytes(const game_walk *walk);

/* With neither counts nor a visitor it only finds out whether the layers fit. */
bitsolve_status walk_sets(game_walk *walk, walk_counts *counts, const walk_visitor *visitor,
                          bitsolve_error *error);

/*
 * The number of the position's distinct images, or 0 if one of them has a lesser key. Unless
 * `reachable` is NULL, only the images in it count. `scratch` is room for one position.
 */
int walk_class_size(const board *b, const void *position, const position_set *reachable,
                    void *scratch);

#endif
