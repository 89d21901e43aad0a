#ifndef SOLVER_GAMES_OTHELLO_PLAY_H
#define SOLVER_GAMES_OTHELLO_PLAY_H

#include "solver/play/hooks.h"

extern const play_hooks othello_play_hooks;

#endif
