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
#ifndef SOLVER_MNK_PROVER_H
#define SOLVER_MNK_PROVER_H

#include "solver/mnk/instances.h"
#include "solver/mnk/needs.h"
#include "solver/mnk/pairing.h"

/*
 * Verdicts are kept in the flat table as labels, with no bounds. No cell has these numbers, so the
 * main search, should it have the same key, neither writes nor heeds them.
 */
typedef enum { PROVER_HOLDS = MNK_MAX_CELLS, PROVER_FAILS, PROVER_STOPPED } prover_verdict;

#define PROVER_WIDTH 3
#define PROVER_SYMMETRIC_STONES 6

typedef struct {
    prover_verdict verdict;
    lines_word zone;
} prover_result;

typedef struct {
    fast_worker *worker;
    const mnk_lines *lines;
    uint64_t last_node; /* it stops when the worker has counted this many */
} mnk_prover;

/* A position, which is Maker's stones and the blocked cells, and what follows from it. */
typedef struct {
    lines_word stones, blocked;
    lines_word twins; /* the cells that have been paired off, and are now blocked */
    mnk_needs needs;
    mnk_survey survey;
} prover_node;

/*
 * Two cells that are in exactly the same needs can be paired at no cost: Breaker answers one with
 * the other, and all their needs go. Keeps the Maker-Breaker result.
 */
static inline lines_word prover_find_twins(const mnk_survey *survey)
{
    lines_word twins = 0;
    for (lines_word rest = survey->live; rest != 0; rest &= rest - 1) {
        lines_word cell = word_lowest(rest);
        lines_word common = survey->cells[bits_lowest(rest)].common;
        lines_word others = (common & twins) != 0 ? 0 : common & ~cell;
        for (; others != 0; others &= others - 1) {
            if (survey->cells[bits_lowest(others)].common == common) {
                twins |= cell | word_lowest(others);
                break;
            }
        }
    }
    return twins;
}

static inline void prover_survey(const mnk_prover *prover, prover_node *node)
{
    for (;;) {
        needs_find(&node->needs, prover->lines, node->stones, node->blocked, NEED_NONE);
        survey_begin(&node->survey, node->needs.lines & ~node->stones);
        for (int i = 0; i < node->needs.count; i++) {
            lines_word need = node->needs.at[i];
            survey_add(&node->survey, need, NEED_UNIT >> bits_count(need));
        }
        lines_word twins =
            mnk_uses(prover->worker, MNK_TWINS) ? prover_find_twins(&node->survey) : 0;
        if (twins == 0) {
            return;
        }
        node->twins |= twins;
        node->blocked |= twins;
    }
}

static inline int prover_heaviest(const mnk_survey *survey, lines_word cells)
{
    int best = 0;
    for (; cells != 0; cells &= cells - 1) {
        int cell = bits_lowest(cells);
        best = score_max(best, survey->cells[cell].weight * 128 + cell);
    }
    return best % 128;
}

/*
 * Erdős and Selfridge: a stone of Maker's doubles the weight of the needs that it is in, and one of
 * Breaker's removes them. If Breaker always takes the heaviest cell, the total on Breaker's turns
 * never rises, and a made line weighs a whole unit. So Breaker holds if Maker's next move leaves
 * less than that.
 */
static inline bool prover_potential_holds(const mnk_survey *survey)
{
    return survey->total < NEED_UNIT &&
           survey->total + survey->cells[prover_heaviest(survey, survey->live)].weight < NEED_UNIT;
}

/* The moves to try, for either side. */
static inline lines_word prover_moves(const mnk_prover *prover, const prover_node *node)
{
    return mnk_uses(prover->worker, MNK_DOMINATION) ? survey_strongest(&node->survey)
                                                    : node->survey.live;
}

static prover_result prover_maker(mnk_prover *prover, lines_word stones, lines_word blocked);

/* Breaker is to move. */
static prover_result prover_breaker(mnk_prover *prover, lines_word stones, lines_word blocked)
{
    prover_node node;
    node.stones = stones;
    node.blocked = blocked;
    node.twins = 0;
    prover_survey(prover, &node);
    if (node.needs.count == 0) {
        return (prover_result){PROVER_HOLDS, node.twins};
    }
    lines_word zone = node.needs.winning;
    if (!word_is_single(zone)) {
        return (prover_result){PROVER_FAILS, zone};
    }
    lines_word moves = zone != 0 ? zone : prover_moves(prover, &node);
    for (int tried = 0; moves != 0 && tried < PROVER_WIDTH; tried++) {
        lines_word cell = word_bit(prover_heaviest(&node.survey, moves));
        prover_result result = prover_maker(prover, stones, node.blocked | cell);
        if (result.verdict != PROVER_FAILS) {
            return (prover_result){result.verdict, result.zone | cell | node.twins};
        }
        zone |= result.zone;
        moves &= mnk_uses(prover->worker, MNK_ZONES) ? result.zone : ~cell;
    }
    return (prover_result){PROVER_FAILS, zone};
}

