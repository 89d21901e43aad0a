/*
 * The exact search, compiled once for each game and size that includes it.
 *
 * search_node asks one question: is the score at least beta? It returns a proven bound v:
 *
 *     v >= beta    the score is at least v
 *     v <  beta    the score is at most v
 *
 * The driver (driver.c) repeats the question until it knows enough. Threads share the work as in
 * ABDADA: all search the same tree, and each puts off an unlikely move that another is inside.
 *
 * A game defines game_node, game_context and GAME_MAX_MOVES, includes children.h, defines the
 * following, and includes this file. Only the first four hooks can affect a value.
 *
 *   GAME_INSTANCE    the name of the fast_instance to export
 *   GAME_LAYOUT      the transposition table's layout
 *
 *   score_range game_load(game_context *, game_node *, const void *position)
 *       Makes the root from an unfinished position, with bounds on its score.
 *   score_range game_bounds(game_context *, game_node *, int beta)
 *       Bounds on entering a node. A game that solves its last plies itself does so here.
 *   board_key game_key(game_context *, const game_node *)
 *       Nodes with equal keys have equal scores.
 *   void game_children(game_context *, const game_node *, int beta, search_children *)
 *       Lists the moves of a node whose bounds did not answer. `rest` must stay below beta.
 *
 *   void game_rank(game_context *, const game_node *, int beta, search_child **, int count)
 *       Sets or adjusts ranks. It is not called if the table's move is enough.
 *   bool game_looks_ahead(game_context *, const game_node *)
 *       Whether to look up all the children in the table before searching any.
 *   bool game_shares(game_context *, const game_node *)
 *       Whether the node is large enough for threads to share.
 *   int game_window(game_context *, const game_node *, score_range open, int last_beta)
 *       As fast_instance.window.
 *   void game_prepare(game_context *, fast_worker *)
 *
 *   recent_table *GAME_RECENT(game_context *, const game_node *, int beta)
 *       Optional. For a node too small for the shared table, the thread's own; otherwise NULL.
 *       It must give the same for 1 - beta, which is the other side's form of the question,
 *       and the children of a small node must be small.
 *   bool GAME_LIKELY(const search_child *)
 *       Optional. Whether game_rank expects the move to reach beta.
 *
 * A hook that searches for long calls fast_count. When that returns false it gives up, and what it
 * returns is ignored.
 */
#include <assert.h>

#include "solver/search/alphabeta/children.h"
#include "solver/search/alphabeta/recent.h"

#ifndef GAME_RECENT
#define GAME_RECENT(context, node, beta) ((void)(node), (void)(beta), (recent_table *)NULL)
#endif
#ifndef GAME_LIKELY
#define GAME_LIKELY(child) false
#endif

#define SEARCH_INLINE static inline __attribute__((always_inline))

/* A node's value, and the move that proved it if it is a lower bound. */
typedef struct {
    int value;
    int16_t move, label;
} search_result;

/* The result that these bounds give, when they are all on one side of beta. */
SEARCH_INLINE search_result search_answer(score_range known, int beta)
{
    return (search_result){known.lower >= beta ? known.lower : known.upper, MOVE_NONE, TT_NO_LABEL};
}

SEARCH_INLINE tt_entry search_find(fast_worker *w, const recent_table *recent, const board_key *key)
{
    return recent != NULL ? recent_find(recent, key) : tt_find(w->table, GAME_LAYOUT, key);
}

static int search_node(fast_worker *w, game_node *node, score_range known, int beta);

SEARCH_INLINE int search_move(fast_worker *w, search_child *child, int beta)
{
    return child->again ? search_node(w, &child->node, child->range, beta)
                        : -search_node(w, &child->node, range_negate(child->range), 1 - beta);
}

/*
 * Uses what is already known of the children. Returns one that reaches beta if there is one, and
 * otherwise puts in `open` those that still might.
 */
