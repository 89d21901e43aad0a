/*
 * The "can't win" prover. It plays the Maker-Breaker game, in which one side, Maker, tries to make
 * a line, and the other, Breaker, only blocks. If Breaker holds there, Maker can't win the real
 * game either, since a line of Breaker's only ends that in Breaker's favour. Normal play only. It
 * bounds Maker's score by 0, and says nothing more of it.
 *
 * PROVER_HOLDS is a proof. The other verdicts prove nothing: Breaker tries only the likeliest
 * moves, and in the real game has threats to make as well.
 *
 * A verdict comes with its relevancy zone, the empty cells on which it rests. Breaker would still
 * hold if Maker had every cell outside the zone; Maker would still win if Breaker had.
 */
#ifndef SOLVER_GAMES_MNK_PROVER_H
#define SOLVER_GAMES_MNK_PROVER_H

#include "solver/games/mnk/blocks.h"
#include "solver/games/mnk/key.h"

/*
 * Verdicts are kept in the transposition table as labels, with no bounds. The main search stores
 * bounds and no labels, so neither misreads the other's entry, should they have the same key.
 */
typedef enum { PROVER_HOLDS, PROVER_FAILS, PROVER_STOPPED } prover_verdict;

enum {
    PROVER_WIDTH = 3,            /* the moves that Breaker tries before giving up */
    PROVER_SHARED_SHORTFALL = 2, /* from here up, a node is large enough for threads to share */
};

typedef struct {
    prover_verdict verdict;
    lines_word zone;
} prover_result;

typedef struct {
    fast_worker *worker;
    const mnk_lines *lines;
    uint64_t last_node; /* it stops when the worker has counted this many */
    /* Maker's moves that the node above has yet to answer. A zone without them answers them. */
    lines_word unanswered;
} mnk_prover;

/* A position, which is Maker's stones and the blocked cells, and what follows from it. */
typedef struct {
    lines_word stones, blocked;
    lines_word twins; /* the cells that have been paired off, and are now blocked */
    mnk_needs needs;
    mnk_open_lines open_lines;
} prover_node;

/*
 * Two cells that are in exactly the same needs can be paired at no cost: Breaker answers one with
 * the other, and all their needs go. Keeps the Maker-Breaker result.
 */
static inline lines_word prover_find_twins(const mnk_open_lines *open_lines)
{
    lines_word twins = 0;
    for (lines_word rest = open_lines->live; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word common = open_lines->cells[bits_lowest(rest)].common;
        lines_word others = (common & twins) != 0 ? 0 : common & ~cell;
        for (; others != 0; others &= others - 1) {
            if (open_lines->cells[bits_lowest(others)].common == common) {
                twins |= cell | word_lowest(others);
                break;
            }
        }
    }
    return twins;
}

/* Counts a node and sets it up, with its twins paired off. False if the search must stop. */
static bool prover_enter(const mnk_prover *prover, prover_node *node, lines_word stones,
                         lines_word blocked)
{
    node->stones = stones;
    node->blocked = blocked;
    node->twins = 0;
    for (;;) {
        needs_find(&node->needs, prover->lines, node->stones, node->blocked, NEED_NONE);
        open_lines_begin(&node->open_lines, node->needs.lines & ~node->stones);
        open_lines_add(&node->open_lines, &node->needs, NEED_NONE);
        lines_word twins =
            mnk_uses(prover->worker, MNK_TWINS) ? prover_find_twins(&node->open_lines) : 0;
        if (twins == 0) {
            return fast_count(prover->worker, 1);
        }
        node->twins |= twins;
        node->blocked |= twins;
    }
}

/*
 * Erdős and Selfridge: a stone of Maker's doubles the weight of the needs that it is in, and one of
 * Breaker's removes them. If Breaker always takes the heaviest cell, the total on Breaker's turns
 * never rises, and a made line weighs a whole unit. So Breaker holds if Maker's next move leaves
 * less than that.
 */
static inline bool prover_potential_holds(const mnk_open_lines *open_lines)
{
    return open_lines->total < NEED_UNIT &&
           open_lines->total +
                   open_lines->cells[open_lines_heaviest(open_lines, open_lines->live)].weight <
               NEED_UNIT;
}

