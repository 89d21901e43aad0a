/* The moves that the m,n,k search tries at a node, and their order. */
#ifndef SOLVER_MNK_MOVES_H
#define SOLVER_MNK_MOVES_H

#include "solver/mnk/node.h"
#include "solver/mnk/prover.h"
#include "solver/mnk/threats.h"

#include "solver/fast/children.h"

#define PROVER_RATION 0
#define PROVER_LEAST_MOVES 4

static inline search_child *moves_add(search_children *children, const game_node *node, int cell)
{
    search_child *child = &children->at[children->count++];
    *child = (search_child){.node = {node->theirs, node->mine | word_bit(cell), false},
                            .range = WINDOW_EXACT,
                            .move = (int16_t)cell,
                            .label = (uint8_t)cell};
    return child;
}

/* Lists a move whose score is known. */
static inline void moves_add_last(search_children *children, const game_node *node, int cell,
                                  int score)
{
    moves_add(children, node, cell)->range = (score_range){score, score};
}

/* Adds a side's needs of at most `moves` cells, and returns whether that was all of them. */
static inline bool moves_survey_side(mnk_survey *survey, const mnk_side *side, int moves, int scale,
                                     int pair)
{
    bool all = true;
    for (int i = 0; i < side->needs.count; i++) {
        int size = bits_count(side->needs.at[i]);
        if (size <= moves) {
            survey_add(survey, side->needs.at[i],
                       size == 2 ? (NEED_UNIT >> 2) * pair : (NEED_UNIT >> size) * scale);
        } else {
            all = false;
        }
    }
    return all;
}

/*
 * Surveys the needs, and returns the cells that are worth a move.
 *
 * Whether the score reaches beta depends only on whether one side makes the first line by some
 * ply. Needs that are too large to fill by then are left out, which makes more cells dead or
 * dominated. That keeps the answer for this beta, but not the score.
 */
static inline lines_word moves_survey(const game_context *c, int beta, mnk_survey *survey,
                                      search_children *children)
{
    int score = beta > 0 ? beta : 1 - beta;
    bool mover_decides = (beta > 0) != c->misere;
    int moves = side_deadline(mover_decides ? &c->mover : &c->opponent, score);
    survey_begin(survey, c->empty);
    bool all = moves_survey_side(survey, &c->mover, moves, beta > 0 ? 8 : 8, beta > 0 ? 8 : 8);
    all &= moves_survey_side(survey, &c->opponent, moves - mover_decides, beta > 0 ? 8 : 8,
                             beta > 0 ? 8 : 8);
    if (!mnk_uses(c->worker, MNK_DOMINATION)) {
        return c->empty;
    }
    children->rest = score_max(children->rest, all ? -SCORE_LIMIT : beta - 1);
    return c->misere ? survey_weakest(survey, c->empty) : survey_strongest(survey);
}

static inline int moves_rank(const game_context *c, const mnk_survey *survey, int cell)
{
    return c->misere ? -survey->cells[cell].weight : survey->cells[cell].weight;
}

/* In misère no move is worse than making a line, which is left until there is nothing else. */
static inline void moves_misere(game_context *c, const game_node *node, int beta,
                                search_children *children)
{
    lines_word safe = c->empty & ~c->mover.needs.winning;
    if (safe == 0) {
        moves_add_last(children, node, bits_lowest(c->empty), -side_score(&c->mover, 1));
        return;
    }
    mnk_survey survey;
    lines_word moves = safe & moves_survey(c, beta, &survey, children);
    for (; moves != 0; moves &= moves - 1) {
        int cell = bits_lowest(moves);
        moves_add(children, node, cell)->rank = moves_rank(c, &survey, cell);
    }
}

/*
 * Lists moves that leave the opponent no winning cell. One that makes a threat has a single reply
 * that does not lose at once, so that is played too, and two threats win. Keeps the score.
 */
