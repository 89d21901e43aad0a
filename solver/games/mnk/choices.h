/*
 * What the prover can tell of Breaker's turn without searching: an answer that is at hand, or else
 * the likeliest moves and the effort that each would take. prover.h explains verdicts and zones.
 */
#ifndef SOLVER_GAMES_MNK_CHOICES_H
#define SOLVER_GAMES_MNK_CHOICES_H

#include "solver/games/mnk/blocks.h"
#include "solver/games/mnk/effort.h"
#include "solver/games/mnk/key.h"

/*
 * Verdicts are kept in the transposition table as labels, with no bounds. The main search stores
 * bounds and no labels, so neither misreads the other's entry, should they have the same key.
 */
typedef enum { PROVER_HOLDS, PROVER_FAILS, PROVER_OPEN } prover_verdict;

typedef struct {
    prover_verdict verdict;
    lines_word zone;
} prover_result;

typedef struct {
    fast_worker *worker;
    const mnk_lines *lines;
    const mnk_network *network;
    uint64_t last_node; /* it stops when the worker has counted this many */
} mnk_prover;

/* A position with Breaker to move, and what the node above knows of it. */
typedef struct {
    lines_word stones, blocked; /* Maker's, and the cells that it can't have */
    lines_word refuted;         /* Breaker's moves that are known to lose */
    lines_word unanswered;      /* Maker's other moves above. A zone without them answers them. */
    int effort;                 /* of the node above */
} prover_turn;

/* One of Breaker's moves, and the position that it leaves. */
typedef struct {
    lines_word cell;
    int effort;
    board_key key;
    mnk_residue residue;
} prover_choice;

enum {
    CHOICES_FEW = 4,
    CHOICES_MOST = 8,
    CHOICES_LARGE = 10 * EFFORT_UNIT, /* below a node of this effort, the most are listed */
};

typedef struct {
    lines_word moves;  /* all that are worth trying */
    lines_word forced; /* Maker's winning cell, if it has one */
    int count;
    prover_choice at[CHOICES_MOST];
} prover_choices;

/* The moves to try, for either side. */
static inline lines_word prover_moves(const mnk_prover *prover, const mnk_needs *needs,
                                      lines_word stones, mnk_open_lines *open_lines)
{
    open_lines_begin(open_lines, needs->lines & ~stones);
    open_lines_add(open_lines, needs, NEED_NONE);
    return mnk_uses(prover->worker, MNK_DOMINATION) ? open_lines_strongest(open_lines)
                                                    : open_lines->live;
}

/* Counts a node. In its key, every cell that is on no open line is blocked: only needs matter. */
static inline void choice_make(const mnk_prover *prover, prover_choice *choice, lines_word stones,
                               lines_word blocked, lines_word cell)
{
    fast_worker *w = prover->worker;
    const mnk_geometry *g = prover->lines->geometry;
    mnk_residue *r = &choice->residue;
    residue_find(r, prover->lines, stones, blocked | cell, mnk_uses(w, MNK_RESIDUE));
    lines_word key[2] = {r->stones & r->lines, g->all & ~r->lines};
    if (mnk_merges_images(w, 2 * bits_count(stones))) {
        mnk_canonicalise(g, &key[0], &key[1]);
    }
    choice->cell = cell;
    choice->effort = 0;
    choice->key = mnk_table_key(key[0], key[1]);
    tt_prefetch(w->table, MNK_LAYOUT, &choice->key);
    w->nodes++;
}

/* The verdict, if Maker has a winning cell or the table has the position. */
static inline prover_result choice_recall(const mnk_prover *prover, const prover_choice *choice)
{
    const mnk_residue *r = &choice->residue;
    lines_word winning = residue_winning(r, prover->lines);
    if (winning != 0) {
        return (prover_result){PROVER_FAILS, r->paired | winning};
    }
    int label = tt_find(prover->worker->table, MNK_LAYOUT, &choice->key).label;
    bool known = label == PROVER_HOLDS || label == PROVER_FAILS;
    return (prover_result){known ? (prover_verdict)label : PROVER_OPEN,
                           r->paired | residue_live(r)};
}