/* The moves to try, for either side. */
static inline lines_word prover_moves(const mnk_prover *prover, const prover_node *node)
{
    return mnk_uses(prover->worker, MNK_DOMINATION) ? open_lines_strongest(&node->open_lines)
                                                    : node->open_lines.live;
}

static prover_result prover_maker(mnk_prover *prover, lines_word stones, lines_word blocked);

/* Breaker is to move. A move outside the zone of one of Maker's wins would lose to it too. */
static prover_result prover_breaker(mnk_prover *prover, lines_word stones, lines_word blocked)
{
    prover_node node;
    if (!prover_enter(prover, &node, stones, blocked)) {
        return (prover_result){PROVER_STOPPED, 0};
    }
    if (node.needs.count == 0) {
        return (prover_result){PROVER_HOLDS, node.twins};
    }
    lines_word zone = node.needs.winning;
    if (word_has_several(zone)) {
        return (prover_result){PROVER_FAILS, zone};
    }
    lines_word moves = zone != 0 ? zone : prover_moves(prover, &node);
    if (mnk_uses(prover->worker, MNK_PAIRING | MNK_GUIDANCE)) {
        blocks_weigh(&node.needs, &node.open_lines);
        lines_word cell = blocks_match(&node.needs, &node.open_lines, moves);
        if (cell != 0) {
            lines_word pairs = pairing_sparing(&node.needs, cell, prover->unanswered);
            return (prover_result){PROVER_HOLDS, pairs | cell | node.twins};
        }
    }
    for (int tried = 0; moves != 0 && tried < PROVER_WIDTH; tried++) {
        lines_word cell = word_bit(open_lines_heaviest(&node.open_lines, moves));
        prover_result result = prover_maker(prover, stones, node.blocked | cell);
        if (result.verdict != PROVER_FAILS) {
            return (prover_result){result.verdict, result.zone | cell | node.twins};
        }
        zone |= result.zone;
        moves &= mnk_uses(prover->worker, MNK_ZONES) ? result.zone : ~cell;
    }
    return (prover_result){PROVER_FAILS, zone};
}

/* Counts the threads that are answering this move of Maker's. */
static inline atomic_uchar *prover_busy_mark(const fast_worker *w, const prover_node *node,
                                             lines_word cell)
{
    board_key key = mnk_table_key(node->stones | cell, node->blocked);
    return &w->busy[tt_hash(w->table, MNK_LAYOUT, &key) >> (64 - FAST_BUSY_BITS)];
}

/* The heaviest of these moves, or in a shared node the heaviest that no other thread is inside. */
static inline lines_word prover_next_move(const fast_worker *w, const prover_node *node,
                                          lines_word moves, bool shared)
{
    for (lines_word rest = shared ? moves : 0; rest != 0;) {
        lines_word cell = word_bit(open_lines_heaviest(&node->open_lines, rest));
        if (atomic_load_explicit(prover_busy_mark(w, node, cell), memory_order_relaxed) == 0) {
            return cell;
        }
        rest ^= cell;
    }
    return word_bit(open_lines_heaviest(&node->open_lines, moves));
}

static inline prover_result prover_answer(mnk_prover *prover, const prover_node *node,
                                          lines_word cell, bool shared)
{
    atomic_uchar *mark = shared ? prover_busy_mark(prover->worker, node, cell) : NULL;
    if (shared) {
        atomic_fetch_add_explicit(mark, 1, memory_order_relaxed);
    }
    prover_result result = prover_breaker(prover, node->stones | cell, node->blocked);
    if (shared) {
        atomic_fetch_sub_explicit(mark, 1, memory_order_relaxed);
    }
    return result;
}

/*
 * Tries Maker's moves. The answer to one move also answers every move outside its zone, so only the
 * cells that are in all the zones so far are left to try.
 */
