/*
 * The fast search for the m,n,k games. Define LINES_WORD_BITS, MNK_INSTANCE and MNK_ONE_TURN, and
 * include this once. MNK_ONE_TURN names the shared search with these hooks, and MNK_INSTANCE the
 * search that is built on it. Both answer as solver/search/alphabeta/search.h says.
 *
 * In normal play three methods can answer a question, and none can tell beforehand which will: the
 * full search, the prover, and searches for a short win by either side. So they take turns, with
 * budgets that grow, and the table carries their work from one turn to the next.
 */
#include "solver/games/mnk/misere.h"
#include "solver/games/mnk/normal.h"

enum {
    SHARED_LEAST_EMPTY = 12, /* cells, in a node that threads share */
    FIRST_BUDGET = 1024,     /* nodes, for the full search's first turn */
    EAGER_FIRST_BUDGET = 8,
    BUDGET_GROWTH = 4,
    PROVER_SHARE = 2,    /* the prover may take one part in this many of that budget */
    DEEPENING_SHARE = 4, /* and the short wins get one part in this many besides */
    /*
     * A prover that has not failed by a turn this long seldom does. It then gets so many budgets,
     * and the short wins a whole one.
     */
    FAVOURED_BUDGET = 1 << 14,
    PROVER_FAVOUR = 8,
};

/* Out of line, so that its lists do not stay on the stack while the children are searched. */
__attribute__((noinline)) static void game_children(game_context *c, const game_node *node,
                                                    int beta, search_children *children)
{
    if (c->misere) {
        misere_children(c, node, beta, children);
    } else {
        normal_children(c, node, beta, children);
    }
}

/* game_children has ranked them already. */
static inline void game_rank(game_context *c, const game_node *node, int beta, search_child **open,
                             int count)
{
    (void)c, (void)node, (void)beta, (void)open, (void)count;
}

/* In misère, a child's key is not in its shared form until the search enters it. */
static inline bool game_looks_ahead(game_context *c, const game_node *node)
{
    (void)node;
    return !c->misere;
}

static inline bool game_shares(game_context *c, const game_node *node)
{
    (void)node;
    return bits_count(c->empty) >= SHARED_LEAST_EMPTY || c->worker->tuning->eager;
}

/* The result first. Then, since a win is rarely much longer than need be, whether it is shorter. */
static inline int game_window(game_context *c, const game_node *node, score_range open,
                              int last_beta)
{
    (void)c, (void)node, (void)last_beta;
    return open.upper > 0 ? score_max(open.lower, 0) + 1 : open.upper;
}

#define GAME_INSTANCE MNK_ONE_TURN
#define GAME_LAYOUT MNK_LAYOUT
#include "solver/search/alphabeta/search.h"

/* One question about a position, and its answer when there is one. */
typedef struct {
    const void *position;
    int beta;
    int value;
    board_move best;
} mnk_question;

/* Whether the search answers before the worker has counted up to `last_node`. */
static bool ask_until(fast_worker *w, mnk_question *question, uint64_t last_node)
{
    game_context *c = w->context;
    c->last_node = last_node;
    question->value = MNK_ONE_TURN.probe(w, question->position, question->beta, &question->best);
    if (w->unwind == UNWIND_NONE) {
        return true;
    }
    /* If it was more than the budget that stopped the search, the poll says so again. */
    w->unwind = UNWIND_NONE;
    fast_poll(w);
    return false;
}

/*
 * Asks whether the game is won within *plies, and then within more, until `last_node`. Returns
 * whether that answers the question. Every answer is a bound from the same search, so this keeps
 * the score.
 */
static bool ask_for_short_wins(fast_worker *w, mnk_question *question, int empty, int *plies,
                               uint64_t last_node)
{
    for (; *plies <= empty; ++*plies) {
        int score = lines_win_score(empty - *plies);
        bool mover_wins = *plies % 2 == 1;
        mnk_question shorter = {.position = question->position,
                                .beta = mover_wins ? score : 1 - score};
        /* Skips wins that are no shorter than the one asked about, or that would not answer it. */
        if (score <= score_max(question->beta, 1 - question->beta) ||
            (mover_wins ? question->beta < 0 : question->beta > 1)) {
            continue;
        }
        if (!ask_until(w, &shorter, last_node)) {
            return false;
        }
        if ((shorter.value >= shorter.beta) == mover_wins) {
            question->value = shorter.value;
            question->best = shorter.best;
            return true;
        }
    }
    return false;
}

static void ask_in_turns(fast_worker *w, mnk_question *question)
{
    game_context *c = w->context;
    const lines_bitboard *p = question->position;
    int empty = c->lines.geometry->cells - p->stones;
    int plies = mnk_uses(w, MNK_DEEPENING) ? 1 : empty + 1;
    uint64_t budget = w->tuning->eager ? EAGER_FIRST_BUDGET : FIRST_BUDGET;
    c->prover_goes_on = false;
    c->prover_ceiling = NORMAL_FIRST_CEILING;
    for (; w->unwind == UNWIND_NONE; budget *= BUDGET_GROWTH) {
        bool favoured = c->prover_goes_on && budget >= FAVOURED_BUDGET;
        uint64_t deepening = favoured ? budget : budget / DEEPENING_SHARE;
        c->prover_grant = favoured ? budget * PROVER_FAVOUR : budget / PROVER_SHARE;
        c->prover_credit = c->prover_grant;
        c->prover_goes_on = false;
        if (ask_until(w, question, c->misere ? UINT64_MAX : w->nodes + budget) ||
            ask_for_short_wins(w, question, empty, &plies, w->nodes + deepening)) {
            return;
        }
    }
}

static int probe(fast_worker *w, const void *position, int beta, board_move *best)
{
    const game_context *c = w->context;
    const board_shape *shape = &w->board->shape;
    /*
     * Strategy stealing, for the empty board in normal play. A stone never harms its owner, so if
     * the second player could win after some first move, the first player could win without it.
     * If the first can't win, then, every move draws. Keeps the score.
     */
    bool steals = beta <= 0 && ((const lines_bitboard *)position)->stones == 0 && !c->misere &&
                  mnk_uses(w, MNK_STEALING);
    mnk_question question = {.position = position, .beta = steals ? 1 : beta};
    ask_in_turns(w, &question);
    if (steals && question.value < 1) {
        *best = shape->height / 2 * shape->width + shape->width / 2;
        return 0;
    }
    *best = question.best;
    return question.value;
}

const fast_instance MNK_INSTANCE = {
    .layout = MNK_LAYOUT,
    .context_size = sizeof(game_context),
    .open = search_open,
    .window = search_window,
    .probe = probe,
};
