/*
 * Building a book: the score and a best move of each position in a game's first plies, up to
 * symmetry. The last ply is solved by search, and the others follow from it.
 */
#ifndef SOLVER_RETROGRADE_BOOK_H
#define SOLVER_RETROGRADE_BOOK_H

#include "solver/database/journal.h"
#include "solver/database/set.h"

/* A book in memory. */
typedef struct {
    const bitsolve_game *game;
    int layer_count;
    position_set layers[FORMAT_MAX_LAYERS];
    book_answer *answers[FORMAT_MAX_LAYERS]; /* by member; not known at first */
} book_tree;

/* Lists the positions. Whatever this returns, the tree must be released; it may be NULL. */
bitsolve_status book_tree_new(book_tree **made, const bitsolve_game *game, int depth,
                              bitsolve_limits *limits, bitsolve_error *error);
void book_tree_free(book_tree *tree);

/* Writes a tree whose answers are all known. */
bitsolve_status book_tree_write(const book_tree *tree, const char *path, bitsolve_limits *limits,
                                bitsolve_error *error);

#endif
