/*
 * Othello in the shared exact search (solver/search/alphabeta/search.h), at every size. That search
 * has the upper part of the tree, and hands each node with few empties to the worker's endgame.
 */
#include <stdlib.h>

#include "solver/games/othello/guess.h"
#include "solver/games/othello/searches.h"
#include "solver/games/othello/stability.h"
#include "solver/search/alphabeta/instance.h"

/* Numbers of empties. */
enum {
    MOST_PRIVATE = 11, /* the endgame has these to itself */
    EAGER_MOST_PRIVATE = 5,
    LOOKING_ABOVE = 2, /* from so many more, the children are looked up before any is searched */
    SHARING_ABOVE = 3, /* and from so many more, threads share a node */
};

/* The nodes that a search for a wipe-out may take, as powers of two. */
enum { HUNT_BELOW_EMPTIES = 4, LEAST_HUNT = 5, MOST_HUNT = 24, EAGER_HUNT = 8 };
/* In discs: the most that the guess may fall short of a wipe-out, and how far above one is sure. */
enum { HUNT_SHORTFALL = 14, HUNT_SURPLUS = 4 };

/* The first probe falls short of a guess by this share of its lead beyond an even game. */
enum { EVEN_ENOUGH = 24 * OTHELLO_DISC, CAUTION_SHARE = 5 };

/* With more discs than this, a position is seldom its own image. */
enum { MOST_SYMMETRIC = 8 };

typedef struct {
    othello_discs discs;
    othello_set moves; /* none only at the root: a child that must pass has passed */
    int empties;
    bool likely; /* to reach its parent's beta */
} game_node;

typedef struct {
    othello_worker worker;
    fast_worker *thread;
    int most_private;
} game_context;

/* A set-up board may have more moves than a game can reach, but never more than its empties. */
#define GAME_MAX_MOVES OTHELLO_SQUARES
#define GAME_INSTANCE CPU_NAME(othello_exact)
#define GAME_LAYOUT 2
#define GAME_LIKELY(child) ((child)->node.likely)
#include "solver/search/alphabeta/children.h"

/* Adds the worker's nodes to the thread's, and tells whether the search must unwind. */
static bool report_nodes(void *context)
{
    game_context *c = context;
    uint64_t nodes = c->worker.nodes;
    c->worker.nodes = 0;
    return !fast_count(c->thread, nodes);
}

static void game_prepare(game_context *c, fast_worker *thread)
{
    const board_shape *shape = &thread->board->shape;
    othello_worker_open(&c->worker, shape, othello_model_for(shape)->weights);
    c->worker.should_stop = report_nodes;
    c->worker.context = c;
    c->thread = thread;
    c->most_private = thread->tuning->eager ? EAGER_MOST_PRIVATE : MOST_PRIVATE;
}

static score_range game_load(game_context *c, game_node *root, const void *position)
{
    const othello_tables *tables = &c->worker.tables;
    root->discs = ((const othello_position *)position)->discs;
    root->moves = othello_moves(&c->worker, root->discs);
    othello_set empties = othello_empties(tables, root->discs);
    root->empties = bits_count(empties);
    return (score_range){-tables->cells, tables->cells};
}

static inline score_range game_bounds(game_context *c, game_node *node, int beta)
{
    int cells = c->worker.tables.cells;
    if (node->empties > c->most_private) {
        return (score_range){-cells,
                             othello_ceiling(&c->worker, node->discs, beta - 1, node->empties)};
    }
    int bound = CPU_NAME(othello_endgame)(&c->worker, node->discs, beta - 1);
    report_nodes(c);
    return bound >= beta ? (score_range){bound, cells} : (score_range){-cells, bound};
}

static inline board_key game_key(game_context *c, const game_node *node)
{
    (void)c;
    return (board_key){{node->discs.mover, node->discs.opponent}};
}

/* The moves, less each that a symmetry of the position maps to an earlier one. */
static othello_set distinct_moves(const board_shape *shape, const game_node *node)
{
    othello_set moves = node->moves;
    for (int symmetry = 1; symmetry < othello_symmetries(shape); symmetry++) {
        othello_discs image = othello_transform_discs(shape, node->discs, symmetry);
        if (image.mover != node->discs.mover || image.opponent != node->discs.opponent) {
            continue;
        }
        for (othello_set left = moves; left != 0; left &= left - 1) {
            int square = bits_lowest(left);
            if (othello_transform_move(shape, square, symmetry) < square) {
                moves ^= othello_bit(square);
            }
        }
    }
    return moves;
}

