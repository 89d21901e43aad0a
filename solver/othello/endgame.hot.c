/*
 * The exact search of the last empties. The fewer there are, the less a better move order saves, so
 * the less is spent on it. Each function follows the contract of othello_endgame.
 */
#include "solver/othello/last_moves.h"
#include "solver/othello/order.h"
#include "solver/othello/searches.h"
#include "solver/othello/stability.h"

enum { MOST_UNSORTED = 5, LEAST_EVALUATED = 10, LEAST_REMEMBERED = 7 };

typedef int level(othello_worker *worker, othello_discs discs, int alpha, othello_set odd);

/* Tries the moves by parity and by kind of square, without playing them first. */
OTHELLO_INLINE int search_unsorted(othello_worker *worker, othello_discs discs, int alpha,
                                   othello_set odd, level *same, level *next, int spare)
{
    worker->nodes++;
    int ceiling = othello_ceiling(worker, discs, alpha, spare);
    if (ceiling <= alpha) {
        return ceiling;
    }
    othello_set moves = othello_moves(worker, discs);
    if (moves == 0) {
        return othello_moves(worker, othello_pass(discs)) != 0
                   ? -same(worker, othello_pass(discs), -alpha - 1, odd)
                   : othello_score(&worker->tables, discs);
    }
    int best = OTHELLO_NO_MOVE;
    do {
        othello_set first = othello_prefer(moves, odd);
        first = othello_prefer(first, worker->corners);
        first = othello_prefer(first, ~worker->beside_corners);
        int square = bits_lowest(first);
        moves ^= othello_bit(square);
        othello_discs child = othello_play(discs, square, othello_flips(worker, discs, square));
        int score = -next(worker, child, -alpha - 1, odd ^ worker->around[square].quadrant);
        best = score_max(best, score);
    } while (best <= alpha && moves != 0);
    return best;
}

static int search_4(othello_worker *worker, othello_discs discs, int alpha, othello_set odd)
{
    return search_unsorted(worker, discs, alpha, odd, search_4, othello_last_3, 4);
}

static int search_5(othello_worker *worker, othello_discs discs, int alpha, othello_set odd)
{
    return search_unsorted(worker, discs, alpha, odd, search_5, search_4, 5);
}

static int search_6(othello_worker *worker, othello_discs discs, int alpha, othello_set odd)
{
    return search_unsorted(worker, discs, alpha, odd, search_6, search_5, 6);
}

typedef struct {
    othello_discs discs;
    othello_set moves;
} child_node;

/* A move's merit and its square in one number, so that the greatest is found without a branch. */
static int ranked(int merit, int square)
{
    return merit * OTHELLO_SQUARES + square;
}

/* Takes the greatest of `count` ranks out of the list, and gives its square. */
static int take_best(int *ranks, int count)
{
    int best = ranks[count - 1];
    for (int i = 0; i < count - 1; i++) {
        int rank = ranks[i];
        ranks[i] = score_min(rank, best);
        best = score_max(rank, best);
    }
    return best & (OTHELLO_SQUARES - 1);
}

static void rank_quickly(othello_worker *worker, othello_discs discs, othello_set moves,
                         othello_set odd, child_node *children, int *ranks)
{
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        child_node *child = &children[square];
        othello_set flips = othello_flips(worker, discs, square);
        child->discs = othello_play(discs, square, flips);
        child->moves = othello_moves(worker, child->discs);
        int merit = 12 * (int)(odd >> square & 1) + 12 * (int)(worker->corners >> square & 1) -
                    2 * (int)(worker->beside_corners >> square & 1) -
                    16 * bits_count(child->moves) - 16 * bits_count(child->moves & worker->corners);
        *ranks++ = ranked(merit, square);
    }
}

