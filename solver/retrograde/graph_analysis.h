/* The inside of graph_solve, which its set-up shares with its spreading of scores. */
#ifndef SOLVER_RETROGRADE_GRAPH_ANALYSIS_H
#define SOLVER_RETROGRADE_GRAPH_ANALYSIS_H

#include "solver/retrograde/graph_cells.h"
#include "solver/retrograde/graph_edges.h"

enum { GRAPH_OFFERS = 512 };

typedef struct {
    graph_edge children[GRAPH_MAX_MOVES];
    uint64_t due[PAGE_CELLS];
    /* Moves whose worth their entries are yet to be told: edges, but whose low bit says "wins". */
    int offer_count;
    graph_edge offers[GRAPH_OFFERS + GRAPH_MAX_UNMOVES];
} graph_worker;

typedef struct {
    const game_graph *graph;
    bitsolve_limits *limits;
    uint64_t pages;
    graph_cells known;
    edge_store edges; /* only without unmoves */
    graph_worker *workers;
    unsigned ply;
    uint64_t *due_pages, due_count; /* those with scores to pass on at this ply */
    atomic_uint_least64_t passed_on;
} graph_analysis;

bitsolve_status graph_expand(const graph_analysis *a, int worker, uint64_t entry, graph_node *node,
                             bitsolve_error *error);
/* Gives the number of edges that are left. */
int graph_drop_repeats(graph_edge *edges, int count);

/* Passes scores on, ply after ply, until none is due. */
bitsolve_status graph_spread(graph_analysis *a, bitsolve_error *error);

#endif
