/* What playing needs to know of a particular game. Each is optional. */
#ifndef SOLVER_PLAY_HOOKS_H
#define SOLVER_PLAY_HOOKS_H

#include "solver/play/timed.h"

typedef struct play_hooks {
    /* Whether a proof is so unlikely in this time that an estimate should have nearly all of it. */
    bool (*hopeless)(const board *b, const void *position, double seconds);
    /* For a game without estimates: a move that is not proven best. Its bounds are proven. */
    play_value (*guess)(timed_call *call, const void *position, double deadline);
    /* For a game that is won on points: what this side has. */
    int (*points)(const board *b, const void *position, board_side side);
} play_hooks;

#endif
