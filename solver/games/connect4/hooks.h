/*
 * Connect Four for the fast search. Each instance includes this once.
 *
 * The search enters a node only if its mover can't win at once and has a choice of safe moves. All
 * that can be seen at a glance is settled when a node's parent lists it, so that one glance at each
 * move often answers the parent too. Every rule here keeps the exact score.
 */
#include "solver/games/connect4/follow_up.h"
#include "solver/games/connect4/order.h"
#include "solver/search/alphabeta/children.h"

/* Where techniques pay, in empty cells. */
enum { LOOKS_AHEAD_ABOVE = 8, SHARES_ABOVE = 18, LINES_RUN_OUT_BELOW = 16 };
/* In stones. Later than this, a search seldom meets a position's mirror image. */
enum { MIRRORS_UP_TO = 14 };
/* A quick win takes at most this many plies, and scores at least this much. */
enum { QUICK_PLIES = 14, QUICK_SCORE = 5 };
/* Deepening starts at so many plies, where the empty cells times the columns are more than 7x6's.
 */
enum { FIRST_PLIES = 6, DEEPENS_ABOVE = 42 * 7 };
/* A proof takes roughly 2^(empty / 2) nodes, and deepening gets one part in 2^this of them. */
enum { DEEPENING_SHARE_BITS = 4 };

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

/* Bounds for a node whose mover can't win at once, and has these safe moves. */
NODE_INLINE score_range node_range(const game_node *node, lines_word safe)
{
    if (safe == 0) {
        int lost = -lines_win_score(node->empty - 2);
        return (score_range){lost, lost};
    }
    return (score_range){-lines_win_score(node->empty - 4), lines_win_score(node->empty - 3)};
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
    /* A side can't win if every line holds a stone of the other's. */
    if (node->empty < c->lines_run_out_below) {
        if (beta > 0 && !holds_line(&g, g.all ^ node->occupied ^ node->mine)) {
            range.upper = score_min(range.upper, 0);
        } else if (beta <= 0 && !holds_line(&g, g.all ^ node->mine)) {
            range.lower = 0;
        }
    }
    return range;
}

static score_range game_load(game_context *c, game_node *node, const void *position)
{
    const connect4_geometry g = geometry_of(c);
    const lines_bitboard *p = position;
    *node = (game_node){.mine = p->side[bitboard_to_move(p)],
                        .occupied = bitboard_occupied(p),
                        .empty = g.width * g.height - p->stones};
    node->my_threats = threats_of(&g, node->mine, node->occupied);
    node->their_threats = threats_of(&g, node->mine ^ node->occupied, node->occupied);
    node_make_key(c, node);
    if (node->my_threats & connect4_playable(&g, node->occupied)) {
        return (score_range){lines_win_score(node->empty - 1), lines_win_score(node->empty - 1)};
    }
    return node_range(node, node_safe_moves(&g, node));
}

NODE_INLINE score_range game_bounds(game_context *c, game_node *node, int beta)
{
    (void)c, (void)node, (void)beta;
    return WINDOW_EXACT;
}

NODE_INLINE board_key game_key(game_context *c, const game_node *node)
{
    (void)c;
    return key_join(node->key, 0, 128);
}

/* Plays a move, and then every reply that is the only safe one, since it costs its side nothing. */
NODE_INLINE void make_child(const game_context *c, const game_node *node, lines_word cell,
                            const lines_word *threats, int beta, search_child *child)
{
    const connect4_geometry g = geometry_of(c);
    game_node next = *node;
    int column = (int)((unsigned)bits_lowest(cell) / (g.height + 1));
    node_play(&next, cell, threats[column]);
    child->rank = rank_threats(c, node, &next, cell);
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
    child->again = again;
    child->move = (int16_t)column;
    child->label = (uint8_t)(node->mirrored ? g.width - 1 - column : column);
}

