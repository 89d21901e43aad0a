/* Depth-first proof-number search, to a given length or to any. */
#ifndef SOLVER_SEARCH_MATE_PROOF_NUMBERS_H
#define SOLVER_SEARCH_MATE_PROOF_NUMBERS_H

#include "solver/search/mate/team.h"

/* For a team: the room for one worker's path and its moves. */
size_t proof_stacks_size(void);

/* A mate_method. The value is also left open if a refutation would need too long a path. */
mate_value proof_search(mate_worker *worker, const mate_node *node, int left);
/* Runs it on the team, with no budget. */
mate_value proof_settle(mate_team *team, const mate_node *node, int left);

#endif
