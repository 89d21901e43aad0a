/* The boundary between the alpha-beta search's driver and the compiled copies of search.h. */
#ifndef SOLVER_SEARCH_ALPHABETA_INSTANCE_H
#define SOLVER_SEARCH_ALPHABETA_INSTANCE_H

#include <limits.h>

#include "solver/search/alphabeta/tuning.h"
#include "solver/search/transposition.h"

enum { FAST_BUSY_BITS = 12 };

/* Values of fast_worker.unwind, beside the index of a watched node. */
enum { UNWIND_NONE = INT_MAX, UNWIND_ALL = -1 };

/* What one thread has while it searches. */
typedef struct fast_worker {
    const board *board;
    transposition_table *table;
    uint64_t nodes, next_poll, stores;
    uint64_t job_nodes; /* of all threads on this position, when the round began */
    const fast_tuning *tuning;

    /* NULL when this thread is alone. Otherwise, by hash, the nodes that threads are inside. */
    atomic_uchar *busy;
    /* The nodes on this thread's path that another thread may settle first. */
    struct {
        board_key key;
        int beta;
    } watched[GAME_MAX_PLIES];
    int watched_count;
    /* Unless UNWIND_NONE, values are void until the search is back at that watched node. */
    int unwind, unwind_value;

    struct fast_job *job;
    bitsolve_limits *limits, own_limits; /* the call's, or a helper's own beneath those */
    uint64_t nodes_reported;
    unsigned round;
    void *context; /* the game's */
} fast_worker;

/* Checks the limits and the other threads, and may set `unwind`. */
void fast_poll(fast_worker *worker);

/* Counts nodes, and returns false once the search must unwind. */
static inline bool fast_count(fast_worker *worker, uint64_t nodes)
{
    worker->nodes += nodes;
    if (worker->nodes >= worker->next_poll) {
        fast_poll(worker);
    }
    return worker->unwind == UNWIND_NONE;
}

typedef struct fast_instance {
    int layout; /* of the transposition table */
    size_t context_size;
    /* Prepares worker->context, which is zeroed: when it is new, and again after forgetting. */
    void (*open)(fast_worker *worker);
    /* The next beta to try. The driver brings it above open.lower, and to at most open.upper. */
    int (*window)(fast_worker *worker, const void *position, score_range open, int last_beta);
    /* A bound on the score, as search_node gives, and when it is a lower one, perhaps its move. */
    int (*probe)(fast_worker *worker, const void *position, int beta, board_move *best);
} fast_instance;

/* The last_beta of a position's first probe. */
enum { FAST_FIRST_PROBE = INT_MIN };

#endif
