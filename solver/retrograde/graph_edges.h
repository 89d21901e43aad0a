/* The unmoves of a graph that offers none: its moves are kept as they are met, then turned round.
 */
#ifndef SOLVER_RETROGRADE_GRAPH_EDGES_H
#define SOLVER_RETROGRADE_GRAPH_EDGES_H

#include "solver/retrograde/graph.h"

/* The moves of a run of entries: for each that has any, the entry, their number, and the edges. */
typedef struct {
    uint32_t *words;
    size_t used, room;
} edge_batch;

typedef struct {
    const game_graph *graph;
    size_t memory;       /* that it may take */
    atomic_size_t taken; /* and has taken */
    uint64_t batch_count;
    edge_batch *batches;
    /* An entry's number of parents at first; in the end, where they start. */
    _Atomic uint32_t *first;
    uint32_t *parents;
    size_t total;
} edge_store;

/* Whatever this returns, the store must be closed. */
bitsolve_status edges_open(edge_store *store, const game_graph *graph, uint64_t batches,
                           size_t memory, bitsolve_error *error);
void edges_close(edge_store *store);

/* Threads may work on different batches at once. */
bitsolve_status edges_add(edge_store *store, uint64_t batch, uint64_t entry, const graph_node *node,
                          bitsolve_error *error);
void edges_end_batch(edge_store *store, uint64_t batch);

bitsolve_status edges_reverse(edge_store *store, bitsolve_limits *limits, bitsolve_error *error);

#endif
