/*
 * A better prediction of a proof's size: the sum, over Maker's moves, of the prediction for
 * Breaker's easiest answer. The prover uses it where a proof is large enough to repay that, and the
 * network is trained to agree with it.
 */
#ifndef SOLVER_GAMES_MNK_FORESIGHT_H
#define SOLVER_GAMES_MNK_FORESIGHT_H

#include "solver/games/mnk/choices.h"

enum {
    FORESIGHT_LEAST = 13 * EFFORT_UNIT,
    FORESIGHT_EAGER_LEAST = 6 * EFFORT_UNIT,
    FORESIGHT_MARGIN = EFFORT_UNIT, /* a choice that seems harder by more is not looked into */
};

/*
 * The effort of a residue in which Maker has no winning cell. It stops adding once that reaches
 * `enough`. Unless `answers` is NULL, it gets by cell the nodes of the answers that are not at
 * hand.
 */
static int foresight_effort(const mnk_prover *prover, const mnk_residue *r, int enough,
                            uint64_t *answers)
{
    mnk_needs needs;
    mnk_open_lines open_lines;
    needs_find(&needs, prover->lines, r->stones, r->blocked, NEED_NONE);
    lines_word moves = prover_moves(prover, &needs, r->stones, &open_lines);
    uint64_t nodes = 1;
    while (moves != 0 && effort_of(nodes) < enough) {
        int cell = open_lines_heaviest(&open_lines, moves);
        moves ^= word_bit(cell);
        prover_turn turn = {r->stones | word_bit(cell), r->blocked, .unanswered = moves};
        prover_choices choices;
        prover_result result = choices_list(prover, &turn, &choices);
        if (result.verdict == PROVER_FAILS) {
            return EFFORT_MOST;
        }
        nodes++;
        if (result.verdict == PROVER_HOLDS) {
            moves &= result.zone;
            continue;
        }
        uint64_t answer =
            choices.count + effort_nodes(choices_easiest(&choices, choices.moves)->effort);
        nodes += answer;
        if (answers != NULL) {
            answers[cell] = answer;
        }
    }
    return effort_of(nodes);
}

/* The easiest listed choice among these moves, or NULL, with foresight if it is large. */
static inline prover_choice *foresight_choose(const mnk_prover *prover, prover_choices *choices,
                                              lines_word moves)
{
    prover_choice *best = choices_easiest(choices, moves);
    int least = prover->worker->tuning->eager ? FORESIGHT_EAGER_LEAST : FORESIGHT_LEAST;
    if (best == NULL || best->effort < least) {
        return best;
    }
    int limit = effort_at_most(best->effort + FORESIGHT_MARGIN, EFFORT_MOST);
    prover_choice *choice = choices_easiest(choices, moves & ~best->cell);
    if (choice == NULL || choice->effort >= limit) {
        return best;
    }
    int easiest = foresight_effort(prover, &best->residue, EFFORT_MOST, NULL);
    for (moves &= ~best->cell; choice != NULL && choice->effort < limit;
         choice = choices_easiest(choices, moves)) {
        int effort = foresight_effort(prover, &choice->residue, easiest, NULL);
        if (effort < easiest) {
            easiest = effort;
            best = choice;
        }
        moves &= ~choice->cell;
    }
    return best;
}

#endif
