/* The compiled copies of the Connect Four search, and the techniques that they can do without. */
#ifndef SOLVER_GAMES_CONNECT4_INSTANCES_H
#define SOLVER_GAMES_CONNECT4_INSTANCES_H

#include "solver/search/alphabeta/instance.h"

/* Bits of fast_tuning.without. Each keeps the exact score. */
enum {
    CONNECT4_FORCED_REPLIES = FAST_GAME_TECHNIQUE << 0,
    CONNECT4_NO_LINES_LEFT = FAST_GAME_TECHNIQUE << 1,
    CONNECT4_FOLLOW_UP = FAST_GAME_TECHNIQUE << 2,
    CONNECT4_MIRROR = FAST_GAME_TECHNIQUE << 3,
};

CPU_DECLARE(fast_instance, connect4_usual);   /* 7x6, K = 4 */
CPU_DECLARE(fast_instance, connect4_four);    /* K = 4, sides of 4 or more, and a packed key */
CPU_DECLARE(fast_instance, connect4_four128); /* K = 4, sides of 4 or more, and over 64 bits */
CPU_DECLARE(fast_instance, connect4_any64);   /* any board of up to 64 bits */
CPU_DECLARE(fast_instance, connect4_any128);  /* any other */

#endif