static inline void moves_add_safe(const game_context *c, const game_node *node, lines_word moves,
                                  const mnk_survey *survey, search_children *children)
{
    threat_pairs own;
    threats_list(&own, &c->mover.needs, 0, 0);
    for (; moves != 0; moves &= moves - 1) {
        int cell = bits_lowest(moves);
        search_child *child = moves_add(children, node, cell);
        child->rank = survey != NULL ? moves_rank(c, survey, cell) : 0;
        if ((own.cells & word_bit(cell)) == 0 || !mnk_uses(c->worker, MNK_FORCED)) {
            continue;
        }
        lines_word threats = needs_threats(own.pairs, own.count, word_bit(cell));
        if (word_is_single(threats)) {
            child->node = (game_node){node->mine | word_bit(cell), node->theirs | threats, false};
            child->again = true;
        } else {
            child->range = (score_range){side_score(&c->mover, 2), side_score(&c->mover, 2)};
        }
    }
}

/* Whether the prover shows that the mover can't win. */
static inline bool moves_are_futile(game_context *c, const game_node *node, int beta)
{
    fast_worker *w = c->worker;
    if (beta <= 0 || (side_deadline(&c->mover, beta) < PROVER_LEAST_MOVES && !w->tuning->eager)) {
        return false;
    }
    uint64_t before = w->nodes;
    uint64_t allowed =
        mnk_uses(w, MNK_PROVER) ? PROVER_RATION + (beta == 1 ? c->prover_credit : 0) : 0;
    bool futile = prover_cannot_win(w, &c->lines, node->mine, node->theirs, allowed);
    uint64_t spent = w->nodes - before;
    c->prover_credit -= spent < c->prover_credit ? spent : c->prover_credit;
    return futile;
}

/* The moves that do not lose to a sequence of threats soon enough to fall short of beta. */
static inline lines_word moves_defences(const game_context *c, int beta, search_children *children)
{
    int moves = side_deadline(&c->opponent, 1 - beta);
    threat_win threat = threats_find(&c->opponent.needs, &c->mover.needs, moves);
    if (threat.moves == 0) {
        return c->empty;
    }
    children->rest = -side_score(&c->opponent, threat.moves);
    return threat.zone;
}

static inline void moves_normal(game_context *c, const game_node *node, int beta,
                                search_children *children)
{
    const mnk_needs *mine = &c->mover.needs;
    const mnk_needs *theirs = &c->opponent.needs;
    if (mine->winning != 0) {
        moves_add_last(children, node, bits_lowest(mine->winning), side_score(&c->mover, 1));
        return;
    }
    if (theirs->winning != 0 && mnk_uses(c->worker, MNK_FORCED)) {
        /* Any move but a block loses at once, which is the lowest score. Keeps the score. */
        if (word_is_single(theirs->winning)) {
            moves_add_safe(c, node, theirs->winning, NULL, children);
        } else {
            moves_add_last(children, node, bits_lowest(theirs->winning),
                           -side_score(&c->opponent, 1));
        }
        return;
    }
    if (mnk_uses(c->worker, MNK_SEQUENCES)) {
        int moves = side_deadline(&c->mover, beta);
        threat_win win = threats_find(mine, theirs, moves);
        if (win.moves != 0) {
            moves_add(children, node, win.first)->range.lower = side_score(&c->mover, win.moves);
            return;
        }
    }
    if (moves_are_futile(c, node, beta)) {
        children->rest = 0;
        return;
    }
    lines_word moves =
        mnk_uses(c->worker, MNK_DEFENCES) ? moves_defences(c, beta, children) : c->empty;
    mnk_survey survey;
    moves &= moves_survey(c, beta, &survey, children);
    moves_add_safe(c, node, moves, &survey, children);
}

static inline void game_children(game_context *c, const game_node *node, int beta,
                                 search_children *children)
{
    if (c->misere) {
        moves_misere(c, node, beta, children);
    } else {
        moves_normal(c, node, beta, children);
    }
}

#endif