static inline prover_result prover_maker_moves(mnk_prover *prover, const prover_node *node,
                                               bool shared)
{
    lines_word moves = prover_moves(prover, node);
    lines_word unanswered = node->open_lines.live;
    lines_word zone = 0;
    while ((moves & unanswered) != 0) {
        prover->unanswered = moves & unanswered;
        lines_word cell = prover_next_move(prover->worker, node, prover->unanswered, shared);
        prover_result result = prover_answer(prover, node, cell, shared);
        if (result.verdict != PROVER_HOLDS) {
            return (prover_result){result.verdict, result.zone | cell};
        }
        zone |= result.zone;
        unanswered &= mnk_uses(prover->worker, MNK_ZONES) ? result.zone : ~cell;
    }
    /* The rest are dominated, which is an answer only while a better cell stays empty. */
    for (; unanswered != 0; unanswered &= unanswered - 1) {
        zone |= word_lowest(node->open_lines.cells[bits_lowest(unanswered)].common & moves);
    }
    return (prover_result){PROVER_HOLDS, zone};
}

/* Every cell that is on no open line counts as blocked, so only the needs matter. */
static inline board_key prover_key(const mnk_prover *prover, const prover_node *node)
{
    const mnk_geometry *g = prover->lines->geometry;
    lines_word stones = node->stones & node->needs.lines;
    lines_word blocked = g->all & ~node->needs.lines;
    if (mnk_merges_images(prover->worker, 2 * bits_count(node->stones))) {
        mnk_canonicalise(g, &stones, &blocked);
    }
    return mnk_table_key(stones, blocked);
}

/* Searches a position that no rule decides, unless the table has it. */
static inline prover_result prover_search(mnk_prover *prover, const prover_node *node,
                                          int shortfall)
{
    fast_worker *w = prover->worker;
    board_key key = prover_key(prover, node);
    int label = tt_find(w->table, MNK_LAYOUT, &key).label;
    if (label == PROVER_HOLDS || label == PROVER_FAILS) {
        return (prover_result){(prover_verdict)label, node->open_lines.live};
    }
    if (w->nodes >= prover->last_node || !mnk_uses(w, MNK_PROVER)) {
        return (prover_result){PROVER_STOPPED, 0};
    }
    uint64_t nodes_before = w->nodes;
    bool shared = w->busy != NULL && (shortfall >= PROVER_SHARED_SHORTFALL || w->tuning->eager);
    prover_result result = prover_maker_moves(prover, node, shared);
    if (result.verdict != PROVER_STOPPED) {
        tt_store(w->table, MNK_LAYOUT, &key, (tt_entry){WINDOW_EXACT, (int)result.verdict},
                 w->nodes - nodes_before + 1);
        w->stores++;
    }
    return result;
}

/* Maker is to move. */
static prover_result prover_maker(mnk_prover *prover, lines_word stones, lines_word blocked)
{
    fast_worker *w = prover->worker;
    prover_node node;
    if (!prover_enter(prover, &node, stones, blocked)) {
        return (prover_result){PROVER_STOPPED, 0};
    }
    if (node.needs.winning != 0) {
        return (prover_result){PROVER_FAILS, word_lowest(node.needs.winning)};
    }
    pairing_result pairing =
        mnk_uses(w, MNK_PAIRING) ? pairing_find(&node.needs, 0) : (pairing_result){.shortfall = 1};
    if (pairing.shortfall == 0) {
        return (prover_result){PROVER_HOLDS, node.twins | pairing.used};
    }
    if (node.needs.count == 0 ||
        (mnk_uses(w, MNK_POTENTIAL) && prover_potential_holds(&node.open_lines))) {
        return (prover_result){PROVER_HOLDS, node.twins | node.open_lines.live};
    }
    prover_result result = prover_search(prover, &node, pairing.shortfall);
    result.zone |= result.verdict == PROVER_HOLDS ? node.twins : 0;
    return result;
}

/* Tries to prove, in about this many nodes, that the side to move can't make a line. */
static inline prover_verdict prover_try(fast_worker *worker, const mnk_lines *lines,
                                        lines_word mine, lines_word theirs, uint64_t nodes)
{
    mnk_prover prover = {worker, lines, .last_node = worker->nodes + nodes};
    return prover_maker(&prover, mine & ~theirs, theirs).verdict;
}

#endif
