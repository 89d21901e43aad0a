#include "solver/games/lines/scoring.h"

#include <stdlib.h>

#include "board/lines/grid.h"
#include "board/lines/score.h"

static int count_empty(const board *b, const void *position)
{
    lines_grid grid;
    b->ops->store(b, position, &grid);
    return lines_cells(&b->shape) - grid.stones;
}

score_range lines_range(const board *b, const void *position)
{
    int empty = count_empty(b, position);
    board_verdict verdict = b->ops->judge(b, position);
    if (verdict != VERDICT_PLAYING) {
        int score = verdict * lines_win_score(empty);
        return (score_range){score, score};
    }
    /* At the soonest the side to move makes a line now, or the other side does next. */
    int now = lines_win_score(empty - 1);
    int next = lines_win_score(empty - 2);
    return b->shape.variant == LINES_MISERE ? (score_range){-now, next} : (score_range){-next, now};
}

int lines_plies(const board *b, const void *position, int score)
{
    int empty = count_empty(b, position);
    if (b->ops->judge(b, position) != VERDICT_PLAYING) {
        return 0;
    }
    if (score == 0) {
        return empty;
    }
    /* Two lengths have this score. It is the odd one if the side to move makes the line. */
    bool mover_makes_line = (score > 0) != (b->shape.variant == LINES_MISERE);
    int longer = empty + 2 - 2 * abs(score);
    return longer % 2 == mover_makes_line ? longer : longer - 1;
}
