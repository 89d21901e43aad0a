/*
 * What a book proves of the two plies after its last, in a game with gravity. Lifting any top stone
 * of the side that moved gives a parent. No move is worth more than the parent's score, and its
 * best move is worth just that.
 */
#ifndef SOLVER_DATABASE_BEYOND_H
#define SOLVER_DATABASE_BEYOND_H

#include "solver/database/table.h"

/* Narrows the bounds on an unfinished position's score. At any other ply it does nothing. */
bitsolve_status beyond_book(bitsolve_table *book, const void *position, score_range *range,
                            bitsolve_error *error);

#endif
