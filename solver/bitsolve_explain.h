/* How the solver works, laid open: the tree that a search walks, and a position's bitboards. */
#ifndef BITSOLVE_EXPLAIN_H
#define BITSOLVE_EXPLAIN_H

#include "bitsolve_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Trees. One is the trace of a run of the reference search, with a node for each that it counts. */

typedef struct bitsolve_tree bitsolve_tree;

typedef struct {
    size_t size;
    uint64_t most_searched; /* the search stops after this many nodes; 0 for no limit */
    /* Whole levels are left out, the deepest first, to keep within these two and the memory. */
    size_t most_kept;   /* 0 for no limit */
    size_t most_levels; /* the root is one; 0 for no limit */
} bitsolve_tree_options;

/* How the search of a node ended. */
typedef enum {
    BITSOLVE_NODE_SEARCHED = 0,  /* every move was tried */
    BITSOLVE_NODE_FINISHED = 1,  /* the game is over */
    BITSOLVE_NODE_CUT_OFF = 2,   /* a move reached beta, so the rest were not tried */
    BITSOLVE_NODE_TABLE_HIT = 3, /* the transposition table knew enough */
    BITSOLVE_NODE_STOPPED = 4,   /* a limit came first, and it has no value */
} bitsolve_node_ending;

typedef struct {
    uint64_t number; /* how many nodes the search had entered before it */
    uint64_t nodes;  /* that were searched from here, with itself, whether kept or not */
    size_t parent;   /* its index; the root is its own */
    size_t end;      /* the index after those of all that lie below it */
    int depth;
    bitsolve_move move; /* that led here; BITSOLVE_NO_MOVE at the root */
    bitsolve_move best; /* that earned the value, or BITSOLVE_NO_MOVE */
    int moves, tried;   /* how many are legal, and how many of the first ones were searched */
    int alpha, beta;    /* the window; -BITSOLVE_UNBOUNDED and BITSOLVE_UNBOUNDED where open */
    int value;          /* what the search returned, or BITSOLVE_NO_SCORE */
    int bound;          /* the score is at most the value (-1), equal to it (0), or at least (1) */
    bitsolve_node_ending ending;
} bitsolve_node;

#define BITSOLVE_UNBOUNDED INT32_MAX

typedef struct {
    uint64_t nodes, cut_offs, table_hits; /* of the whole search */
    size_t kept;
    int levels; /* that are kept */
} bitsolve_tree_info;

/*
 * Searches with an empty table and no book, under the solver's limits and its BITSOLVE_PRUNING,
 * BITSOLVE_TRANSPOSITIONS and BITSOLVE_SYMMETRY. A finished game has no nodes. When a limit stops
 * the search there is still a tree, whose root is BITSOLVE_NODE_STOPPED; `most_searched` does that
 * without a failure.
 */
BITSOLVE_API bitsolve_status bitsolve_tree_new(bitsolve_solver *solver,
                                               const bitsolve_position *position,
                                               const bitsolve_tree_options *options,
                                               bitsolve_tree **tree, bitsolve_error *error);
BITSOLVE_API void bitsolve_tree_free(bitsolve_tree *tree);
BITSOLVE_API const bitsolve_tree_info *bitsolve_tree_describe(const bitsolve_tree *tree);
/* The nodes that are kept, in the order that they were entered. A first child is the next one. */
BITSOLVE_API const bitsolve_node *bitsolve_tree_node(const bitsolve_tree *tree, size_t index);
/* A node's position, which lasts until the next call. */
BITSOLVE_API const bitsolve_position *bitsolve_tree_position(bitsolve_tree *tree, size_t index);

/* Bitboards, in m,n,k, Connect Four and Othello. */

/* A set of cells. This struct never changes, and so may lie in an array. */
typedef struct {
    uint64_t low, high;
} bitsolve_bits;

/* One side's lines in one direction, as shifting finds them. */
typedef struct {
    const char *direction; /* "across", "down", "up", "diagonal" or "antidiagonal" */
    int step;              /* what a step along the line adds to the bit */
    /* `line_length` sets. Entry n is the stones ANDed with themselves shifted by 1 to n steps. */
    const bitsolve_bits *runs;
    bitsolve_bits starts; /* where a line can begin, so that a run round an edge is none */
    bitsolve_bits found;  /* the last of `runs`, within `starts` */
} bitsolve_shift;

typedef struct {
    int width;            /* in bits, with any that are spare */
    const int *cell_bits; /* the bit of each cell, by rows from the top */
    bitsolve_bits sides[2];
    int line_length; /* 0 in a game that is not won by lines */
    size_t mask_count;
    const bitsolve_bits *masks; /* one for each line on the board */
} bitsolve_bitboards;

BITSOLVE_API bitsolve_status bitsolve_bitboards_new(const bitsolve_position *position,
                                                    const bitsolve_bitboards **bitboards,
                                                    bitsolve_error *error);
BITSOLVE_API void bitsolve_bitboards_free(const bitsolve_bitboards *bitboards);
/* Whether a side holds all of the mask at this index, and so has that line. */
BITSOLVE_API bool bitsolve_bitboards_holds(const bitsolve_bitboards *bitboards, int side,
                                           size_t index);
/* There is one for each direction in which a line fits. */
BITSOLVE_API const bitsolve_shift *bitsolve_bitboards_shift(const bitsolve_bitboards *bitboards,
                                                            int side, int index);

#ifdef __cplusplus
}
#endif

#endif
