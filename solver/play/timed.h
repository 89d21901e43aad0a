/*
 * One call to a solver that must say something in time, and so shares its time limit among many
 * searches. Deadlines are on the clock of system_seconds, and may be INFINITY.
 */
#ifndef SOLVER_PLAY_TIMED_H
#define SOLVER_PLAY_TIMED_H

#include "solver/play/value.h"

/* No game that can be solved offers more moves at once. */
enum { TIMED_MOVES = 512 };

typedef struct {
    bitsolve_solver *solver;
    const bitsolve_game *game;
    const board *board;
    bitsolve_limits *limits;
    double start, seconds; /* the time limit, or INFINITY */
    void *child, *scratch; /* room for a position each */
    uint64_t nodes;
    uint64_t late_nodes; /* spent in vain, after their deadline, on the moves last listed */
    /* The first failure; running out of time is none. After one, nothing more is proven. */
    bitsolve_status status;
    bitsolve_error error;
} timed_call;

/* Begins a call about positions of `game`. It must be ended even after a failure. */
bitsolve_status timed_begin(timed_call *call, bitsolve_solver *solver, const bitsolve_game *game);
bitsolve_status timed_end(timed_call *call, bitsolve_error *error);

/* A proof of what the rules alone say of a position. */
score_proof timed_start_proof(const timed_call *call, const void *position);

/* Each of these narrows the proof, and tells whether it was settled in time. */
bool timed_prove(timed_call *call, const void *position, score_proof *proof, double deadline);
/* The result first and then the score, so that a deadline leaves the part that matters most. */
bool timed_solve(timed_call *call, const void *position, score_proof *proof, double deadline);
/* Narrows the value of a move until it is settled within `window`. */
bool timed_prove_move(timed_call *call, const void *position, play_value *move, score_range window,
                      double deadline);

/* A move that is worth the proof's lower bound, or MOVE_NONE if time runs out. */
board_move timed_find_move(timed_call *call, const void *position, const score_proof *proof,
                           double deadline);

/* What the rules alone say of a legal move. */
play_value timed_bound_move(timed_call *call, const void *position, board_move move);
/* Likewise of every legal move, in board order. Returns how many there are. */
int timed_list_moves(timed_call *call, const void *position, play_value moves[TIMED_MOVES]);

/* Whether two legal moves are known to lead to the same position, but for a symmetry. */
bool timed_moves_alike(timed_call *call, const void *position, board_move one, board_move other);

/* Adds an estimate and the move that it favours to a position's value, if the game has them. */
bool timed_estimate(timed_call *call, const void *position, play_value *value, double seconds);
/* Likewise to a move's value, unless its score is exact. */
void timed_estimate_move(timed_call *call, const void *position, play_value *move, double seconds);

#endif
