/*
 * The exact search of the last empties. The fewer there are, the less a better move order saves, so
 * the less is spent on it. Each function follows the contract of othello_endgame.
 *
 *   search_judged     orders the moves by the evaluation
 *   search_sorted     by the fewest replies
 *   search_unsorted   by parity and kind of square, without playing them first
 *
 * `odd` is the quadrants with an odd number of empties. Moving there tends to keep the last move.
 */
#include "solver/games/othello/last_moves.h"
#include "solver/games/othello/order.h"
#include "solver/games/othello/searches.h"
#include "solver/games/othello/stability.h"

enum { LEAST_REMEMBERED = 7, LEAST_JUDGED = 11 }; /* empties */

/* `moves` are the mover's. */
typedef int level(othello_worker *worker, othello_discs discs, othello_set moves, int alpha,
                  othello_set odd);

OTHELLO_INLINE int search_pass(othello_worker *worker, othello_discs discs, int alpha,
                               othello_set odd, level *same)
{
    othello_set replies = othello_moves(worker, othello_pass(discs));
    return replies != 0 ? -same(worker, othello_pass(discs), replies, -alpha - 1, odd)
                        : othello_score(&worker->tables, discs);
}

OTHELLO_INLINE int search_unsorted(othello_worker *worker, othello_discs discs, othello_set moves,
                                   int alpha, othello_set odd, int empties, level *same,
                                   level *next)
{
    worker->nodes++;
    int ceiling = othello_ceiling(worker, discs, alpha, empties);
    if (ceiling <= alpha) {
        return ceiling;
    }
    int best = OTHELLO_NO_MOVE;
    while (moves != 0) {
        int square = bits_lowest(othello_prefer(othello_prefer(moves, odd), worker->corners));
        moves ^= othello_bit(square);
        othello_discs child = othello_play(discs, square, othello_flips(worker, discs, square));
        othello_set odd_after = odd ^ worker->quadrants[square];
        int score = empties == 4
                        ? -othello_last_3(worker, child, -alpha - 1, odd_after)
                        : -next(worker, child, othello_moves(worker, child), -alpha - 1, odd_after);
        if (score > alpha) {
            return score;
        }
        best = score_max(best, score);
    }
    return best != OTHELLO_NO_MOVE ? best : search_pass(worker, discs, alpha, odd, same);
}

OTHELLO_INLINE othello_memo *memo_of(othello_worker *worker, othello_discs discs)
{
    return &worker->endgame[othello_memo_slot(discs, OTHELLO_ENDGAME_BITS)];
}

/* What stable discs and the memo prove of a position. */
OTHELLO_INLINE score_range recall(othello_worker *worker, const othello_memo *memo,
                                  othello_discs discs, int alpha, int empties)
{
    score_range known = {-OTHELLO_SQUARES, othello_ceiling(worker, discs, alpha, empties)};
    return empties >= LEAST_REMEMBERED && othello_memo_is_of(memo, discs)
               ? range_meet(known, (score_range){memo->lower, memo->upper})
               : known;
}

OTHELLO_INLINE void remember(othello_memo *memo, othello_discs discs, score_range known, int alpha,
                             int bound)
{
    *memo = (othello_memo){.discs = discs,
                           .lower = (int16_t)(bound > alpha ? bound : known.lower),
                           .upper = (int16_t)(bound > alpha ? known.upper : bound)};
}

OTHELLO_INLINE int search_sorted(othello_worker *worker, othello_discs discs, othello_set moves,
                                 int alpha, othello_set odd, int empties, level *same, level *next)
{
    worker->nodes++;
    if (moves == 0) {
        return search_pass(worker, discs, alpha, odd, same);
    }
    othello_memo *memo = memo_of(worker, discs);
    score_range known = recall(worker, memo, discs, alpha, empties);
    if (known.lower > alpha || known.upper <= alpha) {
        return known.lower > alpha ? known.lower : known.upper;
    }
    struct {
        othello_set flips, replies;
    } children[OTHELLO_SQUARES];
    othello_queue queue = othello_queue_of(moves);
    for (; moves != 0; moves &= moves - 1) {
        int square = bits_lowest(moves);
        othello_set flips = othello_flips(worker, discs, square);
        othello_discs child = othello_play(discs, square, flips);
        othello_set replies = othello_moves(worker, child);
        if (empties > LEAST_REMEMBERED) {
            __builtin_prefetch(memo_of(worker, child));
        }
        children[square].flips = flips;
        children[square].replies = replies;
        othello_queue_rank(&queue, square, othello_quick_merit(worker, square, replies, odd));
    }
    int best = OTHELLO_NO_MOVE;
    do {
        int square = othello_queue_take(&queue);
        best = score_max(best, -next(worker, othello_play(discs, square, children[square].flips),
                                     children[square].replies, -alpha - 1,
                                     odd ^ worker->quadrants[square]));
    } while (best <= alpha && queue.left != 0);
    if (empties >= LEAST_REMEMBERED) {
        remember(memo, discs, known, alpha, best);
    }
    return best;
}

