/*
 * Move order for an exact null-window search. The move to try first is not the best one, but the
 * one with the highest chance of a cut-off for the work that it takes: its merit is roughly
 * log(chance) - log(work). A wider margin raises the chance steeply until the move is safe, and
 * after that only shortens the proof a little.
 */
#ifndef SOLVER_GAMES_OTHELLO_ORDER_H
#define SOLVER_GAMES_OTHELLO_ORDER_H

#include <limits.h>

#include "solver/games/othello/guess.h"

/* Margins, in the evaluation's units. */
enum {
    OTHELLO_LIKELY = 2 * OTHELLO_DISC,
    OTHELLO_SAFE = 8 * OTHELLO_DISC,
    /* A node that is guessed to be this far short needs all its moves, in whatever order. */
    OTHELLO_HOPELESS = 6 * OTHELLO_DISC,
};

/* Scores are even, so this is midway between those that are above alpha and those that are not. */
static inline int othello_threshold(int alpha)
{
    return (alpha | 1) * OTHELLO_DISC;
}

/* The merit lost by a move that is guessed to score `margin` above the threshold, as it may not. */
static inline int othello_risk(int margin)
{
    return 5 * score_max(OTHELLO_LIKELY - margin, 0) + 4 * score_max(OTHELLO_SAFE - margin, 0);
}

/* The merit of a move that is sure to be good enough, from the guess at the position after it. */
static inline int othello_ease(othello_guess guess)
{
    return -3 * guess.score - 4 * guess.work;
}

static inline int othello_merit(othello_guess guess, int threshold)
{
    return othello_ease(guess) - othello_risk(-guess.score - threshold);
}

/* Without the evaluation: the fewest replies, then corners, then odd quadrants. */
OTHELLO_INLINE int othello_quick_merit(const othello_worker *worker, int square,
                                       othello_set replies, othello_set odd)
{
    return -5 * bits_count(replies) - 3 * bits_count(replies & worker->corners) +
           3 * (int)(worker->corners >> square & 1) + (int)(odd >> square & 1);
}

/*
 * The two most promising moves, and then the others in any order: a node that those two do not
 * settle nearly always needs them all. A rank holds a merit above its square.
 */
typedef struct {
    othello_set left;
    int first, second;
} othello_queue;

OTHELLO_INLINE othello_queue othello_queue_of(othello_set moves)
{
    return (othello_queue){moves, INT_MIN, INT_MIN};
}

OTHELLO_INLINE void othello_queue_rank(othello_queue *queue, int square, int merit)
{
    int rank = merit * OTHELLO_SQUARES + square;
    queue->second = score_max(queue->second, score_min(queue->first, rank));
    queue->first = score_max(queue->first, rank);
}

OTHELLO_INLINE int othello_queue_take(othello_queue *queue)
{
    int square = queue->first & (OTHELLO_SQUARES - 1);
    queue->left ^= othello_bit(square);
    queue->first = queue->second;
    othello_set later = queue->left & ~othello_bit(queue->first & (OTHELLO_SQUARES - 1));
    queue->second = bits_lowest(later | othello_bit(OTHELLO_SQUARES - 1));
    return square;
}

#endif
