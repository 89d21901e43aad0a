/* Switches on the fast search, for tests and measurements. No setting changes an answer. */
#ifndef SOLVER_SEARCH_ALPHABETA_TUNING_H
#define SOLVER_SEARCH_ALPHABETA_TUNING_H

#include <stdbool.h>
#include <stdint.h>

/* All zero for the full search. */
typedef struct fast_tuning {
    uint32_t without; /* a bit for each technique to leave out */
    bool eager;       /* lowers every threshold, so that small tests reach every rule */
} fast_tuning;

/* The techniques that every game has. A game numbers its own from FAST_GAME_TECHNIQUE up. */
enum {
    FAST_MOVE_ORDER = 1 << 0,
    FAST_LOOK_AHEAD = 1 << 1, /* looking the children up in the table before searching any */
    FAST_GAME_TECHNIQUE = 1 << 2,
};

#endif
