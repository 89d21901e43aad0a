/*
 * Guesses for the upper part of the exact search, where a subtree is large enough to pay for
 * looking ahead. The more empties, and the closer the call, the further it looks.
 */
#include <stdlib.h>

#include "solver/games/othello/order.h"
#include "solver/games/othello/searches.h"

enum {
    /* Ranking and the first guess look one ply further for every empty square beyond this. */
    LAST_GLANCED = 12,
    BEAM = 700,                       /* a move with so much less merit is looked into no further */
    GIVE_UP = 7 * OTHELLO_DISC,       /* nor is any, once the leader is so far short */
    NEAR_MISS = 3 * OTHELLO_DISC / 2, /* a move that is less short is often good enough */
    WINDOW_BELOW = 12 * OTHELLO_DISC, /* moves that are further short than this are all alike */
    WINDOW_ABOVE = 11 * OTHELLO_DISC, /* and so are those with more to spare than this */
};

/* Stable discs make a lopsided score quick to prove, so its first guess looks less far. */
enum { LOPSIDED = 44 * OTHELLO_DISC, LEAD_PER_PLY = 2 * OTHELLO_DISC };

typedef struct {
    othello_discs discs; /* after the move */
    int ease, margin, merit;
} candidate;

/* A margin that was looked into is surer than a glance, so its risk counts double. */
static void look_into(othello_worker *worker, candidate *move, int depth, int threshold)
{
    move->margin =
        -CPU_NAME(othello_lookahead)(worker, move->discs, depth, -threshold - WINDOW_ABOVE,
                                     WINDOW_BELOW - threshold, NULL) -
        threshold;
    move->merit = move->ease - 2 * othello_risk(move->margin);
}

static candidate *leader_of(candidate *list, int count)
{
    candidate *leader = list;
    for (int i = 1; i < count; i++) {
        leader = list[i].merit > leader->merit ? &list[i] : leader;
    }
    return leader;
}

/* Looks into the leader, and then into each move that could overtake it and is not far behind. */
static void deepen(othello_worker *worker, candidate *list, int count, int depth, int threshold)
{
    candidate *leader = leader_of(list, count);
    look_into(worker, leader, depth, threshold);
    int best = leader->merit;
    for (candidate *move = list; move < list + count; move++) {
        if (move != leader && move->ease > best && move->merit > best - BEAM) {
            look_into(worker, move, depth, threshold);
            best = score_max(best, move->merit);
        }
    }
}

othello_set CPU_NAME(othello_rank)(othello_worker *worker, othello_discs discs, int alpha,
                                   int *moves, int count)
{
    int threshold = othello_threshold(alpha);
    othello_view view;
    othello_view_of(worker, discs, &view);
    int deepest = view.empties - LAST_GLANCED;
    if (count < 2 ||
        (deepest <= 1 && othello_guess_at(worker, &view).score < threshold - OTHELLO_HOPELESS)) {
        return 0; /* the squares serve as merits, since any order will do */
    }
    candidate list[OTHELLO_SQUARES];
    for (int i = 0; i < count; i++) {
        othello_view child;
        othello_view_play(worker, &view, moves[i], &child);
        othello_guess guess = othello_guess_at(worker, &child);
        list[i] = (candidate){child.discs, othello_ease(guess), -guess.score - threshold,
                              othello_merit(guess, threshold)};
    }
    for (int depth = 2 - (deepest & 1);
         depth <= deepest && leader_of(list, count)->margin > -GIVE_UP; depth += 2) {
        deepen(worker, list, count, depth, threshold);
    }
    othello_set likely = 0;
    for (int i = 0; i < count; i++) {
        likely |= list[i].margin > -NEAR_MISS ? othello_bit(moves[i]) : 0;
        moves[i] = list[i].merit;
    }
    return likely;
}

int CPU_NAME(othello_first_guess)(othello_worker *worker, othello_discs discs)
{
    int empties = bits_count(othello_empties(&worker->tables, discs));
    int guess = 0;
    int deepest = score_max(empties - LAST_GLANCED, 1);
    for (int depth = empties % 2;
         depth <= deepest - score_max(abs(guess) - LOPSIDED, 0) / LEAD_PER_PLY; depth += 2) {
        guess = CPU_NAME(othello_lookahead)(worker, discs, depth, -OTHELLO_INFINITE,
                                            OTHELLO_INFINITE, NULL);
    }
    return guess;
}
