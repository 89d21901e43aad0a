/* The question that both searches answer, and the form of their answer. */
#ifndef SOLVER_SEARCH_PROOF_H
#define SOLVER_SEARCH_PROOF_H

#include "solver/search/game.h"

/*
 * A search is given what is known, and narrows it until the question is settled: the score is
 * exact, or at most window.lower, or at least window.upper.
 */
typedef struct {
    score_range window;
    score_range range;
    board_move best; /* a move that is worth range.lower or more, or MOVE_NONE */
} score_proof;

#define WINDOW_EXACT ((score_range){-SCORE_LIMIT, SCORE_LIMIT})
#define WINDOW_RESULT ((score_range){-1, 1})

/* The window that asks whether a score is at least `goal`. */
static inline score_range window_at(int goal)
{
    return (score_range){goal - 1, goal};
}

static inline bitsolve_result score_result(int score)
{
    return (bitsolve_result)((score > 0) - (score < 0));
}

static inline int score_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int score_max(int a, int b)
{
    return a > b ? a : b;
}

/* The same bounds as the other side sees them. */
static inline score_range range_negate(score_range range)
{
    return (score_range){-range.upper, -range.lower};
}

/* What two sets of bounds on one score prove together. */
static inline score_range range_meet(score_range a, score_range b)
{
    return (score_range){score_max(a.lower, b.lower), score_min(a.upper, b.upper)};
}

/* A proof with nothing known yet. */
static inline score_proof proof_new(score_range window)
{
    return (score_proof){window, WINDOW_EXACT, MOVE_NONE};
}

static inline bool proof_settled(const score_proof *proof)
{
    score_range open = range_meet(proof->range, proof->window);
    return open.lower >= open.upper;
}

/* Records that the score is at least `lower`, by `move` if that is not MOVE_NONE. */
static inline void proof_raise(score_proof *proof, int lower, board_move move)
{
    if (lower > proof->range.lower || (lower == proof->range.lower && move != MOVE_NONE)) {
        proof->range.lower = lower;
        proof->best = move;
    }
}

#endif
