/* Data sets for games that are too large for a table: positions from seeded games, with scores. */
#ifndef BITSOLVE_SAMPLE_H
#define BITSOLVE_SAMPLE_H

#include "bitsolve_table.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    size_t size;
    uint64_t count; /* of positions, before any images */
    uint64_t seed;
    double random;        /* from 0 to 1: the chance that a move is any legal one, and not a best */
    int first_ply, plies; /* take positions from these only; 0 plies means all the rest */
    int by_ply;           /* 1: spread them evenly over the plies */
    int mirror;           /* 1: follow each with those of its images that have not been given */
    uint64_t skip;        /* to resume: so many labels at first need no scores */
} bitsolve_sample_options;

/*
 * Gives distinct, unfinished positions, each with every move's exact score. A label's layer is its
 * ply, which in Othello does not count passes. The same options give the same labels at any number
 * of threads, and after a limit those given are the first of them. There are fewer than `count`
 * only when the games have stopped finding new ones. The time limit is for the whole call.
 *
 * A chess ending has no start to play from, so it is sampled evenly, mates included.
 */
BITSOLVE_API bitsolve_status bitsolve_sample_visit(bitsolve_solver *solver,
                                                   const bitsolve_sample_options *options,
                                                   bitsolve_label_visitor *visit, void *context,
                                                   bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
