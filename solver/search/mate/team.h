/*
 * The threads of one mate search, and what they share. All work on the same question through the
 * same table, each in an order of its own, and the first to settle it stops the others.
 */
#ifndef SOLVER_SEARCH_MATE_TEAM_H
#define SOLVER_SEARCH_MATE_TEAM_H

#include "solver/platform/limits.h"
#include "solver/platform/system.h"
#include "solver/search/mate/table.h"

enum { MATE_NODES_BETWEEN_POLLS = 256 };
#define MATE_NO_BUDGET (UINT64_MAX / 2)

typedef struct mate_team mate_team;

typedef struct mate_worker {
    mate_team *team;
    int number;
    uint64_t nodes, next_poll;
    bool stopped; /* from then on, only a settled value means anything */
    struct proof_stacks *stacks;
    /* For the sweep: at each length, the move that last settled a node. */
    board_move killers[MATE_DEEPEST];
} mate_worker;

typedef mate_value mate_method(mate_worker *worker, const mate_node *node, int left);

struct mate_team {
    mate_table table;
    const board *b;
    const mate_hooks *hooks;
    const struct checker_rules *rules;
    bitsolve_limits *limits;
    size_t stacks_size; /* of each worker's */
    bool tsume;
    /* Optional: a position's distance_score from the endgame tables. The search then runs alone. */
    int (*probe)(void *context, const void *position);
    void *probe_context;

    bitsolve_status status; /* the first reason to give up */
    int shortenings;        /* of lines, so far */
    mate_worker *workers[SYSTEM_MAX_THREADS];
    struct mate_attempt *attempt; /* under way */
};

/* Fill in from `b` to `tsume` of a zeroed team first. Close it even if this fails. */
bool mate_team_open(mate_team *team, size_t memory);
void mate_team_close(mate_team *team);

/* The node's value, which is open if this many nodes were too few or team->status is set. */
mate_value mate_team_run(mate_team *team, mate_method *method, const mate_node *node, int left,
                         uint64_t budget);

void mate_team_root(const mate_team *team, const void *position, bool attacking, mate_node *node);
void mate_team_child(const mate_team *team, const mate_node *node, board_move move,
                     mate_node *child);

void mate_worker_poll(mate_worker *worker);

/* Counts a node, and says whether to go on. The table may be tidied meanwhile. */
static inline bool mate_worker_step(mate_worker *worker)
{
    if (++worker->nodes >= worker->next_poll) {
        mate_worker_poll(worker);
    }
    return !worker->stopped;
}

#endif
