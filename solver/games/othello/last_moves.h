/*
 * The last three moves of the game, each number of empty squares with code of its own. All follow
 * the contract of othello_endgame. Trying a square costs less here than finding the legal moves.
 */
#ifndef SOLVER_GAMES_OTHELLO_LAST_MOVES_H
#define SOLVER_GAMES_OTHELLO_LAST_MOVES_H

#include "solver/games/othello/kernels.h"

/* Below any score: what a side gets from its moves when it has none. */
enum { OTHELLO_NO_MOVE = -OTHELLO_SQUARES - 2 };

/* `own` is the mover's discs, and the opponent has all the others. */
OTHELLO_INLINE int othello_last_1(othello_worker *worker, othello_set own, int alpha, size_t square)
{
    worker->nodes++;
    /* The score if the mover only gained the square. */
    int score = 2 * bits_count(own) + 2 - worker->tables.cells;
    int gained = othello_last_flips(worker, own, square);
    if (gained != 0) {
        return score + 2 * gained;
    }
    int ended = score > 0 ? score : score - 2;
    if (ended <= alpha) {
        return ended;
    }
    int lost = othello_last_flips(worker, worker->tables.inside & ~own, square);
    return lost != 0 ? score - 2 - 2 * lost : ended;
}

OTHELLO_INLINE int othello_best_of_2(othello_worker *worker, othello_discs discs, int alpha,
                                     size_t a, size_t b)
{
    int best = OTHELLO_NO_MOVE;
    othello_set flips = othello_flips(worker, discs, a);
    if (flips != 0) {
        best = -othello_last_1(worker, discs.opponent ^ flips, -alpha - 1, b);
        if (best > alpha) {
            return best;
        }
    }
    flips = othello_flips(worker, discs, b);
    if (flips != 0) {
        best = score_max(best, -othello_last_1(worker, discs.opponent ^ flips, -alpha - 1, a));
    }
    return best;
}

OTHELLO_APART int othello_pass_2(othello_worker *worker, othello_discs discs, int alpha, size_t a,
                                 size_t b)
{
    int reply = othello_best_of_2(worker, othello_pass(discs), -alpha - 1, a, b);
    return reply != OTHELLO_NO_MOVE ? -reply : othello_score(&worker->tables, discs);
}

/* Inlined, it would have the compiler work ahead for squares that are never tried. */
OTHELLO_APART int othello_last_2(othello_worker *worker, othello_discs discs, int alpha, size_t a,
                                 size_t b)
{
    worker->nodes++;
    int best = othello_best_of_2(worker, discs, alpha, a, b);
    return best != OTHELLO_NO_MOVE ? best : othello_pass_2(worker, discs, alpha, a, b);
}

/* The score of a move on `square` with `a` and `b` left, if it is legal. */
OTHELLO_INLINE int othello_try_3(othello_worker *worker, othello_discs discs, int alpha,
                                 size_t square, size_t a, size_t b)
{
    othello_set flips = othello_flips(worker, discs, square);
    return flips == 0
               ? OTHELLO_NO_MOVE
               : -othello_last_2(worker, othello_play(discs, (int)square, flips), -alpha - 1, a, b);
}

static int othello_last_3(othello_worker *worker, othello_discs discs, int alpha, othello_set odd)
{
    worker->nodes++;
    othello_set empties = othello_empties(&worker->tables, discs);
    size_t a = bits_lowest(othello_prefer(empties & odd, worker->corners));
    othello_set rest = empties ^ othello_bit((int)a);
    size_t b = bits_lowest(rest);
    size_t c = bits_lowest(rest & (rest - 1));
    int best = othello_try_3(worker, discs, alpha, a, b, c);
    if (best <= alpha) {
        best = score_max(best, othello_try_3(worker, discs, alpha, b, a, c));
    }
    if (best <= alpha) {
        best = score_max(best, othello_try_3(worker, discs, alpha, c, a, b));
    }
    if (best != OTHELLO_NO_MOVE) {
        return best;
    }
    return othello_moves(worker, othello_pass(discs)) != 0
               ? -othello_last_3(worker, othello_pass(discs), -alpha - 1, odd)
               : othello_score(&worker->tables, discs);
}

#endif
