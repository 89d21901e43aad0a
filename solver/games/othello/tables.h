/* What Othello's adapter offers for tables. */
#ifndef SOLVER_GAMES_OTHELLO_TABLES_H
#define SOLVER_GAMES_OTHELLO_TABLES_H

#include "solver/retrograde/kernel.h"

extern const index_game othello_index;
extern const index_twin othello_index_twin;
extern const retrograde_game othello_retrograde;

#endif
