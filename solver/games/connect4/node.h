/*
 * A node of the Connect Four search, and the patterns that its rules look for.
 *
 * An instance may fix CONNECT4_K, and CONNECT4_WIDTH with CONNECT4_HEIGHT, so that shifts and masks
 * fold to constants. One that fixes K promises that a line fits in every direction.
 */
#ifndef SOLVER_GAMES_CONNECT4_NODE_H
#define SOLVER_GAMES_CONNECT4_NODE_H

#include "board/connect4/bitboard.h"
#include "board/lines/score.h"
#include "solver/games/connect4/instances.h"
#include "solver/search/alphabeta/recent.h"

#define NODE_INLINE static inline __attribute__((always_inline))

/* "Mine" is the side to move. A threat is an empty cell that would complete a side's line. */
typedef struct {
    lines_word mine, occupied;
    lines_word my_threats, their_threats;
    lines_word key;
    lines_word made; /* the threats that the parent's mover had, before any forced reply */
    int empty;
    bool mirrored; /* the key is the mirror image's */
} game_node;

enum { CONNECT4_DIRECTIONS = 4, DIRECTION_UP = 0 };

/* Loops over the columns go in fours, which compilers turn into vector instructions. */
enum { COLUMN_LANES = (GAME_MAX_MOVES + 3) & ~3 };

typedef struct {
    const struct fast_worker *worker;
    connect4_geometry geometry;
    lines_word columns[COLUMN_LANES];
    lines_word uppers; /* the top row, and every second row below it */
    int cell_ranks[LINES_WORD_BITS];
    int mirror_from; /* the fewest empty cells at which mirror images share a key */
    int lines_run_out_below;
    int root_empty; /* the root's order picks among equal moves, and so takes no short cut */
    int small_empty, small_horizon;
    uint32_t without;
    bool eager;
    /* For each cell, the first cells of the lines through it. */
    lines_word through[LINES_WORD_BITS][CONNECT4_DIRECTIONS];
    recent_table recent;
} game_context;

NODE_INLINE connect4_geometry geometry_of(const game_context *c)
{
#ifdef CONNECT4_WIDTH
    (void)c;
    return connect4_geometry_of(CONNECT4_WIDTH, CONNECT4_HEIGHT, CONNECT4_K);
#else
    connect4_geometry g = c->geometry;
#ifdef CONNECT4_K
    g.k = CONNECT4_K;
#endif
    return g;
#endif
}

/* What a step adds to a bit: up, then the three ways to the right. 0 if no line fits that way. */
NODE_INLINE int step_of(const connect4_geometry *g, int direction)
{
    int step = direction == DIRECTION_UP ? 1 : g->height + direction - 1;
#ifdef CONNECT4_K
    if (step == 0) {
        __builtin_unreachable();
    }
#else
    bool climbs = step != g->height + 1;
    if ((climbs && g->k > g->height) || (direction != DIRECTION_UP && g->k > g->width)) {
        return 0;
    }
#endif
    return step;
}

/* The first cells of the lines in this direction that lie within `cells`. */
NODE_INLINE lines_word line_starts(const connect4_geometry *g, lines_word cells, int direction)
{
    int step = step_of(g, direction);
#ifdef CONNECT4_K
    /* Written out, since a loop here would keep the loops over columns from becoming vectors. */
    _Static_assert(CONNECT4_K == 4, "two pairs make a line");
    lines_word pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
#else
    return step != 0 ? word_runs(cells, step, g->k) : 0;
#endif
}

/* All ones if there are none, and otherwise zero: a choice made with this has no branch. */
NODE_INLINE lines_word if_none(lines_word cells)
{
    return -(lines_word)(cells == 0);
}

/* The first cells of the lines that cross columns and lie within `cells`. */
NODE_INLINE lines_word crossing_starts(const connect4_geometry *g, lines_word cells)
{
    lines_word starts = 0;
#pragma GCC unroll 3
    for (int direction = 1; direction < CONNECT4_DIRECTIONS; direction++) {
        starts |= line_starts(g, cells, direction);
    }
    return starts;
}

NODE_INLINE bool holds_crossing(const connect4_geometry *g, lines_word cells)
{
    return crossing_starts(g, cells) != 0;
}

NODE_INLINE bool holds_line(const connect4_geometry *g, lines_word cells)
{
    return (line_starts(g, cells, DIRECTION_UP) | crossing_starts(g, cells)) != 0;
}

/* The cells that have i stones in a row behind them and K - 1 - i ahead, by Horner's rule. */
NODE_INLINE lines_word gaps_along(lines_word stones, int step, int k)
{
    lines_word ahead = ~(lines_word)0;
    lines_word gaps = ahead;
#pragma GCC unroll 3
    for (int i = 1; i < k; i++) {
        ahead &= stones >> i * step;
        gaps = ahead | (gaps & stones << (k - i) * step);
    }
    return gaps;
}

NODE_INLINE lines_word threats_of(const connect4_geometry *g, lines_word stones,
                                  lines_word occupied)
{
    /* An empty cell has no stones above it, so upwards it can only end a line. */
    lines_word gaps = g->k == 1 ? g->all : 0;
    if (g->k > 1 && step_of(g, DIRECTION_UP) != 0) {
        gaps = ~(lines_word)0;
#pragma GCC unroll 3
        for (int i = 1; i < g->k; i++) {
            gaps &= stones << i;
        }
    }
#pragma GCC unroll 3
    for (int direction = 1; direction < CONNECT4_DIRECTIONS; direction++) {
        int step = step_of(g, direction);
        gaps |= step != 0 ? gaps_along(stones, step, g->k) : 0;
    }
    return gaps & (g->all ^ occupied);
}

/* The mover's threats once it has played on this cell. */
NODE_INLINE lines_word threats_after(const connect4_geometry *g, const game_node *node,
                                     lines_word cell)
{
    return threats_of(g, node->mine | cell, node->occupied | cell);
}

NODE_INLINE void node_play(game_node *node, lines_word cell, lines_word threats)
{
    node->mine ^= node->occupied;
    node->occupied |= cell;
    node->my_threats = node->their_threats & ~cell;
    node->their_threats = threats;
    node->empty--;
}

/*
 * The moves after which the other side can't win at once: a playable threat must be blocked, and
 * the cell under a threat must be left alone. A side that can't win now has nothing better.
 */
NODE_INLINE lines_word node_safe_moves(const connect4_geometry *g, const game_node *node)
{
    lines_word playable = connect4_playable(g, node->occupied);
    lines_word forced = playable & node->their_threats;
    lines_word moves = (forced | (playable & if_none(forced))) & if_none(forced & (forced - 1));
    return moves & ~(node->their_threats >> 1);
}

/* In each column, the cells up to the lowest of `marks`; all of a column that has none. */
NODE_INLINE lines_word up_to_lowest(const connect4_geometry *g, lines_word marks)
{
    marks |= g->all + g->bottom;
    return (marks ^ (marks - g->bottom)) & g->all;
}

#endif
