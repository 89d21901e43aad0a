#include "solver/api/answer.h"

#include <stdlib.h>

#include "solver/api/query.h"

bitsolve_answer *answer_new(int move_count)
{
    bitsolve_answer *answer = calloc(1 + (size_t)move_count, sizeof *answer);
    if (answer != NULL) {
        answer->move_count = move_count;
        answer->moves = answer + 1;
    }
    return answer;
}

void bitsolve_answer_free(bitsolve_answer *answer)
{
    if (answer != NULL) {
        free(answer->line);
        free(answer);
    }
}

bitsolve_result bitsolve_answer_result(const bitsolve_answer *answer)
{
    return range_result(answer->range);
}

bool bitsolve_answer_score(const bitsolve_answer *answer, int *score)
{
    bool known = !answer->weak && answer->range.lower == answer->range.upper;
    if (known) {
        *score = answer->shown.lower;
    }
    return known;
}

void bitsolve_answer_bounds(const bitsolve_answer *answer, int *lower, int *upper)
{
    *lower = answer->shown.lower;
    *upper = answer->shown.upper;
}

int bitsolve_answer_plies(const bitsolve_answer *answer)
{
    return answer->plies;
}

const char *bitsolve_answer_best(const bitsolve_answer *answer)
{
    return answer->best[0] != '\0' ? answer->best : NULL;
}

const char *bitsolve_answer_line(const bitsolve_answer *answer)
{
    return answer->line;
}

const char *bitsolve_answer_source(const bitsolve_answer *answer)
{
    return answer->source;
}

uint64_t bitsolve_answer_nodes(const bitsolve_answer *answer)
{
    return answer->nodes;
}

double bitsolve_answer_seconds(const bitsolve_answer *answer)
{
    return answer->seconds;
}

const bitsolve_answer *bitsolve_answer_move(const bitsolve_answer *answer, int index)
{
    return index >= 0 && index < answer->move_count ? &answer->moves[index] : NULL;
}

bitsolve_move bitsolve_answer_best_move(const bitsolve_answer *answer)
{
    return answer->best_move;
}

bool bitsolve_answer_is_best(const bitsolve_answer *answer, int index)
{
    const bitsolve_answer *move = bitsolve_answer_move(answer, index);
    if (move == NULL) {
        return false;
    }
    bitsolve_result result = range_result(move->range);
    return answer->weak ? result != BITSOLVE_UNKNOWN && result == range_result(answer->range)
                        : move->range.lower >= answer->range.upper;
}
