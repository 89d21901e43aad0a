/* What solves a user's game: alpha-beta while play is seen to end, else retrograde analysis. */
#ifndef SOLVER_GAMES_RULES_ENGINE_H
#define SOLVER_GAMES_RULES_ENGINE_H

#include "solver/database/distances.h"
#include "solver/games/rules/alphabeta.h"
#include "solver/games/rules/solution.h"
#include "solver/platform/thread.h"
#include "solver/search/engine.h"

/* What a solver keeps, and shares with its workers. */
typedef struct {
    const game_rules *r;
    size_t table_memory;
    atomic_bool has_cycle;
    thread_mutex mutex; /* for the rest */
    bounds_table table; /* made when it is first needed */
    rules_solution solution;
} rules_solver;

extern const game_engine rules_engine;
/* Whether the game was opened from a user's rules. */
bool rules_are_behind(const bitsolve_game *game);

/* whole.c: the engine's `count` and `label`. */
bitsolve_status rules_count(const bitsolve_game *game, void *kept,
                            const bitsolve_census_options *options, bitsolve_limits *limits,
                            bitsolve_tally *tally, bitsolve_error *error);
bitsolve_status rules_label(const bitsolve_game *game, void *kept,
                            const bitsolve_label_options *options, bitsolve_limits *limits,
                            bitsolve_label_visitor *visit, void *context, bitsolve_error *error);

/* stored.c: the tables of games without an index, and with one. */
extern const distance_index rules_by_key, rules_by_index;

#endif
