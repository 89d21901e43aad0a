#ifndef SOLVER_GAMES_LINES_PLAY_H
#define SOLVER_GAMES_LINES_PLAY_H

#include "solver/play/hooks.h"

extern const play_hooks lines_play_hooks;

#endif
