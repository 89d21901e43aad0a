/* The m,n,k search's node: its key, and the bounds that follow from counting moves. */
#ifndef SOLVER_GAMES_MNK_NODE_H
#define SOLVER_GAMES_MNK_NODE_H

#include <stdlib.h>

#include "board/lines/score.h"
#include "solver/games/mnk/key.h"
#include "solver/games/mnk/needs.h"

typedef struct {
    lines_word mine, theirs; /* the mover's stones and the opponent's; see needs.h for both */
    bool root;               /* its moves are reported, so it must not be turned or mirrored */
} game_node;

/* One side at the node that the search has just entered. */
typedef struct {
    int moves; /* left to make, if the game lasts until the board is full */
    mnk_needs needs;
} mnk_side;

typedef struct {
    fast_worker *worker;
    mnk_lines lines;
    bool misere;
    uint8_t remoteness[MNK_CELLS]; /* from the middle, in half steps along rows and columns */
    uint64_t last_node;            /* the search gives up when the worker has counted this many */
    uint64_t prover_credit; /* nodes that the prover may spend beyond its ration for each call */
    uint64_t prover_grant;  /* the credit with which this turn began */
    bool prover_goes_on;    /* one call has used all of that */
    int prover_ceiling;     /* the greatest effort on which the credit is spent */
    /* game_bounds leaves these for game_children. */
    lines_word empty;
    mnk_side mover, opponent;
} game_context;

enum { GAME_MAX_MOVES = MNK_CELLS };

/* The winner's score if this side makes a line on its nth move from now; 0 if it has too few. */
static inline int side_score(const mnk_side *side, int nth)
{
    return score_max(side->moves + 1 - nth, 0);
}

/* The moves within which this side must make a line for the winner to score at least this. */
static inline int side_deadline(const mnk_side *side, int score)
{
    return side->moves + 1 - score_max(score, 1);
}

static inline void game_prepare(game_context *c, fast_worker *worker)
{
    c->worker = worker;
    c->misere = worker->board->shape.variant == LINES_MISERE;
    lines_prepare(&c->lines, worker->board->tables);
    const board_shape *shape = &worker->board->shape;
    for (int cell = 0; cell < lines_cells(shape); cell++) {
        c->remoteness[cell] = (uint8_t)(abs(2 * (cell % shape->width) + 1 - shape->width) +
                                        abs(2 * (cell / shape->width) + 1 - shape->height));
    }
}

static inline score_range game_load(game_context *c, game_node *node, const void *position)
{
    (void)c;
    const lines_bitboard *p = position;
    board_side mover = bitboard_to_move(p);
    *node = (game_node){p->side[mover], p->side[!mover], true};
    return WINDOW_EXACT;
}

static inline board_key game_key(game_context *c, const game_node *node)
{
    (void)c;
    return mnk_table_key(node->mine, node->theirs);
}

/* A stone on none of these open lines only blocks, whoever owns it. Keeps the score. */
static inline void node_forget_dead(const game_context *c, game_node *node, lines_word lines)
{
    lines_word dead = mnk_uses(c->worker, MNK_DEAD) ? (node->mine | node->theirs) & ~lines : 0;
    node->mine |= dead;
    node->theirs |= dead;
}

/* Finds both sides' needs, and gives the node the form that it shares with others like it. */
static inline void node_enter(game_context *c, game_node *node)
{
    const mnk_geometry *g = c->lines.geometry;
    int stones = bits_count(node->mine | node->theirs);
    if (!node->root && mnk_merges_images(c->worker, stones)) {
        mnk_canonicalise(g, &node->mine, &node->theirs);
    }
    c->empty = g->all & ~(node->mine | node->theirs);
    c->mover.moves = lines_win_score(g->cells - stones - 1);
    c->opponent.moves = lines_win_score(g->cells - stones - 2);
    needs_find(&c->mover.needs, &c->lines, node->mine, node->theirs, c->mover.moves);
    needs_find(&c->opponent.needs, &c->lines, node->theirs, node->mine, c->opponent.moves);
    node_forget_dead(c, node, c->mover.needs.lines | c->opponent.needs.lines);
}

/* The cells of a side's open lines, as needs_find gives them while there are moves enough. */
static inline lines_word node_lines(const mnk_geometry *g, lines_word stones, lines_word blocked)
{
    lines_word lines = 0;
    for (int i = 0; i < g->direction_count; i++) {
        lines_word starts = needs_starts(g->directions[i], g->shape.k, stones & ~blocked, blocked);
        for (int along = 0; along < g->shape.k; along++) {
            lines |= starts << along * g->directions[i].step;
        }
    }
    return lines;
}

/* Gives a child the form that node_enter would, or nearly, without listing its needs. */
static inline void node_share(const game_context *c, game_node *node)
{
    const mnk_geometry *g = c->lines.geometry;
    if (mnk_merges_images(c->worker, bits_count(node->mine | node->theirs))) {
        mnk_canonicalise(g, &node->mine, &node->theirs);
    }
    node_forget_dead(
        c, node, node_lines(g, node->mine, node->theirs) | node_lines(g, node->theirs, node->mine));
}

/* No side makes a line in fewer moves than its smallest need has cells. Keeps the score. */
static inline score_range game_bounds(game_context *c, game_node *node, int beta)
{
    (void)beta;
    if (c->worker->nodes >= c->last_node) {
        c->worker->unwind = UNWIND_ALL;
    }
    node_enter(c, node);
    int mine = side_score(&c->mover, c->mover.needs.least);
    int theirs = side_score(&c->opponent, c->opponent.needs.least);
    return c->misere ? (score_range){-mine, theirs} : (score_range){-theirs, mine};
}

#endif
