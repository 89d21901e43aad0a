/*
 * Perft for any game: the number of move sequences of a given length, counted on several threads
 * and open to being stopped. The counting itself is the representation's own (board_perft), so
 * this is as fast as that, and as good a test of it.
 */
#ifndef SOLVER_SEARCH_PERFT_H
#define SOLVER_SEARCH_PERFT_H

#include "solver/search/search_limits.h"

enum { PERFT_MAX_DEPTH = 128 };

typedef struct {
    uint64_t leaves;
    int move_count; /* 0 at depth 0 */
    board_move moves[BOARD_MAX_MOVES];
    uint64_t below[BOARD_MAX_MOVES]; /* the leaves that start with each move */
} perft_result;

/*
 * Progress is told in leaves, on the thread that asked. After BITSOLVE_TIME_LIMIT or
 * BITSOLVE_CANCELLED the counts are lower bounds.
 */
bitsolve_status perft_count(const board *b, const void *position, int depth, int threads,
                            const search_limits *limits, perft_result *result);

#endif
