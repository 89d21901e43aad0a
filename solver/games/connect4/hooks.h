/* Connect Four for the fast search. Each instance includes this once. */
#include "solver/games/connect4/moves.h"
#include "solver/games/connect4/order.h"

/* Where techniques pay, in empty cells. */
enum { LOOKS_AHEAD_ABOVE = 8, SHARES_ABOVE = 18, LINES_RUN_OUT_BELOW = 16 };
/* A node is small with so few empty cells or so near a horizon; for tests, with fewer of either. */
enum { SMALL_EMPTY = 16, SMALL_HORIZON = 12, EAGER_SMALL = 4 };
/* At a nearer horizon, ranking by the open lines saves no nodes. */
enum { RANKS_LINES_ABOVE = 11 };
/* In stones. Later than this, a search seldom meets a position's mirror image. */
enum { MIRRORS_UP_TO = 14 };
/* A quick win takes at most this many plies, and scores at least this much. */
enum { QUICK_PLIES = 14, QUICK_SCORE = 5 };
/* Deepening starts at so many plies, where the empty cells times the columns are more than 7x6's.
 */
enum { FIRST_PLIES = 6, DEEPENS_ABOVE = 42 * 7 };
/* A proof takes roughly 2^(empty / 2) nodes, and deepening gets one part in 2^this of them. */
enum { DEEPENING_SHARE_BITS = 4 };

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
    c->root_empty = node->empty;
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

/* The plies within which a side must win, to settle the question its way. */
NODE_INLINE int horizon_of(const game_node *node, int beta)
{
    return node->empty - 2 * (score_max(beta, 1 - beta) - 1);
}

NODE_INLINE void game_rank(game_context *c, const game_node *node, int beta,
                           search_child **children, int count)
{
    const connect4_geometry g = geometry_of(c);
    lines_word playable = connect4_playable(&g, node->occupied);
    for (int i = 0; i < count; i++) {
        lines_word cell = playable & c->columns[children[i]->move];
        children[i]->rank =
            c->cell_ranks[bits_lowest(cell)] + rank_threats(c, node, cell, children[i]->node.made);
    }
    if (horizon_of(node, beta) <= RANKS_LINES_ABOVE && node->empty < c->root_empty) {
        return;
    }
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

NODE_INLINE recent_table *game_recent(game_context *c, const game_node *node, int beta)
{
    int beyond = score_min(node->empty - c->small_empty, horizon_of(node, beta) - c->small_horizon);
    /* The root and its children are shared whatever their size, for other solvers to find. */
    return score_max(beyond, node->empty + 2 - c->root_empty) <= 0 ? &c->recent : NULL;
}
#define GAME_RECENT game_recent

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
    c->small_empty = c->eager ? EAGER_SMALL : SMALL_EMPTY;
    c->small_horizon = c->eager ? EAGER_SMALL : SMALL_HORIZON;
    order_prepare(c);
}

#include "solver/search/alphabeta/search.h"
