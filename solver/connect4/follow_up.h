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
 * down, where that leaves out an odd number. These are the claimeven, baseinverse, aftereven and
 * odd threat of Allis's thesis (1988), as one rule.
 */
#ifndef SOLVER_CONNECT4_FOLLOW_UP_H
#define SOLVER_CONNECT4_FOLLOW_UP_H

#include "solver/connect4/node.h"

typedef struct {
    lines_word theirs, sure, singles;
    lines_word possible; /* all that the mover has or might get */
} follow_up_plan;

/* The cells under these, in their columns. */
NODE_INLINE lines_word cells_below(const connect4_geometry *g, lines_word cells)
{
    lines_word below = 0;
    for (int level = 1; level < g->height; level++) {
        cells = cells >> 1 & g->all;
        below |= cells;
    }
    return below;
}

/*
 * Whether the mover can complete none of its lines. One that needs two singles fails if the
 * follower pairs those two. One fails too if the sure cells under it, which must be played first,
 * complete a line of the follower's.
 */
static bool follow_up_refutes(const game_context *c, const follow_up_plan *plan)
{
    const connect4_geometry g = geometry_of(c);
    lines_word pair = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < CONNECT4_DIRECTIONS; direction++) {
        lines_word starts = line_starts(&g, plan->possible, direction);
        for (; starts != 0; starts &= starts - 1) {
            lines_word line = line_cells(&g, starts & -starts, direction);
            lines_word singles = line & plan->singles;
            if (pair == 0 && bits_count(singles) == 2) {
                pair = singles;
            }
            if ((pair == 0 || (line & pair) != pair) &&
                !holds_line(&g, plan->theirs | (plan->sure & cells_below(&g, line)))) {
                return false;
            }
        }
    }
    return true;
}

/* The bound from answering with `uppers`, within `region`; SCORE_LIMIT if the plan fails. */
NODE_INLINE int follow_up_with(const game_context *c, const game_node *node, lines_word region,
                               lines_word uppers, int beta)
{
    const connect4_geometry g = geometry_of(c);
    lines_word playable = connect4_playable(&g, node->occupied);
    lines_word sure = uppers & region & ~playable;
    region &= up_to_lowest(&g, node->their_threats & sure);
    sure &= region;
    follow_up_plan plan = {node->occupied ^ node->mine, sure, uppers & playable,
                           node->mine | (region ^ sure)};

    /* The mover can put off all but one of the threats, each of which leaves two cells empty. */
    int threats = bits_count(node->their_threats & sure);
    bool wins = holds_line(&g, plan.theirs | sure);
    int bound = threats > 0 ? -lines_win_score(node->empty - bits_count(region) + 2 * (threats - 1))
                            : -wins;
    if (bound >= beta) {
        return SCORE_LIMIT;
    }
    if (!holds_line(&g, plan.possible)) {
        return bound;
    }
    bool may_refute = wins || (plan.singles & (plan.singles - 1)) != 0;
    return may_refute && !(c->without & CONNECT4_REFUTATIONS) && follow_up_refutes(c, &plan)
               ? bound
               : SCORE_LIMIT;
}

/* A bound below beta, or else SCORE_LIMIT. */
NODE_INLINE int follow_up_bound(const game_context *c, const game_node *node, int beta)
{
    const connect4_geometry g = geometry_of(c);
    lines_word empty = g.all ^ node->occupied;
    if (node->empty % 2 == 0) {
        return follow_up_with(c, node, empty, c->uppers, beta);
    }
    lines_word threats = node->their_threats & ~c->uppers & ~connect4_playable(&g, node->occupied);
    int bound = SCORE_LIMIT;
    for (; threats != 0 && bound >= beta; threats &= threats - 1) {
        lines_word threat = threats & -threats;
        lines_word column = connect4_column(&g, bits_lowest(threat) / (g.height + 1));
        bound = follow_up_with(c, node, empty & up_to_lowest(&g, threat), c->uppers ^ column, beta);
    }
    return bound;
}

#endif
