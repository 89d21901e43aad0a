/*
 * Connect Four for the fast search. Each instance includes this once.
 *
 * The search never enters a node whose mover can win at once or has no safe move: those are scored
 * when their parent lists them, with all else that can be seen at a glance.
 */
#include "solver/connect4/follow_up.h"
#include "solver/fast/children.h"
static const int P[] = {120, 4, 0, 0, 0, 8};

/* The cells of the lines that lie within `cells` and have an empty one. */
NODE_INLINE lines_word open_cells(const connect4_geometry *g, lines_word cells, lines_word empty)
{
    lines_word open = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < CONNECT4_DIRECTIONS; direction++) {
        lines_word full = line_starts(g, cells & ~empty, direction);
        open |= line_cells(g, line_starts(g, cells, direction) & ~full, direction);
    }
    return open;
}

NODE_INLINE void node_make_key(const game_context *c, game_node *node)
{
    const connect4_geometry g = geometry_of(c);
    lines_word mine = node->mine;
    if (!(c->without & CONNECT4_DEAD_STONES)) {
        lines_word empty = g.all ^ node->occupied;
        lines_word dead = (node->occupied ^ mine) & ~open_cells(&g, g.all ^ mine, empty);
        mine |= dead & ~open_cells(&g, mine | dead | empty, empty);
    }
    lines_word key = connect4_key(&g, mine, node->occupied);
    lines_word image = c->without & CONNECT4_MIRROR ? key : connect4_mirror(&g, key);
    node->mirrored = image < key;
    node->key = image < key ? image : key;
}

/* Bounds for a node whose mover can't win at once, and has these safe moves. */
NODE_INLINE score_range node_range(const game_node *node, lines_word safe)
{
    if (node->empty <= 2 && (safe != 0 || node->empty == 0)) {
        return (score_range){0, 0};
    }
    if (safe == 0) {
        return (score_range){-lines_win_score(node->empty - 2), -lines_win_score(node->empty - 2)};
    }
    return (score_range){-lines_win_score(node->empty - 4), lines_win_score(node->empty - 3)};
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

/* Narrows a node's bounds by what it takes to make a line. */
NODE_INLINE score_range node_glance(const game_context *c, const game_node *node, score_range range,
                                    int beta)
{
    const connect4_geometry g = geometry_of(c);
    if (range.lower >= beta || range.upper < beta) {
        return range;
    }
    if (!(c->without & CONNECT4_FOLLOW_UP)) {
        range.upper = score_min(range.upper, follow_up_bound(c, node, beta));
    }
    if (!(c->without & CONNECT4_NO_LINES_LEFT)) {
        /* A side can't win if every line holds a stone of the other's. */
        lines_word blockers = beta > 0 ? node->occupied ^ node->mine : node->mine;
        if (!holds_line(&g, g.all ^ blockers)) {
            range = range_meet(range, beta > 0 ? (score_range){-SCORE_LIMIT, 0}
                                               : (score_range){0, SCORE_LIMIT});
        }
    }
    return range;
}

NODE_INLINE void game_children(game_context *c, const game_node *node, int beta,
                               search_children *children)
{
    const connect4_geometry g = geometry_of(c);
    int count = 0;
    int rest = -SCORE_LIMIT;
    for (lines_word moves = node_safe_moves(&g, node); moves != 0; moves &= moves - 1) {
        game_node next = *node;
        node_play(&g, &next, moves & -moves);
        int bit = bits_lowest(moves);
        lines_word useful = next.their_threats & ~((next.my_threats) << 1);
        lines_word playable = connect4_playable(&g, next.occupied);
        int rank = P[0] * bits_count(useful) + P[1] * c->lines_through[bit] +
                   P[2] * bits_count(useful & playable) +
                   P[3] * bits_count(useful & playable << 1) +
                   P[4] * bits_count(useful & (node->empty % 2 ? c->uppers : ~c->uppers));
        lines_word safe = node_safe_moves(&g, &next);
        bool again = false;
        /* A side with one safe move plays it: the score of the game stays the same. */
        while (bits_count(safe) == 1 && !(c->without & CONNECT4_FORCED_REPLIES)) {
            node_play(&g, &next, safe);
            safe = node_safe_moves(&g, &next);
            again = !again;
        }
        score_range range = node_glance(c, &next, node_range(&next, safe), again ? beta : 1 - beta);
        range = again ? range : range_negate(range);
        if (range.upper < beta) {
            rest = score_max(rest, range.upper);
            continue;
        }
        int column = bit / (g.height + 1);
        count = range.lower >= beta ? 0 : count;
        node_make_key(c, &next);
        children->at[count++] =
            (search_child){next,
                           range,
                           rank,
                           (int16_t)column,
                           (uint8_t)(node->mirrored ? g.width - 1 - column : column),
                           again};
        if (range.lower >= beta) {
            break;
        }
    }
    children->count = count;
    children->rest = rest;
}

NODE_INLINE void game_rank(game_context *c, const game_node *node, int beta,
                           search_child **children, int count)
{
    (void)c, (void)node, (void)beta, (void)children, (void)count;
}

NODE_INLINE bool game_looks_ahead(game_context *c, const game_node *node)
{
    return node->empty > P[5] || c->eager;
}

NODE_INLINE bool game_shares(game_context *c, const game_node *node)
{
    return node->empty > 18 || c->eager;
}

static int game_window(game_context *c, const game_node *node, score_range open, int last_beta)
{
    (void)c, (void)node, (void)last_beta;
    int middle = open.lower + (open.upper - open.lower) / 2;
    if (middle <= 0 && open.lower / 2 < middle) {
        middle = open.lower / 2;
    } else if (middle >= 0 && open.upper / 2 > middle) {
        middle = open.upper / 2;
    }
    return middle + 1;
}

static void game_prepare(game_context *c, fast_worker *w)
{
    c->geometry = *(const connect4_geometry *)w->board->tables;
    c->without = w->tuning->without;
    c->eager = w->tuning->eager;
    const connect4_geometry g = geometry_of(c);
    for (int level = g.height - 1; level >= 0; level -= 2) {
        c->uppers |= g.bottom << level;
    }
    for (int direction = 0; direction < CONNECT4_DIRECTIONS; direction++) {
        for (lines_word starts = line_starts(&g, g.all, direction); starts; starts &= starts - 1) {
            lines_word line = line_cells(&g, starts & -starts, direction);
            for (; line != 0; line &= line - 1) {
                c->lines_through[bits_lowest(line)]++;
            }
        }
    }
}

#include "solver/fast/search.h"
