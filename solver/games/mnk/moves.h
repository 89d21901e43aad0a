/* What normal play and misère share in listing a node's moves. */
#ifndef SOLVER_GAMES_MNK_MOVES_H
#define SOLVER_GAMES_MNK_MOVES_H

#include "solver/games/mnk/node.h"
#include "solver/games/mnk/open_lines.h"

#include "solver/search/alphabeta/children.h"

/*
 * Moves have no label, so the table suggests none. A node is searched again only for another beta,
 * and the move that best delays a loss is seldom the one that avoids it.
 */
static inline search_child *moves_add(search_children *children, const game_node *node, int cell)
{
    search_child *child = &children->at[children->count++];
    *child = (search_child){.node = {node->theirs, node->mine | word_bit(cell), false},
                            .range = WINDOW_EXACT,
                            .move = (int16_t)cell,
                            .label = (uint8_t)TT_NO_LABEL};
    return child;
}

/* Lists the lowest of these cells, whose score is known. */
static inline void moves_add_scored(search_children *children, const game_node *node,
                                    lines_word cells, int score)
{
    moves_add(children, node, bits_lowest(cells))->range = (score_range){score, score};
}

/* Lists the lowest of these cells, whose score is known to be at least this. */
static inline void moves_add_enough(search_children *children, const game_node *node,
                                    lines_word cells, int score)
{
    moves_add(children, node, bits_lowest(cells))->range.lower = score;
}

/*
 * Surveys both sides' needs, and returns the cells that are worth a move.
 *
 * Whether the score reaches beta depends only on whether one side makes the first line by some
 * ply. Needs that are too large to fill by then are left out, which makes more cells dead or
 * dominated. That keeps the answer for this beta, but not the score.
 */
static inline lines_word moves_scan(const game_context *c, int beta, mnk_open_lines *open_lines,
                                    search_children *children)
{
    bool mover_decides = (beta > 0) != c->misere;
    int moves = side_deadline(mover_decides ? &c->mover : &c->opponent, score_max(beta, 1 - beta));
    open_lines_begin(open_lines, c->empty);
    int left_out = open_lines_add(open_lines, &c->mover.needs, moves);
    left_out += open_lines_add(open_lines, &c->opponent.needs, moves - mover_decides);
    if (!mnk_uses(c->worker, MNK_DOMINATION)) {
        return c->empty;
    }
    if (left_out > 0) {
        children->rest = beta - 1;
    }
    return c->misere ? open_lines_weakest(open_lines, c->empty) : open_lines_strongest(open_lines);
}

#endif
