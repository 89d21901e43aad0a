/* What the line games' adapters offer for tables. */
#ifndef SOLVER_GAMES_LINES_TABLES_H
#define SOLVER_GAMES_LINES_TABLES_H

#include "solver/retrograde/kernel.h"

extern const index_game mnk_index, connect4_index;
extern const index_twin mnk_index_twin, connect4_index_twin;
extern const retrograde_game mnk_retrograde, connect4_retrograde;

#endif
