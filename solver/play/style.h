/* How a player departs from its one best move: among equals by chance, and by mistakes. */
#ifndef SOLVER_PLAY_STYLE_H
#define SOLVER_PLAY_STYLE_H

#include "board/bits/random.h"
#include "solver/play/timed.h"

typedef struct {
    bool varies;
    double mistakes; /* the chance of one at each choice */
    random_state random;
} play_style;

/*
 * Replaces `chosen` by a move that is drawn from those as good, or by mistake from the others, and
 * tells which. A guess, which is not `proven`, has no equals.
 */
bool style_vary(play_style *style, timed_call *call, const void *position, play_value *chosen,
                bool proven);

#endif
