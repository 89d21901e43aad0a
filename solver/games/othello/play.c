/* Othello against the clock. */
#include "solver/games/othello/play.h"

#include <math.h>

#include "board/othello/othello.h"

/* Few positions with more empty squares are solved in a second; each one more doubles the time. */
enum { EMPTIES_IN_A_SECOND = 28 };

static int count_discs(const board *b, const void *position, board_side side)
{
    othello_setup setup;
    b->ops->store(b, position, &setup);
    int count = 0;
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        count += setup.discs[square] == (side == SIDE_FIRST ? OTHELLO_X : OTHELLO_O);
    }
    return count;
}

static bool is_hopeless(const board *b, const void *position, double seconds)
{
    int empties = b->shape.width * b->shape.height - count_discs(b, position, SIDE_FIRST) -
                  count_discs(b, position, SIDE_SECOND);
    return empties > EMPTIES_IN_A_SECOND + log2(seconds);
}

const play_hooks othello_play_hooks = {.hopeless = is_hopeless, .points = count_discs};
