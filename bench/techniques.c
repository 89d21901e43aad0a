/* What each technique of the Connect Four search is worth, added one at a time. */
#include "bench/ladder.h"
#include "bench/suites.h"
#include "solver/api/workers.h"
#include "solver/games/connect4/instances.h"

enum {
    WITH_ORDER = FAST_MOVE_ORDER,
    WITH_FORCED = WITH_ORDER | CONNECT4_FORCED_REPLIES,
    WITH_LOOK_AHEAD = WITH_FORCED | FAST_LOOK_AHEAD,
    WITH_FOLLOW_UP = WITH_LOOK_AHEAD | CONNECT4_FOLLOW_UP,
    WITH_NO_LINES = WITH_FOLLOW_UP | CONNECT4_NO_LINES_LEFT,
};

#define RUNG(name, techniques)                                                                     \
    static void name(bitsolve_solver *solver)                                                      \
    {                                                                                              \
        solver_tune(solver, (fast_tuning){.without = ~(uint32_t)(techniques)});                    \
    }

RUNG(plain, 0)
RUNG(add_order, WITH_ORDER)
RUNG(add_forced, WITH_FORCED)
RUNG(add_look_ahead, WITH_LOOK_AHEAD)
RUNG(add_follow_up, WITH_FOLLOW_UP)
RUNG(add_no_lines, WITH_NO_LINES)
RUNG(add_mirror, WITH_NO_LINES | CONNECT4_MIRROR)

static const bench_rung rungs[] = {
    {"plain", "null windows, the transposition table, and no move that loses at once", plain},
    {"move-order", "rank moves by their threats and open lines", add_order},
    {"forced-replies", "play a side's only safe move without a node", add_forced},
    {"look-ahead", "look every move up in the table before searching any", add_look_ahead},
    {"follow-up", "bound the score by answering in the same column", add_follow_up},
    {"no-lines-left", "a side with no open line can't win", add_no_lines},
    {"mirror", "early positions share an entry with their mirror images", add_mirror},
    {0},
};

/* The last is symmetric, or the mirror would have nothing to do. */
static const char *const positions[] = {"141355523654442", "3555231523773", "442365127644", NULL};

void bench_techniques(bench_suite *suite)
{
    bench_add_ladder(suite, (bench_ladder){.name = "connect4-techniques",
                                           .title = "The techniques of the Connect Four search",
                                           .game = "connect4",
                                           .positions = positions,
                                           .rungs = rungs});
}
