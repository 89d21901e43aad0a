/* What the public calls on whole games share: their limits, and their team of processes. */
#ifndef SOLVER_RETROGRADE_CALL_H
#define SOLVER_RETROGRADE_CALL_H

#include "solver/bitsolve_table.h"
#include "solver/platform/limits.h"
#include "solver/search/engine.h"

/* Begins on the solver's limits, or without one the caller's, or else defaults made in `spare`. */
bitsolve_limits *call_begin(bitsolve_solver *solver, bitsolve_limits *given,
                            bitsolve_limits *spare);
/* Gives `status`. A limit's message is written here, so the steps of a call need write none. */
bitsolve_status call_end(bitsolve_limits *limits, bitsolve_status status, bitsolve_error *error);

/* Checks that both, or NULL, are the game's. Gives what its own engine keeps for that solver. */
bitsolve_status call_engine(const bitsolve_game *game, bitsolve_solver *solver,
                            const bitsolve_table *table, void **kept, bitsolve_error *error);

/* Checks and copies a caller's team. NULL is this process alone. */
bitsolve_status team_copy(bitsolve_team *team, const bitsolve_team *given, bitsolve_error *error);
/* Whether this process does what only one of the team may do. */
bool team_leads(const bitsolve_team *team);
bitsolve_status team_agree(const bitsolve_team *team, bitsolve_status status,
                           bitsolve_error *error);

#endif
