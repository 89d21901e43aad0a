/*
 * The moves of a Connect Four node, and what can be seen of each at a glance.
 *
 * The search enters a node only if its mover can't win at once and has a choice of safe moves. All
 * that can be seen at a glance is settled when a node's parent lists it, so that one glance at each
 * move often answers the parent too. Every rule here keeps the exact score.
 */
#ifndef SOLVER_GAMES_CONNECT4_MOVES_H
#define SOLVER_GAMES_CONNECT4_MOVES_H

#include "solver/games/connect4/follow_up.h"
#include "solver/search/alphabeta/children.h"

/* Finding the quiet moves pays only where the loop over the columns can use vectors. */
#if defined(CONNECT4_K) && LINES_WORD_BITS == 64
enum { FINDS_QUIET = true };
#else
enum { FINDS_QUIET = false };
#endif

NODE_INLINE bool uses(const game_context *c, uint32_t technique)
{
    return (c->without & technique) == 0;
}

NODE_INLINE void node_make_key(const game_context *c, game_node *node)
{
    const connect4_geometry g = geometry_of(c);
    node->key = connect4_key(&g, node->mine, node->occupied);
    node->mirrored = false;
    if (node->empty >= c->mirror_from) {
        lines_word image = connect4_mirror(&g, node->key);
        node->mirrored = image < node->key;
        node->key = node->mirrored ? image : node->key;
    }
}

/* Bounds for a node whose mover can't win at once, and has a safe move. */
NODE_INLINE score_range unforced_range(int empty)
{
    return (score_range){-lines_win_score(empty - 4), lines_win_score(empty - 3)};
}

NODE_INLINE score_range node_range(const game_node *node, lines_word safe)
{
    int lost = -lines_win_score(node->empty - 2);
    return safe == 0 ? (score_range){lost, lost} : unforced_range(node->empty);
}

/* Narrows a node's bounds, trying only the rules that could answer for this beta. */
NODE_INLINE score_range node_glance(const game_context *c, const game_node *node, score_range range,
                                    int beta)
{
    const connect4_geometry g = geometry_of(c);
    if (range.lower >= beta || range.upper < beta) {
        return range;
    }
    if (uses(c, CONNECT4_FOLLOW_UP)) {
        range.upper = score_min(range.upper, follow_up_bound(c, node, beta));
    }
    /* A side can't win if its only lines left are upright, since those are blocked one at a time.
     */
    if (node->empty < c->lines_run_out_below) {
        if (beta > 0 && !holds_crossing(&g, g.all ^ node->occupied ^ node->mine)) {
            range.upper = score_min(range.upper, 0);
        } else if (beta <= 0 && !holds_crossing(&g, g.all ^ node->mine)) {
            range.lower = 0;
        }
    }
    return range;
}

NODE_INLINE int column_of(const connect4_geometry *g, lines_word cell)
{
    return (int)((unsigned)bits_lowest(cell) / (g->height + 1));
}

/* The node after a move that leaves its mover these threats. It has no key yet. */
NODE_INLINE game_node node_after(const game_node *node, lines_word cell, lines_word threats)
{
    game_node next = *node;
    node_play(&next, cell, threats);
    next.made = threats;
    return next;
}

/* Plays a move, and then every reply that is the only safe one, since it costs its side nothing. */
NODE_INLINE void make_child(const game_context *c, const game_node *node, lines_word cell,
                            const lines_word *threats, int beta, search_child *child)
{
    const connect4_geometry g = geometry_of(c);
    int column = column_of(&g, cell);
    game_node next = node_after(node, cell, threats[column]);
    lines_word safe = node_safe_moves(&g, &next);
    bool again = false;
    while (bits_count(safe) == 1 && uses(c, CONNECT4_FORCED_REPLIES)) {
        node_play(&next, safe, threats_after(&g, &next, safe));
        safe = node_safe_moves(&g, &next);
        again = !again;
    }
    score_range range = node_glance(c, &next, node_range(&next, safe), again ? beta : 1 - beta);
    node_make_key(c, &next);
    child->node = next;
    child->range = again ? range : range_negate(range);
    child->rank = 0;
    child->again = again;
    child->move = (int16_t)column;
    child->label = (uint8_t)(node->mirrored ? g.width - 1 - column : column);
}

