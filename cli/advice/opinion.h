/* What is known of a score when time may have run out: proven bounds and, apart, an estimate. */
#ifndef CLI_ADVICE_OPINION_H
#define CLI_ADVICE_OPINION_H

#include "cli/output/draw.h"
#include "solver/bitsolve.h"
#include "solver/search/proof.h"

typedef struct {
    board_move move; /* that it is about, or that a position's estimate favours; or MOVE_NONE */
    score_range range;
    bool estimated;
    double estimate; /* within the range */
} score_opinion;

static inline bool opinion_is_exact(const score_opinion *opinion)
{
    return opinion->range.lower == opinion->range.upper;
}

/* Keeps the estimate, as far as the bounds allow it. An exact score needs none. */
void opinion_set_estimate(score_opinion *opinion, double estimate);

/* The opinion of a move, from that of the position after it. */
score_opinion opinion_of_move(board_move move, const score_opinion *after);

/* One number to rank by: the score, else the estimate, else the lower bound. */
double opinion_value(const score_opinion *opinion);

bitsolve_result opinion_result(const score_opinion *opinion);
/* The result if the score is at this bound. */
bitsolve_result opinion_result_at(int score);

/* A score such as "+4", an estimate such as "~+4", or else "W", "L" or "?". */
draw_mark opinion_mark(const score_opinion *opinion);
/* "W", "D", "L" or "?", whatever else is known. */
draw_mark opinion_result_mark(const score_opinion *opinion);

#endif
