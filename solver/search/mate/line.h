/* Lines of play from a proof. Each function takes a node that is known to be mate within `left`. */
#ifndef SOLVER_SEARCH_MATE_LINE_H
#define SOLVER_SEARCH_MATE_LINE_H

#include "solver/search/mate/team.h"

/*
 * Writes up to MATE_DEEPEST moves and counts them; they mean nothing once team->status is set. The
 * attacker plays the quickest mate that is known, and the defender the slowest. With `shortest`,
 * `left` is the exact length, and the line keeps to it.
 */
int mate_line_write(mate_team *team, const mate_node *node, int left, bool shortest,
                    board_move *line);

/*
 * A proof by proof numbers takes detours. This gives each of the attacker's turns along the line,
 * from the last one back, so many nodes to find a shorter mate. It returns the new length.
 */
int mate_line_shorten(mate_team *team, const mate_node *node, int left, uint64_t budget);

#endif