static inline void add_child(const othello_worker *worker, search_children *children,
                             board_move move, othello_discs discs, int empties)
{
    search_child *child = &children->at[children->count++];
    *child = (search_child){.node = {discs, othello_moves(worker, discs), empties, false},
                            .range = WINDOW_EXACT,
                            .move = (int16_t)move,
                            .label = (uint8_t)(move % (unsigned)OTHELLO_SQUARES)};
    if (child->node.moves == 0) {
        child->again = true;
        child->node.discs = othello_pass(discs);
        child->node.moves = othello_moves(worker, child->node.discs);
        if (child->node.moves == 0) {
            int score = othello_score(&worker->tables, child->node.discs);
            child->range = (score_range){score, score};
        }
    }
}

/* A small share of what the node would cost, halved for every two discs that the guess lacks. */
static int hunt_size(game_context *c, const game_node *node, int beta)
{
    int cells = c->worker.tables.cells;
    if (c->thread->tuning->eager) {
        return EAGER_HUNT;
    }
    if (beta < cells / 2) {
        return 0;
    }
    othello_view view;
    othello_view_of(&c->worker, node->discs, &view);
    int shortfall = cells - othello_guess_at(&c->worker, &view).score / OTHELLO_DISC;
    int size = node->empties - HUNT_BELOW_EMPTIES - score_max(shortfall + HUNT_SURPLUS, 0) / 2;
    return shortfall <= HUNT_SHORTFALL ? score_min(size, MOST_HUNT) : 0;
}

/* Lists a move that wipes the opponent out, if one is found. No other can score more. */
static bool add_wipe_out(game_context *c, const game_node *node, int beta,
                         search_children *children)
{
    othello_worker *worker = &c->worker;
    bool possible = node->moves != 0 && (node->discs.opponent & worker->corners) == 0;
    int size = possible ? hunt_size(c, node, beta) : 0;
    if (size < LEAST_HUNT) {
        return false;
    }
    board_move move = CPU_NAME(othello_wipe_out)(worker, node->discs, (int64_t)1 << size);
    report_nodes(c);
    if (move != MOVE_NONE) {
        othello_set flips = othello_flips(worker, node->discs, move);
        add_child(worker, children, move, othello_play(node->discs, move, flips),
                  node->empties - 1);
        children->at[0].range = (score_range){worker->tables.cells, worker->tables.cells};
    }
    return move != MOVE_NONE;
}

static inline void game_children(game_context *c, const game_node *node, int beta,
                                 search_children *children)
{
    if (add_wipe_out(c, node, beta, children)) {
        return;
    }
    const othello_worker *worker = &c->worker;
    othello_set moves = worker->tables.cells - node->empties <= MOST_SYMMETRIC
                            ? distinct_moves(&c->thread->board->shape, node)
                            : node->moves;
    if (moves == 0) {
        add_child(worker, children, MOVE_PASS, othello_pass(node->discs), node->empties);
    }
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        othello_set flips = othello_flips(worker, node->discs, square);
        add_child(worker, children, square, othello_play(node->discs, square, flips),
                  node->empties - 1);
    }
}

static void game_rank(game_context *c, const game_node *node, int beta, search_child **open,
                      int count)
{
    int ranks[GAME_MAX_MOVES];
    for (int i = 0; i < count; i++) {
        ranks[i] = open[i]->move;
    }
    c->worker.stopped = false;
    othello_set likely = CPU_NAME(othello_rank)(&c->worker, node->discs, beta - 1, ranks, count);
    for (int i = 0; i < count; i++) {
        open[i]->rank = ranks[i];
        open[i]->node.likely = (likely & othello_bit(open[i]->move)) != 0;
    }
    report_nodes(c);
}

static inline bool game_looks_ahead(game_context *c, const game_node *node)
{
    return node->empties >= c->most_private + LOOKING_ABOVE;
}

static inline bool game_shares(game_context *c, const game_node *node)
{
    return node->empties >= c->most_private + SHARING_ABOVE;
}

/* Starts from a guess, and then steps towards the score from the side where the last probe fell. */
static int game_window(game_context *c, const game_node *root, score_range open, int last_beta)
{
    if (last_beta != FAST_FIRST_PROBE || open.upper - open.lower <= 2) {
        return open.lower >= last_beta ? open.lower + 1 : open.upper;
    }
    c->worker.stopped = false;
    int guess = CPU_NAME(othello_first_guess)(&c->worker, root->discs);
    report_nodes(c);
    /* In a lopsided ending the winner has the most moves, so a bound against it costs the most. */
    int caution = score_max(abs(guess) - EVEN_ENOUGH, 0) / CAUTION_SHARE;
    guess += guess < 0 ? caution : -caution;
    /* The nearest even score. */
    return (guess + OTHELLO_INFINITE + OTHELLO_DISC) / (2 * OTHELLO_DISC) * 2 -
           OTHELLO_INFINITE / OTHELLO_DISC;
}

#include "solver/search/alphabeta/search.h"
