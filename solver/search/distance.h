/*
 * Scores that count the plies to the end, for games in which play can cycle. Higher is better for
 * the side to move: a quick win, a slow win, a draw, a slow loss, a quick loss. A draw means that
 * neither side can force a win.
 */
#ifndef SOLVER_SEARCH_DISTANCE_H
#define SOLVER_SEARCH_DISTANCE_H

#include <stdbool.h>
#include <stdint.h>

typedef int16_t distance_score;

enum {
    DISTANCE_WON = 30000, /* a win in n plies scores this less n, and a loss the negative */
    DISTANCE_MAX_PLIES = DISTANCE_WON - 2,
    DISTANCE_NONE = INT16_MIN, /* no position, or no move; it is below every score */
};

/* A result of -1, 0 or 1 that comes after so many plies. */
static inline int distance_make(int result, int plies)
{
    return result * (DISTANCE_WON - plies);
}

/* -1 for a draw. */
static inline int distance_plies(int score)
{
    return score == 0 ? -1 : DISTANCE_WON - (score > 0 ? score : -score);
}

/* What a move is worth to its mover, given the score after it and whether that side moves again. */
static inline int distance_before(int score, bool again)
{
    int later = score - (score > 0) + (score < 0);
    return again ? later : -later;
}

#endif
