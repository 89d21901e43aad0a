/*
 * The order in which Connect Four's moves are tried. It never affects a score.
 *
 * A move's rank is a sum of weights, which were tuned for the fewest nodes on random 7x6 positions.
 * A side's good cells are those that it gets if the board fills up in pairs (follow_up.h).
 */
#ifndef SOLVER_GAMES_CONNECT4_ORDER_H
#define SOLVER_GAMES_CONNECT4_ORDER_H

#include "solver/games/connect4/node.h"

enum {
    /* For the threats that the mover has afterwards. */
    RANK_FORCES = 128,        /* one can be played at once */
    RANK_THREAT_NEXT = 112,   /* each that is one cell higher */
    RANK_THREAT_LATER = 56,   /* or two */
    RANK_GOOD_THREAT = 80,    /* one is on a good cell */
    RANK_SPENDS_THREAT = -56, /* the move lets the other side block one that stood already */
    /* For each line through the move's cell. */
    RANK_ANY_LINE = 6,
    RANK_MY_LINE = 16,
    RANK_THEIR_LINE = 16,
    RANK_GOOD_LINE = 16,
    RANK_MY_COLUMN = 40,
    /* For filling a column. */
    RANK_TOP = 48,
};

NODE_INLINE lines_word good_cells(const game_context *c, const game_node *node)
{
    return node->empty % 2 ? c->uppers : ~c->uppers;
}

/* The part of a move's rank that comes from the threats that it leaves. */
NODE_INLINE int rank_threats(const game_context *c, const game_node *node, lines_word cell,
                             lines_word made)
{
    const connect4_geometry g = geometry_of(c);
    lines_word playable = connect4_playable(&g, node->occupied | cell);
    /* A threat just above one of the other side's can never be played. */
    lines_word threats = made & ~((node->their_threats & ~cell) << 1);
    return RANK_FORCES * ((threats & playable) != 0) +
           RANK_THREAT_NEXT * bits_count(threats & playable << 1) +
           RANK_THREAT_LATER * bits_count(threats & playable << 2) +
           RANK_GOOD_THREAT * ((threats & good_cells(c, node) & ~playable) != 0) +
           RANK_SPENDS_THREAT * ((node->my_threats & cell << 1) != 0);
}

/* The lines that can still be made, by their first cells. */
typedef struct {
    lines_word mine, theirs; /* begun by that side */
    lines_word good;         /* that the mover can make from good and playable cells */
} open_lines;

NODE_INLINE open_lines open_lines_of(const game_context *c, const game_node *node, int direction)
{
    const connect4_geometry g = geometry_of(c);
    lines_word empty = g.all ^ node->occupied;
    lines_word begun = ~line_starts(&g, empty, direction);
    lines_word likely = (good_cells(c, node) & empty) | connect4_playable(&g, node->occupied);
    return (open_lines){line_starts(&g, node->mine | empty, direction) & begun,
                        line_starts(&g, g.all ^ node->mine, direction) & begun,
                        line_starts(&g, node->mine | likely, direction)};
}

/* The part of a move's rank that comes from the open lines through its cell. */
NODE_INLINE int rank_lines(const game_context *c, const open_lines *open, int bit)
{
    const lines_word *through = c->through[bit];
    int mine = 0;
    int theirs = 0;
    int good = 0;
#pragma GCC unroll 3
    for (int direction = 1; direction < CONNECT4_DIRECTIONS; direction++) {
        mine += bits_count(open[direction].mine & through[direction]);
        theirs += bits_count(open[direction].theirs & through[direction]);
        good += bits_count(open[direction].good & through[direction]);
    }
    return RANK_MY_LINE * mine + RANK_THEIR_LINE * theirs + RANK_GOOD_LINE * good +
           RANK_MY_COLUMN * bits_count(open[DIRECTION_UP].mine & through[DIRECTION_UP]);
}

static void order_prepare(game_context *c)
{
    const connect4_geometry g = geometry_of(c);
    for (int direction = 0; direction < CONNECT4_DIRECTIONS; direction++) {
        for (lines_word starts = line_starts(&g, g.all, direction); starts; starts &= starts - 1) {
            for (int along = 0; along < g.k; along++) {
                int bit = bits_lowest(starts) + along * step_of(&g, direction);
                c->through[bit][direction] |= starts & -starts;
                c->cell_ranks[bit] += direction != DIRECTION_UP ? RANK_ANY_LINE : 0;
            }
        }
    }
    for (int column = 0; column < g.width; column++) {
        c->cell_ranks[connect4_bit(&g, column, g.height - 1)] += RANK_TOP;
    }
}

#endif