static inline prover_result choices_paired(mnk_pairing *pairing, const prover_turn *turn)
{
    pairing_spare(pairing, turn->unanswered);
    return (prover_result){PROVER_HOLDS, pairing->used | pairing->blocked};
}

static inline void choices_make(const mnk_prover *prover, const prover_turn *turn,
                                const mnk_needs *needs, const block_reliefs *reliefs,
                                prover_choices *choices)
{
    choices->forced = needs->winning;
    if (needs->winning != 0) {
        choices->moves = needs->winning;
        choices->count = 1;
        choice_make(prover, &choices->at[0], turn->stones, turn->blocked, needs->winning);
        return;
    }
    mnk_open_lines open_lines;
    choices->moves = prover_moves(prover, needs, turn->stones, &open_lines) & ~turn->refuted;
    choices->count = 0;
    blocks_weigh(needs, reliefs, &open_lines);
    int most = turn->effort > CHOICES_LARGE ? CHOICES_MOST : CHOICES_FEW;
    for (lines_word rest = choices->moves; rest != 0 && choices->count < most;) {
        lines_word cell = word_bit(open_lines_heaviest(&open_lines, rest));
        choice_make(prover, &choices->at[choices->count++], turn->stones, turn->blocked, cell);
        rest ^= cell;
    }
}

/* Looks up all the choices before any is weighed: one that holds already costs nothing more. */
static inline prover_result choices_weigh(const mnk_prover *prover, const prover_turn *turn,
                                          const mnk_pairing *before, prover_choices *choices)
{
    prover_choice *end = choices->at + choices->count;
    for (prover_choice *choice = choices->at; choice < end; choice++) {
        prover_result known = choice_recall(prover, choice);
        if (known.verdict == PROVER_HOLDS) {
            return (prover_result){PROVER_HOLDS, known.zone | choice->cell};
        }
        choice->effort = known.verdict == PROVER_FAILS ? EFFORT_MOST : 0;
    }
    for (prover_choice *choice = choices->at; choice < end; choice++) {
        if (choice->effort == EFFORT_MOST) {
            continue;
        }
        mnk_pairing after;
        pairing_after(&after, before, choice->cell);
        if (after.shortfall == 0 && mnk_uses(prover->worker, MNK_PAIRING)) {
            return choices_paired(&after, turn);
        }
        if (mnk_uses(prover->worker, MNK_EFFORT)) {
            choice->effort =
                effort_predict(prover->network, prover->lines, &choice->residue, &after);
        }
    }
    return (prover_result){PROVER_OPEN, 0};
}

/* Counts a node. Lists the choices if, and only if, the verdict is open. */
__attribute__((noinline)) static prover_result
choices_list(const mnk_prover *prover, const prover_turn *turn, prover_choices *choices)
{
    prover->worker->nodes++;
    mnk_needs needs;
    needs_find(&needs, prover->lines, turn->stones, turn->blocked, NEED_NONE);
    if (needs.count == 0) {
        return (prover_result){PROVER_HOLDS, 0};
    }
    if (word_has_several(needs.winning)) {
        return (prover_result){PROVER_FAILS, needs.winning};
    }
    mnk_pairing before;
    pairing_find(&before, &needs, 0);
    block_reliefs reliefs = blocks_relieve(&before);
    if (mnk_uses(prover->worker, MNK_PAIRING)) {
        if (before.shortfall == 0) {
            return choices_paired(&before, turn);
        }
        mnk_pairing after;
        lines_word moves = needs.winning != 0 ? needs.winning : ~turn->refuted;
        if (blocks_pair(&after, &before, &reliefs, moves)) {
            return choices_paired(&after, turn);
        }
    }
    choices_make(prover, turn, &needs, &reliefs, choices);
    return choices_weigh(prover, turn, &before, choices);
}

/* The listed choice among these moves that has the least effort, or NULL. */
static inline prover_choice *choices_easiest(prover_choices *choices, lines_word moves)
{
    prover_choice *easiest = NULL;
    for (prover_choice *choice = choices->at; choice < choices->at + choices->count; choice++) {
        if ((choice->cell & moves) != 0 && (easiest == NULL || choice->effort < easiest->effort)) {
            easiest = choice;
        }
    }
    return easiest;
}

#endif
