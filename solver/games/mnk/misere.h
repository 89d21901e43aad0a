/* The moves that the search tries in misère, where whoever makes a line loses. */
#ifndef SOLVER_GAMES_MNK_MISERE_H
#define SOLVER_GAMES_MNK_MISERE_H

#include "solver/games/mnk/moves.h"
#include "solver/games/mnk/pairing.h"

/*
 * A pairing of a side's own needs lets it avoid every line. It takes a free cell if there is one:
 * a cell in no pair, or whose partner the opponent has. Otherwise it opens a pair, and shuns the
 * partner. That happens only with an even number of cells empty, which holds on all its turns or on
 * none. So when it has a shunned cell it also has a free one, and it never shuns two.
 *
 * For the same reason, a side that does not move last can shun one cell from the start, and that
 * cell's needs take no pair.
 *
 * Returns whether it finds such a strategy, and if so, the cells that are not free. It bounds the
 * side's score by 0, and says nothing more of it.
 */
static inline bool misere_cannot_lose(const game_context *c, const mnk_needs *needs,
                                      bool moves_last, lines_word *reserved)
{
    lines_word shunned = needs->winning;
    if (moves_last ? shunned != 0 : word_has_several(shunned)) {
        return false;
    }
    if (!moves_last && shunned == 0) {
        mnk_open_lines open_lines;
        open_lines_begin(&open_lines, c->empty);
        open_lines_add(&open_lines, needs, NEED_NONE);
        shunned = word_bit(open_lines_heaviest(&open_lines, c->empty));
    }
    mnk_pairing pairing;
    pairing_find(&pairing, needs, shunned);
    *reserved = pairing.used | shunned;
    return pairing.shortfall == 0;
}

/* Whether a pairing answers the question, which is then put in the list. */
static inline bool misere_pairs(const game_context *c, const game_node *node, int beta,
                                search_children *children)
{
    bool mover_is_last = c->mover.moves > c->opponent.moves;
    lines_word reserved;
    if (beta > 0 && misere_cannot_lose(c, &c->opponent.needs, !mover_is_last, &reserved)) {
        children->rest = 0;
        return true;
    }
    if (beta <= 0 && misere_cannot_lose(c, &c->mover.needs, mover_is_last, &reserved)) {
        moves_add_enough(children, node, reserved != c->empty ? c->empty & ~reserved : c->empty, 0);
        return true;
    }
    return false;
}

static inline void misere_children(const game_context *c, const game_node *node, int beta,
                                   search_children *children)
{
    /* Making a line gets the lowest score, so it waits until nothing else is left. */
    lines_word safe = c->empty & ~c->mover.needs.winning;
    if (safe == 0) {
        moves_add_scored(children, node, c->empty, -side_score(&c->mover, 1));
        return;
    }
    if (mnk_uses(c->worker, MNK_PAIRING) && misere_pairs(c, node, beta, children)) {
        return;
    }
    mnk_open_lines open_lines;
    lines_word moves = safe & moves_scan(c, beta, &open_lines, children);
    if (beta <= 0) {
        /* The lightest cells come first. A side that only wants a draw weighs its needs twice. */
        open_lines_add(&open_lines, &c->mover.needs, NEED_NONE);
    }
    for (; moves != 0; moves &= moves - 1) {
        int cell = bits_lowest(moves);
        moves_add(children, node, cell)->rank = -open_lines.cells[cell].weight;
    }
}

#endif
