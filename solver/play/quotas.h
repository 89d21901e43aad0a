/*
 * Which games a sample plays next, and which of their positions it takes. Only the calling thread
 * decides, between rounds of games, so the number of threads has no say in it.
 *
 * By ply, each ply has a quota. Few games last long, so once the early plies are full, a game goes
 * on from one of their positions and does not play the costly opening again.
 */
#ifndef SOLVER_PLAY_QUOTAS_H
#define SOLVER_PLAY_QUOTAS_H

#include "solver/bitsolve_sample.h"
#include "solver/play/playout.h"

enum { QUOTAS_MOST_GAMES = 256 }; /* in a round */

typedef struct {
    uint64_t wanted, taken;
    int misses;                    /* games in a row that brought it nothing */
    bitsolve_position **positions; /* by ply: those taken */
} sample_quota;

typedef struct {
    const bitsolve_sample_options *options; /* whose plies are not 0 */
    const bitsolve_position *start;
    random_state random;
    int count; /* one for each ply, or one for all */
    sample_quota *quotas;
    uint64_t taken, rows; /* without the images, and with them */
    struct seen_position *seen;
} sample_quotas;

/* False when memory runs out. Close them in any case. */
bool quotas_open(sample_quotas *q, const bitsolve_sample_options *options,
                 const bitsolve_position *start);
void quotas_close(sample_quotas *q);

/* Sets up the next round's games, and counts them: 0 when the sample is whole. */
int quotas_plan(sample_quotas *q, playout games[QUOTAS_MOST_GAMES]);
/* Marks the steps of a game that become rows. False when memory runs out. */
bool quotas_take(sample_quotas *q, playout *game);

#endif
