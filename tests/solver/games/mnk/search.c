/* The m,n,k search: its answers against oracles, and its node counts. */
#include "solver/games/mnk/instances.h"
#include "tests/solver/games/mnk/trial.h"
#include "tests/support/support.h"

static bitsolve_solver *new_solver(const bitsolve_game *game, bitsolve_engine engine)
{
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_ENGINE, engine);
    test_set(solver, BITSOLVE_THREADS, 1);
    return solver;
}

typedef struct {
    const char *game;
    int least_empty, most_empty, count;
} sample;

typedef enum {
    REFERENCE,
    TABLE,
    PLAINER, /* the fast search with only the simplest rules, which the other two vouch for */
} oracle_kind;

static bitsolve_solver *new_oracle(const bitsolve_game *game, oracle_kind kind)
{
    bitsolve_solver *oracle =
        new_solver(game, kind == PLAINER ? BITSOLVE_ENGINE_FAST : BITSOLVE_ENGINE_REFERENCE);
    uint32_t kept = FAST_MOVE_ORDER | MNK_FORCED | MNK_DEAD | MNK_DOMINATION;
    solver_tune(oracle, (fast_tuning){.without = MNK_ALL_TECHNIQUES & ~kept});
    if (kind == TABLE) {
        test_output build = test_run("bitsolve table build %s -o %s", game->name, game->name);
        cr_assert_eq(build.status, 0, "%s", build.err);
        cr_assert_eq(bitsolve_solver_open_table(oracle, test_scratch(game->name), NULL),
                     BITSOLVE_OK);
    }
    return oracle;
}

static void try_samples(const sample *samples, oracle_kind oracle, int threads)
{
    int results[3] = {0};
    for (const sample *s = samples; s->game != NULL; s++) {
        bitsolve_game *game = test_game(s->game);
        mnk_trial trial = {.game = game,
                           .oracle = new_oracle(game, oracle),
                           .fast = new_solver(game, BITSOLVE_ENGINE_FAST),
                           .least_empty = s->least_empty,
                           .most_empty = s->most_empty,
                           .random = {(uint64_t)(s - samples)}};
        test_set(trial.fast, BITSOLVE_THREADS, threads);
        cr_assert(trial_run(&trial, s->count), "%s", trial.fault);
        for (int i = 0; i < 3; i++) {
            results[i] += trial.results[i];
        }
    }
    cr_assert(results[0] > 10 && results[1] > 10 && results[2] > 10, "%d, %d and %d", results[0],
              results[1], results[2]);
}

Test(mnk_search, agrees_with_the_reference)
{
    try_samples((const sample[]){{"mnk:1x1x1", 1, 1, 8},
                                 {"mnk:3x2x1", 6, 6, 8},
                                 {"mnk:1x7x2", 2, 7, 100},
                                 {"mnk:2x2x3", 1, 4, 20},
                                 {"mnk:10x1x3", 2, 10, 300},
                                 {"mnk:3x3x3", 1, 9, 900},
                                 {"mnk:5x5x4", 4, 9, 360},
                                 {"mnk:6x5x4", 5, 9, 250},
                                 {"mnk:7x6x5", 5, 9, 120},
                                 {"mnk:8x8x5", 5, 9, 120},
                                 {"mnk:9x8x5", 5, 9, 120},
                                 {"mnk:10x10x6", 5, 8, 100},
                                 {0}},
                REFERENCE, 1);
}

Test(mnk_search, agrees_with_the_reference_in_misere)
{
    try_samples((const sample[]){{"mnk:2x1x1:misere", 2, 2, 8},
                                 {"mnk:7x1x2:misere", 2, 7, 100},
                                 {"mnk:3x3x3:misere", 1, 9, 900},
                                 {"mnk:5x5x4:misere", 4, 9, 360},
                                 {"mnk:8x8x5:misere", 5, 8, 100},
                                 {"mnk:9x9x6:misere", 5, 8, 100},
                                 {0}},
                REFERENCE, 1);
}

Test(mnk_search, agrees_with_whole_tables_from_the_first_move)
{
    test_is_long();
    try_samples((const sample[]){{"mnk:4x3x3", 3, 12, 1000},
                                 {"mnk:3x5x3", 4, 15, 1000},
                                 {"mnk:4x4x4", 5, 16, 2000},
                                 {"mnk:4x3x3:misere", 3, 12, 600},
                                 {"mnk:5x3x3:misere", 4, 15, 120},
                                 {"mnk:4x4x4:misere", 5, 16, 600},
                                 {0}},
                TABLE, 1);
}

/* The prover and the longer sequences need more empty cells than the reference has time for. */
Test(mnk_search, agrees_with_a_plainer_search_on_earlier_positions)
{
    test_is_long();
    try_samples((const sample[]){{"mnk:5x5x4", 14, 21, 160},
                                 {"mnk:7x4x4", 15, 21, 70},
                                 {"mnk:6x5x4", 15, 20, 120},
                                 {"mnk:7x7x5", 18, 23, 30},
                                 {"mnk:9x9x5", 18, 23, 40},
                                 {"mnk:5x4x4:misere", 11, 14, 40},
                                 {0}},
                PLAINER, 1);
}

