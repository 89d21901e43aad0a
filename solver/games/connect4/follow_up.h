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
 * down, where that leaves out an odd number.
 *
 * A single that would be the mover's last stone but one in an upright line is answered on top
 * instead. That gives up the next cell, which becomes the column's single.
 *
 * These are the claimeven, baseinverse, vertical and odd threat of Allis's thesis (1988).
 */
#ifndef SOLVER_GAMES_CONNECT4_FOLLOW_UP_H
#define SOLVER_GAMES_CONNECT4_FOLLOW_UP_H

#include "solver/games/connect4/node.h"

/* How a plan shares out the empty cells that can be played before the game ends. */
typedef struct {
    lines_word region, sure;
    lines_word reach; /* the mover's stones, and the cells that it may get */
} follow_up_plan;

/* `threat` is 0 for an even number of empty cells. `unsure` are the upper cells given up. */
NODE_INLINE follow_up_plan plan_follow_up(const game_context *c, const game_node *node,
                                          lines_word threat, lines_word unsure)
{
    const connect4_geometry g = geometry_of(c);
    lines_word spare = g.all + g.bottom;
    lines_word over_threat = ((threat | spare) - g.bottom) & spare;
    lines_word column = over_threat - (over_threat >> g.height);
    lines_word sure =
        (c->uppers ^ column) & ~(node->occupied | unsure | connect4_playable(&g, node->occupied));
    lines_word region = up_to_lowest(&g, node->their_threats & sure) & ~node->occupied;
    return (follow_up_plan){region, sure & region, node->mine | (region & ~sure)};
}

/* The follower's threats from which a column with an odd number left out can be paired. */
NODE_INLINE lines_word odd_threats(const game_context *c, const game_node *node)
{
    const connect4_geometry g = geometry_of(c);
    return node->their_threats & ~c->uppers & ~connect4_playable(&g, node->occupied);
}

/* The bound from a plan; SCORE_LIMIT if it fails. */
NODE_INLINE int follow_up_with(const game_context *c, const game_node *node, lines_word threat)
{
    const connect4_geometry g = geometry_of(c);
    follow_up_plan plan = plan_follow_up(c, node, threat, 0);
    lines_word upright = line_starts(&g, plan.reach, DIRECTION_UP);
    if (upright != 0) {
        /* With K = 2, the next single would be just as dangerous. */
        if (g.k <= 2 || (upright << g.k & threat) != 0) {
            return SCORE_LIMIT;
        }
        plan = plan_follow_up(c, node, threat, upright << g.k);
    }
    if (holds_crossing(&g, plan.reach)) {
        return SCORE_LIMIT;
    }
    int threats = bits_count(node->their_threats & plan.sure);
    if (threats > 0) {
        /* The mover can put off all but one of the threats, and each leaves two cells empty. */
        return -lines_win_score(node->empty - bits_count(plan.region) + 2 * (threats - 1));
    }
    return holds_line(&g, (node->occupied ^ node->mine) | plan.sure) ? -1 : 0;
}

/* A bound below beta, or else SCORE_LIMIT. */
NODE_INLINE int follow_up_bound(const game_context *c, const game_node *node, int beta)
{
    if (node->empty % 2 == 0) {
        return follow_up_with(c, node, 0);
    }
    int bound = SCORE_LIMIT;
    for (lines_word left = odd_threats(c, node); left != 0 && bound >= beta; left &= left - 1) {
        bound = follow_up_with(c, node, left & -left);
    }
    return bound;
}

#endif