/*
 * Tries Maker's moves. The answer to one move also answers every move outside its zone, so only the
 * cells that are in all the zones so far are left to try.
 */
static inline prover_result prover_maker_moves(mnk_prover *prover, const prover_node *node)
{
    lines_word moves = prover_moves(prover, node);
    lines_word unanswered = node->survey.live;
    lines_word zone = 0;
    while ((moves & unanswered) != 0) {
        lines_word cell = word_bit(prover_heaviest(&node->survey, moves & unanswered));
        prover_result result = prover_breaker(prover, node->stones | cell, node->blocked);
        if (result.verdict != PROVER_HOLDS) {
            return (prover_result){result.verdict, result.zone | cell};
        }
        zone |= result.zone;
        unanswered &= mnk_uses(prover->worker, MNK_ZONES) ? result.zone : ~cell;
    }
    /* The rest are dominated, which is an answer only while a better cell stays empty. */
    for (; unanswered != 0; unanswered &= unanswered - 1) {
        zone |= word_lowest(node->survey.cells[bits_lowest(unanswered)].common & moves);
    }
    return (prover_result){PROVER_HOLDS, zone};
}

/* Every cell that is on no open line counts as blocked, so only the needs matter. */
static inline board_key prover_key(const mnk_prover *prover, const prover_node *node)
{
    const mnk_geometry *g = prover->lines->geometry;
    lines_word stones = node->stones & node->needs.lines;
    lines_word blocked = g->all & ~node->needs.lines;
    if (bits_count(node->stones) <= PROVER_SYMMETRIC_STONES &&
        mnk_uses(prover->worker, MNK_SYMMETRY)) {
        mnk_canonicalise(g, &stones, &blocked);
    }
    return mnk_table_key(stones, blocked);
}

/* Searches a position that no rule decides, unless the table has it. */
static inline prover_result prover_search(mnk_prover *prover, const prover_node *node)
{
    fast_worker *w = prover->worker;
    board_key key = prover_key(prover, node);
    int label = flat_find(w->table, MNK_LAYOUT, &key).label;
    if (label == PROVER_HOLDS || label == PROVER_FAILS) {
        return (prover_result){(prover_verdict)label, node->survey.live};
    }
    if (w->nodes >= prover->last_node) {
        return (prover_result){PROVER_STOPPED, 0};
    }
    uint64_t nodes_before = w->nodes;
    prover_result result = prover_maker_moves(prover, node);
    if (result.verdict != PROVER_STOPPED) {
        flat_store(w->table, MNK_LAYOUT, &key, (flat_entry){WINDOW_EXACT, (int)result.verdict},
                   w->nodes - nodes_before + 1);
        w->stores++;
    }
    return result;
}

/* Maker is to move. */
static prover_result prover_maker(mnk_prover *prover, lines_word stones, lines_word blocked)
{
    fast_worker *w = prover->worker;
    if (!fast_count(w, 1)) {
        return (prover_result){PROVER_STOPPED, 0};
    }
    prover_node node;
    node.stones = stones;
    node.blocked = blocked;
    node.twins = 0;
    prover_survey(prover, &node);
    if (node.needs.winning != 0) {
        return (prover_result){PROVER_FAILS, word_lowest(node.needs.winning)};
    }
    lines_word paired;
    if (mnk_uses(w, MNK_PAIRING) && pairing_find(&node.needs, node.survey.live, &paired)) {
        return (prover_result){PROVER_HOLDS, node.twins | paired};
    }
    if (node.needs.count == 0 ||
        (mnk_uses(w, MNK_POTENTIAL) && prover_potential_holds(&node.survey))) {
        return (prover_result){PROVER_HOLDS, node.twins | node.survey.live};
    }
    prover_result result = prover_search(prover, &node);
    result.zone |= result.verdict == PROVER_HOLDS ? node.twins : 0;
    return result;
}

/*
 * Whether it proves, in about this many nodes, that the side to move can't make a line. With none,
 * it applies its rules to this position alone.
 */
static inline bool prover_cannot_win(fast_worker *worker, const mnk_lines *lines, lines_word mine,
                                     lines_word theirs, uint64_t nodes)
{
    mnk_prover prover = {worker, lines, worker->nodes + nodes};
    return prover_maker(&prover, mine & ~theirs, theirs).verdict == PROVER_HOLDS;
}

#endif
