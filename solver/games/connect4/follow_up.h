/*
 * An upper bound on the score, from a plan that the other side can follow without thinking.
 *
 * The follower splits each column's empty cells into pairs, from the top down, and answers the
 * lower cell of a pair with the upper. A column with an odd number starts with a single cell; the
 * singles are paired with each other, and one is answered with its partner. With an even number of
 * empty cells there is always an answer. So the follower is sure of the upper cells, and the mover
 * gets at most the lower cells and the singles. If these hold no line, the mover can't win.
 *
 *     + + + + + + +
 *     - - - - - - -       +  sure for the follower, O
 *     + + + s + + +       -  the mover's, X
 *     - - - X - - -       s  singles
 *     + + s O + + +
 *     - - O X - - -
 *
 * A threat of the follower's on a sure cell ends the game, so the cells above it don't count. That
 * also makes the plan work with an odd number of empty cells: a column is paired from a threat
 * down, where that leaves out an odd number. These are the claimeven, baseinverse and odd
 * threat of Allis's thesis (1988), as one rule.
 */
#ifndef SOLVER_GAMES_CONNECT4_FOLLOW_UP_H
#define SOLVER_GAMES_CONNECT4_FOLLOW_UP_H

#include "solver/games/connect4/node.h"

/* The bound from answering with `uppers`, within `region`; SCORE_LIMIT if the plan fails. */
NODE_INLINE int follow_up_with(const connect4_geometry *g, const game_node *node, lines_word region,
                               lines_word uppers)
{
    lines_word sure = uppers & region & ~connect4_playable(g, node->occupied);
    region &= up_to_lowest(g, node->their_threats & sure);
    sure &= region;
    if (holds_line(g, node->mine | (region ^ sure))) {
        return SCORE_LIMIT;
    }
    int threats = bits_count(node->their_threats & sure);
    if (threats > 0) {
        /* The mover can put off all but one of the threats, and each leaves two cells empty. */
        return -lines_win_score(node->empty - bits_count(region) + 2 * (threats - 1));
    }
    return holds_line(g, (node->occupied ^ node->mine) | sure) ? -1 : 0;
}

/* A bound below beta, or else SCORE_LIMIT. */
NODE_INLINE int follow_up_bound(const game_context *c, const game_node *node, int beta)
{
    const connect4_geometry g = geometry_of(c);
    lines_word empty = g.all ^ node->occupied;
    if (node->empty % 2 == 0) {
        return follow_up_with(&g, node, empty, c->uppers);
    }
    lines_word threats = node->their_threats & ~c->uppers & ~connect4_playable(&g, node->occupied);
    int bound = SCORE_LIMIT;
    for (; threats != 0 && bound >= beta; threats &= threats - 1) {
        lines_word threat = threats & -threats;
        lines_word column = connect4_column(&g, bits_lowest(threat) / (g.height + 1));
        bound = follow_up_with(&g, node, empty & up_to_lowest(&g, threat), c->uppers ^ column);
    }
    return bound;
}

#endif
