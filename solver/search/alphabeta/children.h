/* The moves that a game lists for the fast search. Define game_node and GAME_MAX_MOVES first. */
#ifndef SOLVER_SEARCH_ALPHABETA_CHILDREN_H
#define SOLVER_SEARCH_ALPHABETA_CHILDREN_H

#include "solver/search/alphabeta/instance.h"

typedef struct {
    game_node node;
    score_range range; /* what is known of the move's score, for the side that makes it */
    int rank;          /* the highest is searched first */
    int16_t move;      /* a board_move */
    uint8_t label;     /* names the move in the table; it differs where keys are mirrored */
    bool again;        /* the same side is to move in `node`, after a pass or a forced reply */
} search_child;

typedef struct {
    int count;
    /* A move may be left out if it scores no more than this, or than a move that is listed. */
    int rest;
    search_child at[GAME_MAX_MOVES];
} search_children;

#endif
