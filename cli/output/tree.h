/* A search's tree: as an outline, a Graphviz graph, a picture, or rows of JSON or CSV. */
#ifndef CLI_OUTPUT_TREE_H
#define CLI_OUTPUT_TREE_H

#include "cli/output/output.h"

#define TREE_COLUMNS                                                                               \
    "node,parent,depth,move,board,to_move,alpha,beta,value,bound,ending,best,moves,tried,nodes"

/* The pictures show the caption, whose lines end with \n. */
void tree_write_text(cli_output *out, bitsolve_tree *tree);
void tree_write_dot(cli_output *out, bitsolve_tree *tree, const char *caption);
void tree_write_svg(cli_output *out, bitsolve_tree *tree, const char *caption);
void tree_write_rows(cli_output *out, bitsolve_tree *tree);

#endif
