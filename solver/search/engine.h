/*
 * A game that is not solved by the reference and fast searches brings an engine of its own: see
 * game_adapter.engine. It needs game_adapter.scoring too. Solvers, answers, batches, players and
 * reviews then work through `prove`; censuses and labels through the rest.
 */
#ifndef SOLVER_SEARCH_ENGINE_H
#define SOLVER_SEARCH_ENGINE_H

#include "solver/bitsolve_table.h"
#include "solver/search/proof.h"

/* What a solver asks of an engine, and what it is told beside the proof. */
typedef struct {
    bitsolve_engine choice;
    bitsolve_limits *limits; /* of the call under way, which may be a worker's */
    /* The caller's own, whose threads and memory may go to work that all its workers wait for. */
    const bitsolve_limits *outermost;
    bool from_table; /* out: the score was looked up, and not searched for */
} engine_request;

typedef struct game_engine {
    /* What a solver keeps between calls. Its workers share that, on several threads at once. */
    bitsolve_status (*open)(const bitsolve_game *game, size_t table_memory, void **kept,
                            bitsolve_error *error);
    void (*close)(void *kept);
    /*
     * Settles a proof about an unfinished position that the solver's table does not hold. It need
     * not find a best move, nor write the message of a limit.
     */
    bitsolve_status (*prove)(void *kept, const void *position, score_proof *proof,
                             engine_request *request, bitsolve_error *error);

    /*
     * With BITSOLVE_CAN_COUNT: the whole game, as one layer. The options are checked and the limits
     * begun. `kept` is that of the options' solver, or NULL without one.
     */
    bitsolve_status (*count)(const bitsolve_game *game, void *kept,
                             const bitsolve_census_options *options, bitsolve_limits *limits,
                             bitsolve_tally *tally, bitsolve_error *error);
    bitsolve_status (*label)(const bitsolve_game *game, void *kept,
                             const bitsolve_label_options *options, bitsolve_limits *limits,
                             bitsolve_label_visitor *visit, void *context, bitsolve_error *error);
    /* Optional: whether a game of its family can be counted and stored at all. */
    bool (*has_whole)(const board_shape *shape);

    /* A player waits for its proofs whatever the time limit, since it has nothing to guess with. */
    bool untimed_in_play;
} game_engine;

#endif
