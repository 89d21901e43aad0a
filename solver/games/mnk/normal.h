/*
 * The moves that the search tries in normal play. Each question has an attacker, who must win to
 * make the answer go its way: the mover if beta is positive, and otherwise the opponent.
 */
#ifndef SOLVER_GAMES_MNK_NORMAL_H
#define SOLVER_GAMES_MNK_NORMAL_H

#include "solver/games/mnk/moves.h"
#include "solver/games/mnk/prover.h"
#include "solver/games/mnk/threats.h"

enum {
    NORMAL_SHORT_WIN = 3,         /* within this many moves, searching is cheaper than any rule */
    NORMAL_PAIRING_REACH = 6,     /* with a greater shortfall, a pairing is too far off to seek */
    NORMAL_SHORTFALL_WEIGHT = 40, /* of each cell of it, beside the weights of the needs */
    NORMAL_PROVER_RATION = 60,    /* nodes, for each call that is within reach */
    NORMAL_PROVER_FLOOR = 7 * EFFORT_UNIT, /* up to this effort, the prover is always tried */
    NORMAL_FIRST_CEILING = 32 * EFFORT_UNIT,
    NORMAL_CEILING_FALL = EFFORT_UNIT,
    NORMAL_CEILING_RISE = EFFORT_UNIT / 32,
    NORMAL_COUNTER_RANK = NEED_UNIT, /* added for a defender's threat */
};

/*
 * Lists moves that leave the opponent no winning cell. One that makes a threat has a single reply
 * that does not lose at once, so that is played too, and one that makes two wins. Keeps the score.
 */
static inline void normal_add_moves(const game_context *c, const game_node *node, lines_word moves,
                                    const mnk_open_lines *open_lines, search_children *children)
{
    threat_pairs own;
    threats_list(&own, &c->mover.needs, 0, 0);
    lines_word forcing = mnk_uses(c->worker, MNK_FORCED) ? own.cells : 0;
    for (; moves != 0; moves &= moves - 1) {
        lines_word cell = word_lowest(moves);
        lines_word threats = (forcing & cell) != 0 ? threats_made(&own, cell) : 0;
        if (word_has_several(threats)) {
            moves_add_scored(children, node, cell, side_score(&c->mover, 2));
            continue;
        }
        search_child *child = moves_add(children, node, bits_lowest(cell));
        child->rank = open_lines != NULL ? open_lines->cells[bits_lowest(cell)].weight : 0;
        if (threats != 0) {
            child->node = (game_node){node->mine | cell, node->theirs | threats, false};
            child->again = true;
        }
    }
}

/* Whether the mover has a win or a block that is the only move worth trying. It is then listed. */
static inline bool normal_is_forced(const game_context *c, const game_node *node, int beta,
                                    search_children *children)
{
    const mnk_needs *mine = &c->mover.needs;
    const mnk_needs *theirs = &c->opponent.needs;
    if (mine->winning != 0) {
        moves_add_scored(children, node, mine->winning, side_score(&c->mover, 1));
        return true;
    }
    /* Any move but a block loses at once, which is the lowest score. Keeps the score. */
    if (theirs->winning != 0 && mnk_uses(c->worker, MNK_FORCED)) {
        if (word_has_several(theirs->winning)) {
            moves_add_scored(children, node, theirs->winning, -side_score(&c->opponent, 1));
        } else {
            normal_add_moves(c, node, theirs->winning, NULL, children);
        }
        return true;
    }
    if (mnk_uses(c->worker, MNK_SEQUENCES)) {
        threat_win win = threats_find(mine, theirs, side_deadline(&c->mover, beta));
        if (win.moves != 0) {
            moves_add_enough(children, node, win.first, side_score(&c->mover, win.moves));
            return true;
        }
    }
    return false;
}

/* Whether it may pay to show that the attacker can't win at all, rather than not in time. */
static inline bool normal_has_time(const game_context *c, const mnk_side *attacker, int score)
{
    return score == 1 || side_deadline(attacker, score) > NORMAL_SHORT_WIN ||
           c->worker->tuning->eager;
}

/*
 * A failure costs much and proves nothing, and how large a position may be before the prover fails
 * depends on the game. So the ceiling falls with each failure, and creeps up with proofs near it.
 */
static inline void normal_move_ceiling(game_context *c, int effort, prover_verdict verdict)
{
    if (verdict == PROVER_FAILS && effort > NORMAL_PROVER_FLOOR) {
        c->prover_ceiling = score_min(effort, c->prover_ceiling) - NORMAL_CEILING_FALL;
    } else if (verdict == PROVER_HOLDS && effort > c->prover_ceiling - NORMAL_CEILING_FALL) {
        c->prover_ceiling += NORMAL_CEILING_RISE;
    }
}

