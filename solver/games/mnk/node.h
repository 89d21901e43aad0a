/* The m,n,k search's node: its key, and the bounds that follow from counting moves. */
#ifndef SOLVER_GAMES_MNK_NODE_H
#define SOLVER_GAMES_MNK_NODE_H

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
    uint64_t last_node;     /* the search gives up when the worker has counted this many */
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
    if (mnk_uses(c->worker, MNK_DEAD)) {
        /* A stone on none of its side's open lines only blocks, whoever owns it: same score. */
        lines_word dead = g->all & ~(c->empty | c->mover.needs.lines | c->opponent.needs.lines);
        node->mine |= dead;
        node->theirs |= dead;
    }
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
