/*
 * Retrograde analysis of a game graph that may have cycles. It knows only numbered entries and the
 * moves between them.
 *
 * Scores spread backwards from the finished positions, one ply at a time. An entry is won as soon
 * as one of its moves is known to win, and lost when the last is known to lose. What is left when
 * nothing spreads any more is drawn.
 */
#ifndef SOLVER_RETROGRADE_GRAPH_H
#define SOLVER_RETROGRADE_GRAPH_H

#include "solver/platform/limits.h"
#include "solver/search/distance.h"

enum { GRAPH_MAX_MOVES = 1024, GRAPH_MAX_UNMOVES = 4096 };

/* A move within the graph, as the entry at its other end and whether its mover moves again. */
typedef uint64_t graph_edge;

static inline graph_edge graph_edge_to(uint64_t entry, bool again)
{
    return entry << 1 | again;
}

/* It arrives with no moves and an exit of DISTANCE_NONE. Left so, the entry is no position. */
typedef struct {
    /* The worth of the best move that leaves the graph; in a finished position, its score. */
    int exit;
    int count;            /* of the moves that stay in the graph */
    graph_edge *children; /* room for GRAPH_MAX_MOVES; not read if the graph is `paired` */
} graph_node;

/* Both functions run on all threads. No two calls with the same worker run at once. */
typedef struct {
    uint64_t entries; /* below 2^31 where there are no unmoves */
    void *context;
    /* It is called for each entry, mostly in order, and again for some. */
    bitsolve_status (*expand)(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error);
    /*
     * Optional: lists the moves that lead to an entry, at most GRAPH_MAX_UNMOVES. Those from
     * entries that are finished or no positions are ignored. Without it, every move is kept in
     * memory.
     */
    bitsolve_status (*unmoves)(void *context, int worker, uint64_t entry, graph_edge *parents,
                               int *count, bitsolve_error *error);
    /* Each move that is counted has exactly one unmove. Otherwise repeats in both are dropped. */
    bool paired;
    const char *name; /* for messages */
    /* Optional: told once every entry has been expanded, before the peak in memory. */
    void (*listed)(void *context);
} game_graph;

typedef struct {
    uint64_t entries;
    distance_score *scores; /* DISTANCE_NONE where there is no position */
} graph_solution;

/*
 * Runs on up to limits->threads workers, within a call that has begun. It takes no more than
 * `memory` bytes, or else gives BITSOLVE_NO_MEMORY. After a failure there is nothing to release.
 */
bitsolve_status graph_solve(const game_graph *graph, size_t memory, bitsolve_limits *limits,
                            graph_solution *solution, bitsolve_error *error);
/* Harmless on a zeroed solution, and when repeated. */
void graph_release(graph_solution *solution);

#endif
