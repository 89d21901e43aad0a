#include "cli/advice/opinion.h"

#include <math.h>

void opinion_set_estimate(score_opinion *opinion, double estimate)
{
    opinion->estimated = !opinion_is_exact(opinion);
    opinion->estimate = fmax(opinion->range.lower, fmin(estimate, opinion->range.upper));
}

score_opinion opinion_of_move(board_move move, const score_opinion *after)
{
    return (score_opinion){move, range_negate(after->range), after->estimated, 0 - after->estimate};
}

double opinion_value(const score_opinion *opinion)
{
    return opinion->estimated ? opinion->estimate : opinion->range.lower;
}

bitsolve_result opinion_result_at(int score)
{
    return score > 0 ? BITSOLVE_WIN : score < 0 ? BITSOLVE_LOSS : BITSOLVE_DRAW;
}

bitsolve_result opinion_result(const score_opinion *opinion)
{
    bitsolve_result worst = opinion_result_at(opinion->range.lower);
    return worst == opinion_result_at(opinion->range.upper) ? worst : BITSOLVE_UNKNOWN;
}

draw_mark opinion_result_mark(const score_opinion *opinion)
{
    bitsolve_result result = opinion_result(opinion);
    return (draw_mark){.text = {"LDW?"[result - BITSOLVE_LOSS]},
                       .style = result == BITSOLVE_WIN    ? STYLE_GOOD
                                : result == BITSOLVE_LOSS ? STYLE_BAD
                                                          : STYLE_PLAIN};
}

draw_mark opinion_mark(const score_opinion *opinion)
{
    draw_mark mark = opinion_result_mark(opinion);
    if (opinion->estimated || opinion_is_exact(opinion)) {
        int8_t score = (int8_t)lround(opinion_value(opinion));
        snprintf(mark.text, sizeof mark.text, "%s%s%d", opinion->estimated ? "~" : "",
                 score > 0 ? "+" : "", score);
    }
    return mark;
}
