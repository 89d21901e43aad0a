/* One seeded game of best and random moves, or a stretch of one. */
#ifndef SOLVER_PLAY_PLAYOUT_H
#define SOLVER_PLAY_PLAYOUT_H

#include "board/bits/random.h"
#include "board/key.h"
#include "solver/bitsolve_play.h"

/* Where the rules set no bound, a game is cut off after this many plies, or when it repeats. */
enum { PLAYOUT_MOST_PLIES = 1000 };

typedef struct {
    bitsolve_position *position;
    int ply;
    uint64_t images;         /* for a sample: a bit for each symmetry whose image is a row */
    uint64_t rows_through;   /* the sample's rows, up to the last of those */
    bitsolve_answer *answer; /* its analysis, or NULL */
} playout_step;

typedef struct {
    const bitsolve_position *from;
    int from_ply, end_ply; /* it stops before a position of end_ply */
    random_state random;
    int count; /* the unfinished positions that it went through, with the first */
    playout_step *steps;
} playout;

/* `random` is the chance of a random move. The steps must be cleared even after a failure. */
bitsolve_status playout_run(playout *game, bitsolve_solver *solver, double random,
                            bitsolve_error *error);
void playout_clear(playout *game);

/* The bytes that tell a position from all others. They may be made in `key`. */
const void *playout_identity(const bitsolve_position *position, board_key *key, size_t *size);
bool playout_same(const bitsolve_position *one, const bitsolve_position *other);

#endif
