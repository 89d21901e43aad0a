/* The training of the m,n,k prover's network, which is compiled once for each CPU path. */
#ifndef SCRIPTS_MNK_TRAINER_H
#define SCRIPTS_MNK_TRAINER_H

#include "board/bits/cpu.h"
#include "solver/games/mnk/network.h"

typedef struct {
    /* Trains a network from nothing, and reports as it goes. False if memory runs out. */
    bool (*train)(mnk_network *network, long labels, uint64_t seed);
} mnk_trainer;

CPU_DECLARE(mnk_trainer, mnk_training);

#endif
