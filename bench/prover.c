/* What each technique of the m,n,k search and its prover is worth. */
#include "bench/ladder.h"
#include "bench/suites.h"
#include "solver/api/workers.h"
#include "solver/games/mnk/instances.h"

/* The techniques' bits are in the order of the rungs, so a rung leaves out the bits above its own.
 */
#define RUNG_UP_TO(name, technique)                                                                \
    static void name(bitsolve_solver *solver)                                                      \
    {                                                                                              \
        solver_tune(solver, (fast_tuning){.without = MNK_ALL_TECHNIQUES & ~(2 * (technique)-1)});  \
    }

RUNG_UP_TO(up_to_order, FAST_MOVE_ORDER)
RUNG_UP_TO(up_to_symmetry, MNK_SYMMETRY)
RUNG_UP_TO(up_to_forced, MNK_FORCED)
RUNG_UP_TO(up_to_dead, MNK_DEAD)
RUNG_UP_TO(up_to_domination, MNK_DOMINATION)
RUNG_UP_TO(up_to_sequences, MNK_SEQUENCES)
RUNG_UP_TO(up_to_defences, MNK_DEFENCES)
RUNG_UP_TO(up_to_deepening, MNK_DEEPENING)
RUNG_UP_TO(up_to_stealing, MNK_STEALING)
RUNG_UP_TO(up_to_potential, MNK_POTENTIAL)
RUNG_UP_TO(up_to_pairing, MNK_PAIRING)
RUNG_UP_TO(up_to_guidance, MNK_GUIDANCE)
RUNG_UP_TO(up_to_prover, MNK_PROVER)
RUNG_UP_TO(up_to_residue, MNK_RESIDUE)
RUNG_UP_TO(up_to_zones, MNK_ZONES)
RUNG_UP_TO(up_to_effort, MNK_EFFORT)

static void plain(bitsolve_solver *solver)
{
    solver_tune(solver, (fast_tuning){.without = MNK_ALL_TECHNIQUES});
}

static void without_deepening(bitsolve_solver *solver)
{
    solver_tune(solver, (fast_tuning){.without = MNK_DEEPENING});
}

/* No one set of positions is both quick without the early rungs and hard with the late ones. */

static const bench_rung search_rungs[] = {
    {"plain", "null-window search and the table", plain},
    {"order", "cells on the most advanced lines first", up_to_order},
    {"symmetry", "one key for an early position's images", up_to_symmetry},
    {"forced", "forced replies played without branching", up_to_forced},
    {"dead", "dead stones left out of the key", up_to_dead},
    {"domination", "dead and dominated cells not tried", up_to_domination},
    {0},
};

static const bench_rung win_rungs[] = {
    {"domination", "the search, up to dominated cells", up_to_domination},
    {"sequences", "wins by a sequence of threats", up_to_sequences},
    {"defences", "only moves that disturb a threatened sequence", up_to_defences},
    {0},
};

static const bench_rung deepening_rungs[] = {
    {"depth-first", "the search, with all but deepening", without_deepening},
    {"deepening", "short wins sought beside the full search", up_to_effort},
    {0},
};

static const bench_rung draw_rungs[] = {
    {"deepening", "the search, with all that it knows of wins", up_to_deepening},
    {"stealing", "strategy stealing", up_to_stealing},
    {"potential", "the potential of Erdos and Selfridge", up_to_potential},
    {"pairing", "pairing strategies", up_to_pairing},
    {"guidance", "defences ordered by how near a pairing is", up_to_guidance},
    {0},
};

static const bench_rung prover_rungs[] = {
    {"guidance", "the search, with all but the prover", up_to_guidance},
    {"prover", "the Maker-Breaker search", up_to_prover},
    {"residue", "cells paired off where that is free", up_to_residue},
    {"zones", "relevancy zones", up_to_zones},
    {"effort", "blocks ordered by the learned size of their proofs", up_to_effort},
    {0},
};

static const bench_rung misere_rungs[] = {
    {"plain", "null-window search and the table", plain},
    {"order", "cells on the least advanced lines first", up_to_order},
    {"symmetry", "one key for an early position's images", up_to_symmetry},
    {"dead", "dead stones left out of the key", up_to_dead},
    {"domination", "dominating cells not tried", up_to_domination},
    {"pairing", "pairing strategies for avoiding a line", up_to_pairing},
    {0},
};

static const char *const start[] = {"start", NULL};
static const char *const openings[] = {"start", "a1c3", NULL};
static const char *const short_wins[] = {"b2d4", NULL};
static const char *const hard_draws[] = {"d4e4", NULL};

void bench_prover(bench_suite *suite)
{
    const bench_ladder ladders[] = {
        {.name = "mnk-search",
         .title = "The m,n,k search, on 4x4x4",
         .game = "mnk:4x4x4",
         .positions = start,
         .rungs = search_rungs},
        {.name = "mnk-wins",
         .title = "Finding wins, on 6x6x4",
         .game = "mnk:6x6x4",
         .positions = openings,
         .rungs = win_rungs},
        {.name = "mnk-deepening",
         .title = "Finding a short win, on 7x7x4",
         .game = "mnk:7x7x4",
         .positions = short_wins,
         .rungs = deepening_rungs},
        {.name = "mnk-draws",
         .title = "Proving draws, on 5x5x4",
         .game = "mnk:5x5x4",
         .positions = start,
         .rungs = draw_rungs},
        {.name = "mnk-prover",
         .title = "The prover, on 8x7x5",
         .game = "mnk:8x7x5",
         .positions = hard_draws,
         .rungs = prover_rungs},
        {.name = "mnk-misere",
         .title = "The misere search, on 4x4x4",
         .game = "mnk:4x4x4:misere",
         .positions = start,
         .rungs = misere_rungs},
    };
    for (size_t i = 0; i < sizeof ladders / sizeof ladders[0]; i++) {
        bench_add_ladder(suite, ladders[i]);
    }
}
