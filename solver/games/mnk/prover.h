/*
 * The "can't win" prover. It plays the Maker-Breaker game, in which one side, Maker, tries to make
 * a line, and the other, Breaker, only blocks. If Breaker holds there, Maker can't win the real
 * game either, since a line of Breaker's only ends that in Breaker's favour. Normal play only. It
 * bounds Maker's score by 0, and says nothing more of it.
 *
 * Only PROVER_HOLDS says anything of the real game, in which Breaker has threats to make as well.
 *
 * A verdict comes with its relevancy zone, the empty cells on which it rests. Breaker would still
 * hold if Maker had every cell outside the zone; Maker would still win if Breaker had.
 */
#ifndef SOLVER_GAMES_MNK_PROVER_H
#define SOLVER_GAMES_MNK_PROVER_H

#include "solver/games/mnk/foresight.h"

/* From this effort up, a node is large enough for threads to share. */
enum { PROVER_SHARED_EFFORT = 7 * EFFORT_UNIT };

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

static prover_result prover_maker(const mnk_prover *prover, const prover_choice *node);

/* Breaker is to move. A move outside the zone of one of Maker's wins would lose to it too. */
static prover_result prover_breaker(const mnk_prover *prover, prover_turn turn)
{
    lines_word zone = 0;
    prover_choices choices;
    do {
        prover_result result = choices_list(prover, &turn, &choices);
        if (result.verdict != PROVER_OPEN) {
            return result;
        }
        zone |= choices.forced;
        for (const prover_choice *choice;
             (choice = foresight_choose(prover, &choices, ~turn.refuted)) != NULL;) {
            result = prover_maker(prover, choice);
            if (result.verdict != PROVER_FAILS) {
                return (prover_result){result.verdict, result.zone | choice->cell};
            }
            zone |= result.zone;
            turn.refuted |= mnk_uses(prover->worker, MNK_ZONES) ? ~result.zone : choice->cell;
        }
    } while ((choices.moves & ~turn.refuted) != 0);
    return (prover_result){PROVER_FAILS, zone};
}

/* Counts the threads that are answering this move of Maker's, or an image of it. */
static inline atomic_uchar *prover_busy_mark(const mnk_prover *prover, const mnk_residue *r,
                                             lines_word cell)
{
    const fast_worker *w = prover->worker;
    lines_word stones = r->stones | cell;
    lines_word blocked = r->blocked;
    if (mnk_merges_images(w, 2 * bits_count(stones))) {
        mnk_canonicalise(prover->lines->geometry, &stones, &blocked);
    }
    board_key key = mnk_table_key(stones, blocked);
    return &w->busy[tt_hash(w->table, MNK_LAYOUT, &key) >> (64 - FAST_BUSY_BITS)];
}

/* The heaviest of these moves that no other thread is inside, or else the heaviest. */
static inline lines_word prover_free_move(const mnk_prover *prover, const mnk_residue *r,
                                          const mnk_open_lines *open_lines, lines_word moves)
{
    for (lines_word rest = moves; rest != 0;) {
        lines_word cell = word_bit(open_lines_heaviest(open_lines, rest));
        if (atomic_load_explicit(prover_busy_mark(prover, r, cell), memory_order_relaxed) == 0) {
            return cell;
        }
        rest ^= cell;
    }
    return word_bit(open_lines_heaviest(open_lines, moves));
}

/* Answers one of these moves of Maker's, and says which. */
static inline prover_result prover_answer(const mnk_prover *prover, const prover_choice *node,
                                          const mnk_open_lines *open_lines, lines_word moves,
                                          lines_word *cell)
{
    const fast_worker *w = prover->worker;
    const mnk_residue *r = &node->residue;
    bool shared = w->busy != NULL && (node->effort >= PROVER_SHARED_EFFORT || w->tuning->eager);
    *cell = shared ? prover_free_move(prover, r, open_lines, moves)
                   : word_bit(open_lines_heaviest(open_lines, moves));
    atomic_uchar *mark = shared ? prover_busy_mark(prover, r, *cell) : NULL;
    if (shared) {
        atomic_fetch_add_explicit(mark, 1, memory_order_relaxed);
    }
    prover_result result = prover_breaker(
        prover, (prover_turn){r->stones | *cell, r->blocked, 0, moves, node->effort});
    if (shared) {
        atomic_fetch_sub_explicit(mark, 1, memory_order_relaxed);
    }
    return result;
}

/*
 * Tries Maker's moves. The answer to one move also answers every move outside its zone, so only the
 * cells that are in all the zones so far are left to try.
 */
static inline prover_result prover_maker_moves(const mnk_prover *prover, const prover_choice *node,
                                               const mnk_open_lines *open_lines, lines_word moves)
{
    lines_word unanswered = open_lines->live;
    lines_word zone = 0;
    while ((moves & unanswered) != 0) {
        lines_word cell;
        prover_result result = prover_answer(prover, node, open_lines, moves & unanswered, &cell);
        if (result.verdict != PROVER_HOLDS) {
            return (prover_result){result.verdict, result.zone | cell};
        }
        zone |= result.zone;
        unanswered &= mnk_uses(prover->worker, MNK_ZONES) ? result.zone : ~cell;
    }
    /* The rest are dominated, which is an answer only while a better cell stays empty. */
    for (; unanswered != 0; unanswered &= unanswered - 1) {
        zone |= word_lowest(open_lines->cells[bits_lowest(unanswered)].common & moves);
    }
    return (prover_result){PROVER_HOLDS, zone};
}

/* Maker is to move. */
static prover_result prover_maker(const mnk_prover *prover, const prover_choice *node)
{
    fast_worker *w = prover->worker;
    const mnk_residue *r = &node->residue;
    if (!fast_count(w, 0)) {
        return (prover_result){PROVER_OPEN, 0};
    }
    prover_result result = choice_recall(prover, node);
    if (result.verdict != PROVER_OPEN) {
        return result;
    }
    mnk_needs needs;
    mnk_open_lines open_lines;
    needs_find(&needs, prover->lines, r->stones, r->blocked, NEED_NONE);
    lines_word moves = prover_moves(prover, &needs, r->stones, &open_lines);
    if (open_lines.live == 0 ||
        (mnk_uses(w, MNK_POTENTIAL) && prover_potential_holds(&open_lines))) {
        return (prover_result){PROVER_HOLDS, r->paired | open_lines.live};
    }
    if (w->nodes >= prover->last_node || !mnk_uses(w, MNK_PROVER)) {
        return (prover_result){PROVER_OPEN, 0};
    }
    uint64_t nodes_before = w->nodes;
    result = prover_maker_moves(prover, node, &open_lines, moves);
    if (result.verdict != PROVER_OPEN) {
        tt_store(w->table, MNK_LAYOUT, &node->key, (tt_entry){WINDOW_EXACT, (int)result.verdict},
                 w->nodes - nodes_before + 1);
        w->stores++;
    }
    result.zone |= r->paired;
    return result;
}

/* Sets up the position from which a proof begins, given a matching for Maker's needs in it. */
static inline void prover_begin(const mnk_prover *prover, prover_choice *root, lines_word stones,
                                lines_word blocked, const mnk_pairing *pairing)
{
    choice_make(prover, root, stones & ~blocked, blocked, 0);
    if (residue_winning(&root->residue, prover->lines) != 0) {
        root->effort = EFFORT_MOST;
    } else if (mnk_uses(prover->worker, MNK_EFFORT)) {
        root->effort = effort_predict(prover->network, prover->lines, &root->residue, pairing);
    }
}

#endif