/*
 * All ones unless the node is quiet: its mover has a choice of safe moves, and no rule is likely to
 * say more. `odd` is all ones if its empty cells are odd.
 */
NODE_INLINE lines_word if_unquiet(const game_context *c, const game_node *node, lines_word odd)
{
    const connect4_geometry g = geometry_of(c);
    lines_word safe = node_safe_moves(&g, node);
    lines_word threats = odd_threats(c, node) & odd;
    lines_word reach = plan_follow_up(c, node, threats & -threats, 0).reach |
                       (odd & if_none(threats) & (g.all ^ node->occupied));
    return if_none(safe & (safe - 1)) | ~if_none(threats & (threats - 1)) |
           if_none(crossing_starts(&g, reach));
}

/* Finds the mover's threats after each move, and gives the moves that lead to quiet nodes. */
NODE_INLINE lines_word scan_columns(const game_context *c, const game_node *node, lines_word moves,
                                    lines_word *restrict threats)
{
    const connect4_geometry g = geometry_of(c);
    lines_word odd = if_none((lines_word)node->empty & 1);
    lines_word quiet = 0;
    for (int column = 0; column < ((g.width + 3) & ~3); column++) {
        lines_word cell = moves & c->columns[column];
        game_node next = *node;
        threats[column] = threats_after(&g, node, cell);
        node_play(&next, cell, threats[column]);
        quiet |= cell & ~if_unquiet(c, &next, odd);
    }
    return FINDS_QUIET ? quiet : 0;
}

/* Plays a move to a quiet node, whose key is not mirrored. `range` is the same for all such. */
NODE_INLINE void make_quiet_child(const game_context *c, const game_node *node, lines_word cell,
                                  const lines_word *threats, score_range range, search_child *child)
{
    const connect4_geometry g = geometry_of(c);
    int column = column_of(&g, cell);
    game_node next = node_after(node, cell, threats[column]);
    next.key = connect4_key(&g, next.mine, next.occupied);
    child->node = next;
    child->range = range;
    child->rank = 0;
    child->again = false;
    child->move = child->label = (uint8_t)column;
}

/* Most moves are quiet, and take few steps. The others go first, since one may answer the node. */
NODE_INLINE void game_children(game_context *c, const game_node *node, int beta,
                               search_children *children)
{
    const connect4_geometry g = geometry_of(c);
    const game_node parent = *node;
    lines_word moves = node_safe_moves(&g, &parent);
    lines_word threats[COLUMN_LANES];
    lines_word quiet = scan_columns(c, &parent, moves, threats);
    quiet = parent.empty < score_min(c->mirror_from, c->root_empty) ? quiet : 0;
    moves ^= quiet;
    score_range range = range_negate(unforced_range(parent.empty - 1));
    if (range.upper < beta && quiet != 0) {
        children->rest = range.upper;
        quiet = 0;
    }
    int count = 0;
    for (; moves != 0; moves &= moves - 1) {
        search_child *child = &children->at[count];
        make_child(c, &parent, moves & -moves, threats, beta, child);
        if (child->range.lower >= beta) {
            children->at[0] = *child;
            children->count = 1;
            return;
        }
        bool hopeful = child->range.upper >= beta;
        children->rest = score_max(children->rest, hopeful ? -SCORE_LIMIT : child->range.upper);
        count += hopeful;
    }
    for (; quiet != 0; quiet &= quiet - 1) {
        make_quiet_child(c, &parent, quiet & -quiet, threats, range, &children->at[count++]);
    }
    children->count = count;
}

#endif