SEARCH_INLINE search_child *search_sift(fast_worker *w, const game_node *node,
                                        search_children *children, int beta, bool look_ahead,
                                        search_child **open, int *open_count)
{
    recent_table *recent = GAME_RECENT(w->context, node, beta);
    for (int i = 0; look_ahead && recent == NULL && i < children->count; i++) {
        board_key key = game_key(w->context, &children->at[i].node);
        if (GAME_RECENT(w->context, &children->at[i].node, beta) == NULL) {
            tt_prefetch(w->table, GAME_LAYOUT, &key);
        }
    }
    for (int i = 0; i < children->count; i++) {
        search_child *child = &children->at[i];
        if (look_ahead) {
            board_key key = game_key(w->context, &child->node);
            const recent_table *own =
                recent != NULL ? recent : GAME_RECENT(w->context, &child->node, beta);
            score_range held = search_find(w, own, &key).range;
            child->range = range_meet(child->range, child->again ? held : range_negate(held));
        }
        if (child->range.lower >= beta) {
            return child;
        }
        bool hopeful = child->range.upper >= beta;
        children->rest = score_max(children->rest, hopeful ? -SCORE_LIMIT : child->range.upper);
        open[*open_count] = child;
        *open_count += hopeful;
    }
    return NULL;
}

/* Moves the highest rank to the front. Most nodes need only their first move, so none sorts. */
SEARCH_INLINE void search_pick(search_child **open, int count)
{
    int top = 0;
    int top_rank = open[0]->rank;
    for (int i = 1; i < count; i++) {
        top = open[i]->rank > top_rank ? i : top;
        top_rank = score_max(top_rank, open[i]->rank);
    }
    search_child *first = open[top];
    open[top] = open[0];
    open[0] = first;
}

/* Moves the child with this label to the front, if there is one. */
SEARCH_INLINE bool search_pick_label(search_child **open, int count, int label)
{
    for (int i = 0; label != TT_NO_LABEL && i < count; i++) {
        if (open[i]->label == label) {
            search_child *first = open[i];
            open[i] = open[0];
            open[0] = first;
            return true;
        }
    }
    return false;
}

static atomic_uchar *search_busy_mark(fast_worker *w, const search_child *child)
{
    board_key key = game_key(w->context, &child->node);
    return &w->busy[tt_hash(w->table, GAME_LAYOUT, &key) >> (64 - FAST_BUSY_BITS)];
}

static int search_marked_move(fast_worker *w, search_child *child, int beta)
{
    atomic_uchar *mark = search_busy_mark(w, child);
    atomic_fetch_add_explicit(mark, 1, memory_order_relaxed);
    int value = search_move(w, child, beta);
    atomic_fetch_sub_explicit(mark, 1, memory_order_relaxed);
    return value;
}

/* Searches the moves in order until one reaches beta. */
SEARCH_INLINE search_result search_moves(fast_worker *w, game_node *node, int beta, int label,
                                         bool shared)
{
    search_children children;
    children.count = 0;
    children.rest = -SCORE_LIMIT;
    game_children(w->context, node, beta, &children);
    assert(children.count <= GAME_MAX_MOVES);
    /* Moves that are put off go on the end, so there is room for each twice. */
    search_child *open[2 * GAME_MAX_MOVES];
    int count = 0;
    bool look_ahead = game_looks_ahead(w->context, node) && !(w->tuning->without & FAST_LOOK_AHEAD);
    search_child *child = search_sift(w, node, &children, beta, look_ahead, open, &count);
    if (child != NULL) {
        return (search_result){child->range.lower, child->move, child->label};
    }

    int upper = children.rest;
    /* The table's move, if there is one, goes before any is ranked. */
    int first_ranked =
        w->tuning->without & FAST_MOVE_ORDER ? count : search_pick_label(open, count, label);
    for (int i = 0, end = count; i < end; i++) {
        if (i == first_ranked && count - i > 1) {
            game_rank(w->context, node, beta, open + i, count - i);
        }
        if (i >= first_ranked && i < count) {
            search_pick(open + i, count - i);
        }
        child = open[i];
        /* The first move is never put off, nor a likely one: they may make the others needless. */
        if (shared && i > 0 && i < count && !GAME_LIKELY(child) &&
            atomic_load_explicit(search_busy_mark(w, child), memory_order_relaxed) != 0) {
            open[end++] = child;
            continue;
        }
        int value = shared ? search_marked_move(w, child, beta) : search_move(w, child, beta);
        if (value >= beta || w->unwind != UNWIND_NONE) {
            return (search_result){value, child->move, child->label};
        }
        upper = score_max(upper, value);
    }
    return (search_result){upper, MOVE_NONE, TT_NO_LABEL};
}