/* A copy for each number of empties gives each its own branch history. */
#define LEVEL(name, method, empties, next)                                                         \
    OTHELLO_APART int name(othello_worker *worker, othello_discs discs, othello_set moves,         \
                           int alpha, othello_set odd)                                             \
    {                                                                                              \
        return method(worker, discs, moves, alpha, odd, empties, name, next);                      \
    }

LEVEL(search_4, search_unsorted, 4, NULL)
LEVEL(search_5, search_unsorted, 5, search_4)
LEVEL(search_6, search_sorted, 6, search_5)
LEVEL(search_7, search_sorted, 7, search_6)
LEVEL(search_8, search_sorted, 8, search_7)
LEVEL(search_9, search_sorted, 9, search_8)
LEVEL(search_10, search_sorted, 10, search_9)

static level *const levels[LEAST_JUDGED] = {[4] = search_4, search_5, search_6, search_7,
                                            search_8,       search_9, search_10};

/* `likely` is a guess at the score, times OTHELLO_DISC. */
static int search_judged(othello_worker *worker, const othello_view *view, int alpha,
                         othello_set odd, int likely)
{
    worker->nodes++;
    if (view->moves == 0) {
        othello_view passed;
        othello_view_pass(worker, view, &passed);
        return passed.moves != 0 ? -search_judged(worker, &passed, -alpha - 1, odd, -likely)
                                 : othello_score(&worker->tables, view->discs);
    }
    othello_memo *memo = memo_of(worker, view->discs);
    score_range known = recall(worker, memo, view->discs, alpha, view->empties);
    if (known.lower > alpha || known.upper <= alpha) {
        return known.lower > alpha ? known.lower : known.upper;
    }
    othello_view children[OTHELLO_SQUARES];
    int16_t scores[OTHELLO_SQUARES] = {0};
    othello_queue queue = othello_queue_of(view->moves);
    int threshold = othello_threshold(alpha);
    bool judging = likely > threshold - OTHELLO_HOPELESS && (view->moves & (view->moves - 1)) != 0;
    for (othello_set left = view->moves; left != 0; left &= left - 1) {
        int square = bits_lowest(left);
        othello_view_play(worker, view, square, &children[square]);
        othello_guess guess = judging
                                  ? othello_guess_at(worker, &children[square])
                                  : (othello_guess){-likely, bits_count(children[square].moves)};
        scores[square] = (int16_t)guess.score;
        __builtin_prefetch(memo_of(worker, children[square].discs));
        othello_queue_rank(&queue, square, othello_merit(guess, threshold));
    }
    int best = OTHELLO_NO_MOVE;
    while (best <= alpha && queue.left != 0) {
        int square = othello_queue_take(&queue);
        const othello_view *child = &children[square];
        othello_set odd_after = odd ^ worker->quadrants[square];
        int score = view->empties > LEAST_JUDGED
                        ? -search_judged(worker, child, -alpha - 1, odd_after, scores[square])
                        : -levels[LEAST_JUDGED - 1](worker, child->discs, child->moves, -alpha - 1,
                                                    odd_after);
        best = score_max(best, score);
    }
    remember(memo, view->discs, known, alpha, best);
    return best;
}

int CPU_NAME(othello_endgame)(othello_worker *worker, othello_discs discs, int alpha)
{
    othello_set empties = othello_empties(&worker->tables, discs);
    /* No score lies outside this, and OTHELLO_NO_MOVE must stay below it for either side. */
    alpha = score_max(OTHELLO_NO_MOVE + 1, score_min(alpha, OTHELLO_SQUARES));
    othello_set odd = 0;
    for (othello_set left = empties; left != 0; left &= left - 1) {
        odd ^= worker->quadrants[bits_lowest(left)];
    }
    int count = bits_count(empties);
    switch (count) {
    case 0:
        return othello_score(&worker->tables, discs);
    case 1:
        return othello_last_1(worker, discs.mover, alpha, bits_lowest(empties));
    case 2:
        return othello_last_2(worker, discs, alpha, bits_lowest(empties),
                              bits_lowest(empties & (empties - 1)));
    case 3:
        return othello_last_3(worker, discs, alpha, odd);
    default:
        break;
    }
    if (count < LEAST_JUDGED) {
        return levels[count](worker, discs, othello_moves(worker, discs), alpha, odd);
    }
    othello_view view;
    othello_view_of(worker, discs, &view);
    return search_judged(worker, &view, alpha, odd, othello_guess_at(worker, &view).score);
}
