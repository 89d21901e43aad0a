/*
 * Alpha-beta for a user's game. It asks "is the score at least beta?" until the bounds meet.
 *
 * A search that returns to a position on its own path gives up. So no value ever rests on a
 * repetition, and all that the table holds is true whatever the path.
 */
#ifndef SOLVER_GAMES_RULES_ALPHABETA_H
#define SOLVER_GAMES_RULES_ALPHABETA_H

#include "solver/games/rules/bounds.h"
#include "solver/platform/limits.h"

typedef struct {
    const game_rules *r;
    bounds_table *table;
    bitsolve_limits *limits;
    bitsolve_error *error;
    const uint64_t *root; /* which is unfinished */

    rules_state repeated; /* out: a position on the cycle, if one was met */
} alphabeta_call;

/* Leaves the proof unsettled, with BITSOLVE_OK, only if it meets a cycle. */
bitsolve_status alphabeta_prove(alphabeta_call *call, score_proof *proof);
/* Spends a moment on finding a quick win or loss, which no cycle can hinder. */
bitsolve_status alphabeta_prove_short(alphabeta_call *call, score_proof *proof);

/* Beneath those, in descent.c: one question, on one thread or several. */

typedef struct {
    alphabeta_call *call;
    int beta;
    uint64_t most_nodes; /* after which it ends with nothing */
    bool shared;         /* by several threads */
    uint64_t nodes_before;
    atomic_uint_least64_t nodes;

    /* The thread that sets this writes the rest. */
    atomic_bool ended;
    enum { ASKED_NOTHING, ASKED_ANSWER, ASKED_CYCLE } found;
    bitsolve_status status;
    score_range range;
    board_move best; /* for the lower bound */
} alphabeta_question;

/* A pool's work. */
void alphabeta_ask(void *question, int worker);

#endif