static void rank_by_evaluation(othello_worker *worker, othello_discs discs, othello_set moves,
                               int alpha, int empties, child_node *children, int *ranks)
{
    const othello_evaluator *evaluator = &worker->evaluator;
    othello_features features;
    othello_features_of(evaluator, discs, &features);
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        child_node *child = &children[square];
        othello_set flips = othello_flips(worker, discs, square);
        child->discs = othello_play(discs, square, flips);
        child->moves = othello_moves(worker, child->discs);
        othello_features after;
        othello_features_play(evaluator, &features, square, flips, &after);
        int margin = -othello_evaluate(evaluator, &after, empties - 1) - alpha * OTHELLO_DISC;
        worker->nodes++;
        *ranks++ = ranked(othello_merit(margin, child->moves, worker), square);
    }
}

static int search_sorted(othello_worker *worker, const child_node *node, int alpha, othello_set odd,
                         int empties);

OTHELLO_INLINE int search_child(othello_worker *worker, const child_node *child, int alpha,
                                othello_set odd, int empties)
{
    return empties > MOST_UNSORTED ? search_sorted(worker, child, alpha, odd, empties)
           : empties == 6          ? search_6(worker, child->discs, alpha, odd)
           : empties == 5          ? search_5(worker, child->discs, alpha, odd)
                                   : search_4(worker, child->discs, alpha, odd);
}

static int search_sorted(othello_worker *worker, const child_node *node, int alpha, othello_set odd,
                         int empties)
{
    othello_discs discs = node->discs;
    othello_set moves = node->moves;
    worker->nodes++;
    if (moves == 0) {
        child_node passed = {othello_pass(discs), othello_moves(worker, othello_pass(discs))};
        return passed.moves != 0 ? -search_sorted(worker, &passed, -alpha - 1, odd, empties)
                                 : othello_score(&worker->tables, discs);
    }
    othello_memo *memo = &worker->endgame[othello_memo_slot(discs, OTHELLO_ENDGAME_BITS)];
    if (empties >= LEAST_REMEMBERED)
        __builtin_prefetch(memo);
    int ceiling = othello_ceiling(worker, discs, alpha, empties);
    if (ceiling <= alpha) {
        return ceiling;
    }
    int lower = -OTHELLO_SQUARES, upper = OTHELLO_SQUARES;
    if (empties >= LEAST_REMEMBERED && othello_memo_is_of(memo, discs)) {
        lower = memo->lower;
        upper = memo->upper;
        if (lower > alpha || upper <= alpha) {
            return lower > alpha ? lower : upper;
        }
    }

    child_node children[OTHELLO_SQUARES];
    int ranks[OTHELLO_SQUARES];
    int count = bits_count(moves);
    if (empties >= LEAST_EVALUATED && count > 1) {
        rank_by_evaluation(worker, discs, moves, alpha, empties, children, ranks);
    } else {
        rank_quickly(worker, discs, moves, odd, children, ranks);
    }
    int best = OTHELLO_NO_MOVE;
    for (; count > 0 && best <= alpha; count--) {
        int square = take_best(ranks, count);
        int score = -search_child(worker, &children[square], -alpha - 1,
                                  odd ^ worker->around[square].quadrant, empties - 1);
        best = score_max(best, score);
    }
    if (empties >= LEAST_REMEMBERED) {
        *memo = (othello_memo){.discs = discs,
                               .lower = (int16_t)(best > alpha ? best : lower),
                               .upper = (int16_t)(best > alpha ? upper : best)};
    }
    return best;
}

int CPU_NAME(othello_endgame)(othello_worker *worker, othello_discs discs, int alpha)
{
    othello_set empties = othello_empties(&worker->tables, discs);
    othello_set odd = 0;
    for (othello_set left = empties; left != 0; left &= left - 1) {
        odd ^= worker->around[bits_lowest(left)].quadrant;
    }
    int count = bits_count(empties);
    switch (count) {
    case 0:
        return othello_score(&worker->tables, discs);
    case 1:
        return othello_last_1(worker, discs, bits_lowest(empties));
    case 2:
        return othello_last_2(worker, discs, alpha, bits_lowest(empties),
                              bits_lowest(empties & (empties - 1)));
    case 3:
        return othello_last_3(worker, discs, alpha, odd);
    default: {
        child_node node = {discs, othello_moves(worker, discs)};
        return search_child(worker, &node, alpha, odd, count);
    }
    }
}
