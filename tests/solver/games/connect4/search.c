/* Each rule of the Connect Four search, against the reference solver and whole tables. */
#include "solver/games/connect4/instances.h"
#include "solver/retrograde/build.h"
#include "tests/support/agreement.h"
#include "tests/support/support.h"
#include "tests/support/tables.h"

static const uint32_t techniques[] = {
    FAST_MOVE_ORDER,        FAST_LOOK_AHEAD,    CONNECT4_FORCED_REPLIES,
    CONNECT4_NO_LINES_LEFT, CONNECT4_FOLLOW_UP, CONNECT4_MIRROR,
};
enum { TECHNIQUES = sizeof techniques / sizeof techniques[0] };

/* Number i uses technique i alone, so that no other hides it; the last two use them all. */
static fast_tuning tuning_number(int i)
{
    return (fast_tuning){i < TECHNIQUES ? ~techniques[i] : 0, .eager = i <= TECHNIQUES};
}

enum { TUNINGS = TECHNIQUES + 2 };

Test(connect4_search, each_rule_agrees_with_the_reference_on_every_instance)
{
    const char *const games[] = {"connect4",       "connect4:6x7",   "connect4:7x5",
                                 "connect4:8x7",   "connect4:6x5x5", "connect4:9x7x6",
                                 "connect4:9x3x4", "connect4:10x6"};
    for (size_t game = 0; game < sizeof games / sizeof games[0]; game++) {
        for (int i = 0; i < TUNINGS; i++) {
            agreement a = {games[game], 14, .seed = i, .back = 10, {1}, tuning_number(i)};
            cr_assert_geq(agreement_check(&a), 4, "%s, tuning %d: %s", a.game, i, a.fault);
        }
    }
}

static void close_table(void *t)
{
    table_close(t);
}

/* Compares positions from `earliest` plies on, with a fresh search table for every tuning. */
static void check_against_table(const char *name, int earliest, int positions)
{
    bitsolve_game *game = test_game(name);
    const board *b = &game->board;
    int cells = b->shape.width * b->shape.height;
    bitsolve_table *whole;
    cr_assert_eq(retrograde_solve(game, test_limits(1), &whole, NULL), BITSOLVE_OK);
    test_own(whole, close_table);
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST);
    test_set(solver, BITSOLVE_THREADS, 1);
    void *position = test_position(game, "start")->state;
    random_state random = {cells};
    for (int i = 0; i < TUNINGS * positions; i++) {
        if (i % positions == 0) {
            solver_tune(solver, tuning_number(i / positions));
        }
        b->game->start(b, position);
        test_play_random(b, position, earliest + (int)random_below(&random, cells / 2), &random);
        int score = TABLE_NOT_HELD;
        score_proof proof = proof_new(WINDOW_EXACT);
        if (table_look_up(whole, position, &score, NULL) != BITSOLVE_OK ||
            solver_prove(solver, position, &proof, NULL, NULL) != BITSOLVE_OK ||
            proof.range.lower != score || proof.range.upper != score) {
            char text[BOARD_TEXT];
            b->game->write(b, position, text);
            cr_assert_fail("%s %s, tuning %d: %d to %d, not %d", name, text, i / positions,
                           proof.range.lower, proof.range.upper, score);
        }
    }
}

Test(connect4_search, each_rule_agrees_with_small_tables)
{
    const char *const games[] = {"connect4:4x4",   "connect4:5x4",   "connect4:4x5",
                                 "connect4:5x3x3", "connect4:4x4x3", "connect4:3x6x3",
                                 "connect4:6x3",   "connect4:6x2x2", "connect4:5x4x5"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        check_against_table(games[i], 1, 100);
    }
}

Test(connect4_search, each_rule_agrees_with_the_5x5_table)
{
    test_is_long();
    check_against_table("connect4:5x5", 7, 250);
}

Test(connect4_search, each_rule_agrees_with_the_4x6_table)
{
    check_against_table("connect4:4x6", 6, 250);
}

static uint64_t count_nodes(cpu_path cpu, uint32_t without)
{
    const char *const positions[] = {"453141226513", "141355523654442", "3555231523773",
                                     "442365127644"};
    bitsolve_game *game = test_game_on("connect4", NULL, cpu);
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_THREADS, 1);
    test_set(solver, BITSOLVE_FRESH, 1);
    solver_tune(solver, (fast_tuning){.without = without});
    uint64_t nodes = 0;
    for (size_t i = 0; i < sizeof positions / sizeof positions[0]; i++) {
        score_proof proof = proof_new(WINDOW_EXACT);
        void *position = test_position(game, positions[i])->state;
        cr_assert_eq(solver_prove(solver, position, &proof, &nodes, NULL), BITSOLVE_OK);
    }
    return nodes;
}

/* A change that lowers this number is welcome to; one that raises it has lost something. */
Test(connect4_search, the_node_count_is_pinned)
{
    for (cpu_path cpu = 0; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
        uint64_t nodes = count_nodes(cpu, 0);
        cr_assert_eq(nodes, 49375, "%llu nodes", (unsigned long long)nodes);
    }
}

Test(connect4_search, a_short_loss_on_a_wide_board_takes_few_nodes)
{
    bitsolve_game *game = test_game("connect4:10x6");
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_THREADS, 1);
    void *position = test_position(game, "2,8,8,7,1,7,7,3,7,5,5,4,7,8,6,6,5")->state;
    score_proof proof = proof_new(WINDOW_EXACT);
    uint64_t nodes = 0;
    cr_assert_eq(solver_prove(solver, position, &proof, &nodes, NULL), BITSOLVE_OK);
    cr_assert_eq(proof.range.upper, -16);
    cr_assert_lt(nodes, 10000);
}

Test(connect4_search, each_technique_saves_nodes)
{
    uint64_t nodes = count_nodes(cpu_choose(), 0);
    for (int i = 0; i < TECHNIQUES; i++) {
        cr_assert_gt(count_nodes(cpu_choose(), techniques[i]), nodes, "technique %d", i);
    }
}