NODE_INLINE void game_children(game_context *c, const game_node *node, int beta,
                               search_children *children)
{
    const connect4_geometry g = geometry_of(c);
    const game_node parent = *node;
    lines_word moves = node_safe_moves(&g, &parent);
    lines_word threats[COLUMN_LANES];
    for (int column = 0; column < ((g.width + 3) & ~3); column++) {
        threats[column] = threats_after(&g, &parent, moves & c->columns[column]);
    }
    int count = 0;
    for (; moves != 0; moves &= moves - 1) {
        search_child *child = &children->at[count];
        make_child(c, &parent, moves & -moves, threats, beta, child);
        if (child->range.lower >= beta) {
            children->at[0] = *child;
            count = 1;
            break;
        }
        bool hopeful = child->range.upper >= beta;
        children->rest = score_max(children->rest, hopeful ? -SCORE_LIMIT : child->range.upper);
        count += hopeful;
    }
    children->count = count;
}

NODE_INLINE void game_rank(game_context *c, const game_node *node, int beta,
                           search_child **children, int count)
{
    (void)beta;
    const connect4_geometry g = geometry_of(c);
    lines_word playable = connect4_playable(&g, node->occupied);
    open_lines open[CONNECT4_DIRECTIONS];
#pragma GCC unroll 4
    for (int direction = 0; direction < CONNECT4_DIRECTIONS; direction++) {
        open[direction] = open_lines_of(c, node, direction);
    }
    for (int i = 0; i < count; i++) {
        lines_word cell = playable & c->columns[children[i]->move];
        children[i]->rank += rank_lines(c, open, bits_lowest(cell));
    }
}

NODE_INLINE bool game_looks_ahead(game_context *c, const game_node *node)
{
    return node->empty > LOOKS_AHEAD_ABOVE || c->eager;
}

NODE_INLINE bool game_shares(game_context *c, const game_node *node)
{
    return node->empty > SHARES_ABOVE || c->eager;
}

/* Whether a search for short wins is still cheap, beside what a whole proof is likely to cost. */
static bool deepens(const game_context *c, const game_node *node)
{
    int bits = score_min(node->empty / 2 - DEEPENING_SHARE_BITS, 62);
    bool large = node->empty * geometry_of(c).width > DEEPENS_ABOVE;
    return c->eager || (large && c->worker->job_nodes >> score_max(bits, 0) == 0);
}

/*
 * On a large board, asks for ever longer wins by each side in turn, since a side that is lost can
 * take very long to show that it has no win. On any, asks whether either side wins quickly, and
 * bisects if so. Otherwise it works outwards from a draw, where the follow-up bound is strongest.
 */
static int game_window(game_context *c, const game_node *node, score_range open, int last_beta)
{
    (void)last_beta;
    int quick = score_max(lines_win_score(node->empty - QUICK_PLIES), QUICK_SCORE);
    if (open.lower >= quick || open.upper <= -quick) {
        return open.lower + (open.upper - open.lower) / 2 + 1;
    }
    int soonest = score_max(open.upper, -open.lower);
    if (open.lower <= 0 && open.upper >= 0 && soonest >= QUICK_SCORE && deepens(c, node)) {
        int first = score_max(lines_win_score(node->empty - FIRST_PLIES), QUICK_SCORE);
        int score = score_min(soonest, first);
        return open.upper == soonest ? score : 1 - score;
    }
    if (open.lower <= 0 && open.upper >= quick) {
        return quick;
    }
    if (open.upper >= 0 && open.lower <= -quick) {
        return 1 - quick;
    }
    return node->empty % 2 == 0;
}

static void game_prepare(game_context *c, fast_worker *w)
{
    c->geometry = *(const connect4_geometry *)w->board->tables;
    c->worker = w;
    c->without = w->tuning->without;
    c->eager = w->tuning->eager;
    const connect4_geometry g = geometry_of(c);
    for (int column = 0; column < g.width; column++) {
        c->columns[column] = connect4_column(&g, column);
    }
    for (int level = g.height - 1; level >= 0; level -= 2) {
        c->uppers |= g.bottom << level;
    }
    c->mirror_from = !uses(c, CONNECT4_MIRROR) ? INT_MAX
                     : c->eager                ? 0
                                               : g.width * g.height - MIRRORS_UP_TO;
    c->lines_run_out_below = !uses(c, CONNECT4_NO_LINES_LEFT) ? 0
                             : c->eager                       ? INT_MAX
                                                              : LINES_RUN_OUT_BELOW;
    order_prepare(c);
}

#include "solver/search/alphabeta/search.h"