Test(mnk_search, agrees_on_several_threads)
{
    try_samples((const sample[]){{"mnk:5x5x4", 13, 18, 120},
                                 {"mnk:9x8x5", 14, 19, 30},
                                 {"mnk:4x4x3:misere", 8, 11, 60},
                                 {0}},
                PLAINER, 3);
}

typedef struct {
    int score;
    uint64_t nodes;
} outcome;

static outcome solve(const char *name, const char *text, fast_tuning tuning, score_range window)
{
    bitsolve_game *game = test_game(name);
    bitsolve_solver *solver = new_solver(game, BITSOLVE_ENGINE_FAST);
    solver_tune(solver, tuning);
    score_proof proof = proof_new(window);
    uint64_t nodes = 0;
    cr_assert_eq(solver_prove(solver, test_position(game, text)->state, &proof, &nodes, NULL),
                 BITSOLVE_OK);
    return (outcome){proof.range.lower, nodes};
}

/* A rule that never fired would pass every test above. */
Test(mnk_search, each_technique_changes_the_work)
{
    const char *const games[] = {"mnk:5x5x4", "mnk:6x5x4", "mnk:4x3x3:misere"};
    for (uint32_t technique = FAST_GAME_TECHNIQUE; technique < MNK_ALL_TECHNIQUES; technique *= 2) {
        /* A pairing nearly always comes before the potential is low enough. */
        uint32_t masking = technique == MNK_POTENTIAL ? MNK_PAIRING : 0;
        bool changed = false;
        for (size_t i = 0; !changed && i < sizeof games / sizeof games[0]; i++) {
            outcome with = solve(games[i], "start", (fast_tuning){masking, true}, WINDOW_EXACT);
            outcome without =
                solve(games[i], "start", (fast_tuning){masking | technique, true}, WINDOW_EXACT);
            cr_assert_eq(with.score, without.score);
            changed = with.nodes != without.nodes;
        }
        cr_expect(changed, "technique %#x", technique);
    }
}

/* When the search changes on purpose, check that it is for the better, and update the nodes. */
Test(mnk_search, scores_and_nodes_are_as_pinned)
{
    const struct {
        const char *game, *position;
        outcome expected;
    } pins[] = {
        {"mnk:4x4x4", "start", {0, 3}},
        {"mnk:5x5x4", "start", {0, 1436}},
        {"mnk:6x5x4", "start", {10, 1402}},
        {"mnk:6x6x5", "start", {0, 25}},
        {"mnk:7x4x4", "start", {0, 19215}},
        {"mnk:7x7x5", "start", {0, 2965}},
        {"mnk:9x9x4", "e5b2", {37, 38}},
        {"mnk:9x9x7", "start", {0, 2}},
        {"mnk:4x4x3:misere", "start", {-1, 38469}},
        {"mnk:5x4x4:misere", "start", {0, 80957}},
    };
    for (size_t i = 0; i < sizeof pins / sizeof pins[0]; i++) {
        outcome got = solve(pins[i].game, pins[i].position, (fast_tuning){0}, WINDOW_EXACT);
        cr_expect(got.score == pins[i].expected.score && got.nodes == pins[i].expected.nodes,
                  "%s: {%d, %lu}", pins[i].game, got.score, (unsigned long)got.nodes);
    }
}

/* A stolen strategy gives no move, and where the first player wins, most first moves do not. */
Test(mnk_search, a_stolen_draw_names_a_move_that_holds_it)
{
    const char *const games[] = {"mnk:3x3x3", "mnk:4x3x3",        "mnk:3x4x3",
                                 "mnk:4x1x2", "mnk:3x3x3:misere", "mnk:4x2x2:misere"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        bitsolve_game *game = test_game(games[i]);
        mnk_trial trial = {.game = game,
                           .oracle = new_solver(game, BITSOLVE_ENGINE_REFERENCE),
                           .fast = new_solver(game, BITSOLVE_ENGINE_FAST),
                           .least_empty = lines_cells(&game->board.shape),
                           .most_empty = lines_cells(&game->board.shape)};
        cr_assert(trial_run(&trial, 40), "%s", trial.fault);
    }
}

/* 10x10x5 is far out of reach, so only the limit ends each of the three kinds of turn. */
Test(mnk_search, stops_at_the_time_limit_with_true_bounds)
{
    bitsolve_game *game = test_game("mnk:10x10x5");
    bitsolve_solver *solver = new_solver(game, BITSOLVE_ENGINE_FAST);
    test_set(solver, BITSOLVE_SECONDS, 0.05);
    for (int threads = 1; threads <= 2; threads++) {
        test_set(solver, BITSOLVE_THREADS, threads);
        score_proof proof = proof_new(WINDOW_EXACT);
        cr_assert_eq(solver_prove(solver, test_position(game, "start")->state, &proof, NULL, NULL),
                     BITSOLVE_TIME_LIMIT);
        cr_assert(proof.range.lower <= 0 && proof.range.upper > 0);
    }
}