/* As search_moves, while watching for another thread to settle the node. */
static search_result search_shared_moves(fast_worker *w, game_node *node, int beta, int label,
                                         bool root)
{
    /* The root is not watched here: the driver does that, and learns the move too. */
    int index = w->watched_count;
    assert(index < GAME_MAX_PLIES);
    w->watched_count += !root;
    w->watched[index].key = game_key(w->context, node);
    w->watched[index].beta = beta;
    search_result result = search_moves(w, node, beta, label, w->busy != NULL);
    w->watched_count = index;
    if (w->unwind == index) {
        w->unwind = UNWIND_NONE;
        return (search_result){w->unwind_value, MOVE_NONE, TT_NO_LABEL};
    }
    return result;
}

SEARCH_INLINE search_result search_bounded(fast_worker *w, game_node *node, score_range known,
                                           int beta, bool root)
{
    uint64_t nodes_before = w->nodes;
    if (!fast_count(w, 1)) {
        return (search_result){0, MOVE_NONE, TT_NO_LABEL};
    }
    known = range_meet(known, game_bounds(w->context, node, beta));
    if (known.lower >= beta || known.upper < beta || w->unwind != UNWIND_NONE) {
        return search_answer(known, beta);
    }
    board_key key = game_key(w->context, node);
    recent_table *recent = GAME_RECENT(w->context, node, beta);
    tt_entry entry = search_find(w, recent, &key);
    /* The root wants a move with its lower bound, and the table's is only a hint. */
    entry.range.lower = root ? known.lower : entry.range.lower;
    known = range_meet(known, entry.range);
    if (known.lower >= beta || known.upper < beta) {
        return search_answer(known, beta);
    }

    search_result result =
        root || (w->busy != NULL && recent == NULL && game_shares(w->context, node))
            ? search_shared_moves(w, node, beta, entry.label, root)
            : search_moves(w, node, beta, entry.label, false);
    if (w->unwind == UNWIND_NONE) {
        known.lower = result.value >= beta ? result.value : known.lower;
        known.upper = result.value >= beta ? known.upper : result.value;
        assert(known.lower <= known.upper);
        entry = (tt_entry){known, result.label};
        if (recent != NULL) {
            recent_store(recent, &key, entry);
        } else {
            tt_store(w->table, GAME_LAYOUT, &key, entry, w->nodes - nodes_before);
            w->stores++;
        }
    }
    return result;
}

static int search_node(fast_worker *w, game_node *node, score_range known, int beta)
{
    return search_bounded(w, node, known, beta, false).value;
}

static int search_probe(fast_worker *w, const void *position, int beta, board_move *best)
{
    game_node root;
    score_range known = game_load(w->context, &root, position);
    search_result result = search_bounded(w, &root, known, beta, true);
    *best = result.move;
    return result.value;
}

static int search_window(fast_worker *w, const void *position, score_range open, int last_beta)
{
    game_node root;
    game_load(w->context, &root, position);
    return game_window(w->context, &root, open, last_beta);
}

static void search_open(fast_worker *w)
{
    game_prepare(w->context, w);
}

const fast_instance GAME_INSTANCE = {
    .layout = GAME_LAYOUT,
    .context_size = sizeof(game_context),
    .open = search_open,
    .window = search_window,
    .probe = search_probe,
};
