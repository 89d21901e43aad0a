/*
 * The network that predicts the size of the prover's proofs: see effort.h. It has one hidden layer,
 * and its inputs count the cells and the needs of each kind. None of them names a place, so one
 * network serves every board. `make mnk-weights` trains it.
 */
#ifndef SOLVER_GAMES_MNK_NETWORK_H
#define SOLVER_GAMES_MNK_NETWORK_H

#include <stdint.h>

enum {
    /* A cell's kind: its weight, whether it is stuck, and in how many directions its needs run. */
    NETWORK_WEIGHT_BITS = 5,
    NETWORK_CELL_KINDS = (1 << NETWORK_WEIGHT_BITS) * 2 * 4,
    /* A need's: its size, its stuck cells, its one-way cells, and the weight that crosses it. */
    NETWORK_CROSSINGS = 24,
    NETWORK_NEED_KINDS = 4 * 3 * 3 * NETWORK_CROSSINGS,
    NETWORK_SHORTFALLS = 32,
    NETWORK_INPUTS = NETWORK_CELL_KINDS + NETWORK_NEED_KINDS + NETWORK_SHORTFALLS,
    NETWORK_HIDDEN = 32,
    NETWORK_SCALE = 512, /* what stands for 1 */
};

typedef struct {
    int16_t inputs[NETWORK_INPUTS][NETWORK_HIDDEN];
    int16_t outputs[NETWORK_HIDDEN];
} mnk_network;

/* weights.bin, which is one of these, little-endian. */
extern const mnk_network *const mnk_trained;

#endif