/* Whether a pairing or the prover shows that the mover can't win. */
static inline bool normal_cannot_win(game_context *c, const game_node *node, int beta)
{
    fast_worker *w = c->worker;
    mnk_pairing pairing;
    pairing_find(&pairing, &c->mover.needs, 0);
    int shortfall = mnk_uses(w, MNK_PAIRING) ? pairing.shortfall : 1;
    uint64_t allowed = (shortfall <= NORMAL_PAIRING_REACH ? NORMAL_PROVER_RATION : 0) +
                       (beta == 1 ? c->prover_credit : 0);
    if (shortfall == 0 || allowed == 0) {
        return shortfall == 0;
    }
    uint64_t before = w->nodes;
    mnk_prover prover = {w, &c->lines, mnk_trained, before + allowed};
    prover_choice root;
    prover_begin(&prover, &root, node->mine, node->theirs, &pairing);
    bool has_credit = allowed > NORMAL_PROVER_RATION;
    if (root.effort > score_max(has_credit ? c->prover_ceiling : 0, NORMAL_PROVER_FLOOR)) {
        return false;
    }
    prover_verdict verdict = prover_maker(&prover, &root).verdict;
    normal_move_ceiling(c, root.effort, verdict);
    uint64_t spent = w->nodes - before;
    c->prover_credit -= spent < c->prover_credit ? spent : c->prover_credit;
    if (verdict == PROVER_OPEN && spent >= c->prover_grant) {
        /* It has neither failed nor ended, and the search is still owed its own turn. */
        c->prover_goes_on = true;
        c->last_node += spent;
    }
    return verdict == PROVER_HOLDS;
}

/*
 * Gives the heaviest move after which it finds a pairing of the opponent's needs. Failing that it
 * gives 0, and raises the moves' weights by how much nearer they may bring a pairing.
 */
static inline lines_word normal_guide(const game_context *c, lines_word moves,
                                      mnk_open_lines *open_lines)
{
    mnk_pairing before;
    pairing_find(&before, &c->opponent.needs, 0);
    block_reliefs reliefs = blocks_relieve(&before);
    for (lines_word rest = moves & blocks_enough(&reliefs, before.shortfall); rest != 0;) {
        lines_word cell = word_bit(open_lines_heaviest(open_lines, rest));
        mnk_pairing after;
        pairing_after(&after, &before, cell);
        if (after.shortfall == 0) {
            return cell;
        }
        rest ^= cell;
    }
    for (; moves != 0; moves &= moves - 1) {
        int cell = bits_lowest(moves);
        open_lines->cells[cell].weight += NORMAL_SHORTFALL_WEIGHT * blocks_relief(&reliefs, cell);
    }
    return 0;
}

/*
 * If the opponent threatens a winning sequence that is quick enough to matter, every move outside
 * its zone loses to it. Returns the cells that are left. The bound on the others keeps the score.
 */
static inline lines_word normal_defences(const game_context *c, int beta, search_children *children)
{
    int moves = side_deadline(&c->opponent, 1 - beta);
    threat_win threat = threats_find(&c->opponent.needs, &c->mover.needs, moves);
    if (threat.moves == 0) {
        return c->empty;
    }
    children->rest = score_max(children->rest, -side_score(&c->opponent, threat.moves));
    return threat.zone;
}

static inline void normal_children(game_context *c, const game_node *node, int beta,
                                   search_children *children)
{
    if (normal_is_forced(c, node, beta, children)) {
        return;
    }
    if (beta > 0 && normal_has_time(c, &c->mover, beta) && normal_cannot_win(c, node, beta)) {
        children->rest = 0;
        return;
    }
    mnk_open_lines open_lines;
    lines_word moves = moves_scan(c, beta, &open_lines, children);
    if (mnk_uses(c->worker, MNK_DEFENCES)) {
        moves &= normal_defences(c, beta, children);
    }
    if (beta <= 0 && normal_has_time(c, &c->opponent, 1 - beta) &&
        mnk_uses(c->worker, MNK_PAIRING | MNK_GUIDANCE)) {
        lines_word defence = normal_guide(c, moves, &open_lines);
        if (defence != 0) {
            moves_add_enough(children, node, defence, 0);
            return;
        }
    }
    normal_add_moves(c, node, moves, &open_lines, children);
    for (int i = 0; i < children->count; i++) {
        search_child *child = &children->at[i];
        /* A defender's threat leaves one reply to refute, where another move leaves them all. */
        child->rank += beta <= 0 && child->again ? NORMAL_COUNTER_RANK : 0;
        /* On a narrow board, an edge weighs as much as the middle but is worth less. */
        child->rank = child->rank * 2 * MNK_MAX_SIDE - c->remoteness[child->move];
        node_share(c, &child->node);
    }
}

#endif
