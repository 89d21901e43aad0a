/* The compiled copies of the m,n,k search, and the techniques that can be left out of it. */
#ifndef SOLVER_GAMES_MNK_INSTANCES_H
#define SOLVER_GAMES_MNK_INSTANCES_H

#include "solver/search/alphabeta/instance.h"

CPU_DECLARE(fast_instance, mnk_search64);
CPU_DECLARE(fast_instance, mnk_search128);

/* Bits of fast_tuning.without, in the order in which bench/prover.c adds them. */
enum {
    MNK_SYMMETRY = FAST_GAME_TECHNIQUE << 0, /* one key for the images of an early position */
    MNK_FORCED = FAST_GAME_TECHNIQUE << 1,   /* forced replies */
    MNK_DEAD = FAST_GAME_TECHNIQUE << 2,     /* one key for positions that differ in dead stones */
    MNK_DOMINATION = FAST_GAME_TECHNIQUE << 3, /* leaving out dead and dominated cells */
    MNK_SEQUENCES = FAST_GAME_TECHNIQUE << 4,  /* wins by a sequence of threats */
    MNK_DEFENCES = FAST_GAME_TECHNIQUE << 5,   /* trying only moves that disturb such a sequence */
    MNK_DEEPENING = FAST_GAME_TECHNIQUE << 6,  /* looking for short wins beside the full search */
    MNK_STEALING = FAST_GAME_TECHNIQUE << 7,   /* strategy stealing */
    MNK_POTENTIAL = FAST_GAME_TECHNIQUE << 8,  /* the Erdős–Selfridge bound */
    MNK_PAIRING = FAST_GAME_TECHNIQUE << 9,    /* pairing strategies */
    MNK_GUIDANCE = FAST_GAME_TECHNIQUE << 10,  /* ordering defences by how near a pairing is */
    MNK_PROVER = FAST_GAME_TECHNIQUE << 11,    /* the Maker-Breaker search */
    MNK_RESIDUE = FAST_GAME_TECHNIQUE << 12,   /* in it, pairing off cells where that is free */
    MNK_ZONES = FAST_GAME_TECHNIQUE << 13,     /* in it, relevancy zones */
    MNK_EFFORT = FAST_GAME_TECHNIQUE << 14,    /* in it, the learned size of proofs */
    MNK_ALL_TECHNIQUES = (MNK_EFFORT << 1) - 1,
};

/* Whether all of these are switched on. */
static inline bool mnk_uses(const fast_worker *worker, uint32_t techniques)
{
    return (worker->tuning->without & techniques) == 0;
}

#endif
