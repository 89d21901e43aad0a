/*
 * The mate search's plain twin. It proves the shortest forced mate, for or against the side to
 * move, in at most a given number of the winner's moves; or else that there is none. Every defence
 * is searched, and every attack that the game's rule for problems allows. A shortest mate repeats
 * no position, so repetition needs no rule.
 */
#ifndef SOLVER_SEARCH_MATE_REFERENCE_H
#define SOLVER_SEARCH_MATE_REFERENCE_H

#include "solver/bitsolve_mate.h"
#include "solver/platform/limits.h"
#include "solver/search/game.h"

enum { MATE_REFERENCE_MOVES = 64 };

/* Fills in the outcome and lengths of a zeroed `mate`, and a line of up to twice `moves` plies. */
bitsolve_status mate_reference_find(const bitsolve_position *position, int moves,
                                    bitsolve_limits *limits, bitsolve_mate *mate, board_move *line);

#endif
