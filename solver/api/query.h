/*
 * One call to a solver. It proves scores and finds best moves, asking in turn the rules, the table
 * file, the book and the engine.
 */
#ifndef SOLVER_API_QUERY_H
#define SOLVER_API_QUERY_H

#include "solver/api/solver.h"
#include "solver/search/step.h"

/* After a limit: enough for each move of Connect Four or Othello to show a short forced result. */
enum { QUERY_LATE_NODES = 8192 };

typedef struct {
    bitsolve_solver *solver;
    const board *board;
    bitsolve_limits *limits; /* the solver's */
    uint64_t nodes_before;
    /* The first failure. After a limit, a few more searches get a few hundred nodes each. */
    bitsolve_status status;
    uint64_t late_nodes; /* those searches' */
    bitsolve_error *error;
    /* Where the scores so far came from: NULL, or the least sure of "table", "book", "search". */
    const char *source;
} query;

/* Whether there is still an answer to give after this status. */
static inline bool query_answers(bitsolve_status status)
{
    return status == BITSOLVE_OK || status == BITSOLVE_TIME_LIMIT || status == BITSOLVE_CANCELLED;
}

/* What is proven of the result. */
static inline bitsolve_result range_result(score_range range)
{
    bitsolve_result least = score_result(range.lower);
    return least == score_result(range.upper) ? least : BITSOLVE_UNKNOWN;
}

static inline uint64_t query_nodes(const query *q)
{
    return q->limits->nodes - q->nodes_before;
}

/* Begins a call under the limits of a solver that is prepared. Progress reports show `proven`. */
query query_begin(bitsolve_solver *solver, const score_range *proven, bitsolve_error *error);
/* Gives the status, with its message. */
bitsolve_status query_end(query *q);

/* Settles a proof, unless the query fails. */
void query_prove(query *q, const void *position, score_proof *proof);
/* Likewise. If a time limit is about to leave even the result open, the last of it goes to that. */
void query_prove_in_time(query *q, const void *position, score_proof *proof);
/* Whether the time limit may be shared out. A game's own engine may lose its work at a stop. */
bool query_shares_time(const query *q);
/* Brings the limit forward for one proof. Running out of that time is no failure. */
void query_prove_by(query *q, const void *position, score_proof *proof, double deadline);

typedef struct {
    int index; /* in board order */
    board_move move;
    const void *child;
    score_range worth, reply; /* what is proven of the move, and of the position after it */
} query_move;

/* Told of every move, and again whenever more work has gone into it. */
typedef void query_listener(void *context, const query *q, const query_move *move);

/* Settles a proof by settling each legal move's. It has a best move only if it is settled. */
void query_prove_moves(query *q, const void *position, score_proof *proof, query_listener *listener,
                       void *context);

/*
 * A move that keeps what a settled proof says, or MOVE_NONE if the game is over or the query
 * fails. `scratch` is room for one position.
 */
board_move query_best(query *q, const void *position, const score_proof *proof, void *scratch);

#endif
