/*
 * One call to a solver. It proves scores and finds best moves, asking in turn the rules, the table
 * file, the book and the engine.
 */
#ifndef SOLVER_API_QUERY_H
#define SOLVER_API_QUERY_H

#include "solver/api/solver.h"

typedef struct {
    bitsolve_solver *solver;
    const board *board;
    bitsolve_limits *limits;
    /* The first failure. After a limit, each further search has only a few hundred nodes. */
    bitsolve_status status;
    bitsolve_error *error;
    /* Where the scores so far came from: NULL, or the least sure of "table", "book", "search". */
    const char *source;
} query;

/* Whether there is still an answer to give after this status. */
static inline bool query_answers(bitsolve_status status)
{
    return status == BITSOLVE_OK || status == BITSOLVE_TIME_LIMIT || status == BITSOLVE_CANCELLED;
}

/* Starts the clock, for a solver that is prepared. Progress reports show `proven`. */
query query_begin(bitsolve_solver *solver, const score_range *proven, bitsolve_error *error);
/* Gives the status, with its message. */
bitsolve_status query_end(query *q);

/* Settles a proof, unless the query fails. */
void query_prove(query *q, const void *position, score_proof *proof);

/*
 * A move that keeps what a settled proof says, or MOVE_NONE if the game is over or the query
 * fails. `scratch` is room for one position.
 */
board_move query_best(query *q, const void *position, const score_proof *proof, void *scratch);

#endif
