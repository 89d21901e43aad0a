#include "tests/solver/games/othello/support.h"
#include "tests/support/agreement.h"

static int score_of(bitsolve_solver *solver, const bitsolve_position *position, uint64_t *nodes)
{
    bitsolve_answer *answer;
    int score = 0;
    cr_assert_eq(bitsolve_solve(solver, position, &answer, NULL), BITSOLVE_OK);
    cr_assert(bitsolve_answer_score(answer, &score));
    *nodes += bitsolve_answer_nodes(answer);
    bitsolve_answer_free(answer);
    return score;
}

Test(othello_exact, solves_the_small_boards)
{
    static const struct {
        const char *name;
        int score;
    } boards[] = {{"othello:4x4", -10}, {"othello:6x4", 16}, {"othello:4x6", 16}};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        const bitsolve_game *game = test_game(boards[i].name);
        uint64_t nodes = 0;
        cr_assert_eq(score_of(test_solver(game), test_position(game, "start"), &nodes),
                     boards[i].score);
    }
}

Test(othello_exact, agrees_with_the_reference_above_the_endgame)
{
    static const char *const names[] = {"othello", "othello:6x6", "othello:8x4"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        agreement a = {names[i], 24, .seed = 4, .back = 11, .threads = {1, 3}, {.eager = true}};
        int compared = agreement_check(&a);
        cr_assert_geq(compared, 0, "%s", a.fault);
        cr_assert_geq(compared, a.positions / 2, "%s: only %d were compared", names[i], compared);
    }
}

/* A change to these is a change in speed, or in the weights: see that it is one for the better. */
Test(othello_exact, takes_the_pinned_number_of_nodes_on_every_cpu_path)
{
    static const struct {
        const char *name;
        int empties;
        uint64_t nodes;
    } sets[] = {{"othello", 16, 826162}, {"othello:6x6", 18, 1255318}};
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        for (cpu_path cpu = CPU_BASELINE; cpu < CPU_PATHS && cpu_supports(cpu); cpu++) {
            const bitsolve_game *game = test_game_on(sets[i].name, NULL, cpu);
            bitsolve_solver *solver = test_solver(game);
            bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL);
            bitsolve_position *position = test_position(game, "start");
            random_state random = {5};
            uint64_t nodes = 0;
            for (int n = 0; n < 6; n++) {
                *(othello_position *)position->state =
                    test_othello_position(&game->board, sets[i].empties, &random);
                score_of(solver, position, &nodes);
            }
            cr_expect_eq(nodes, sets[i].nodes, "%s: %llu", sets[i].name, (unsigned long long)nodes);
        }
    }
}

/* From noisy self-play. Alpha-beta alone takes over a million on each. */
Test(othello_exact, proves_wipe_outs_in_few_nodes)
{
    static const char *const boards[] = {
        "-----------O-----OOOOO--X-OXOO--XXXOOOO-XXOXO-O-XXXOOOOOXXXXXXO- X",
        "---OXXXX--XOXXOX---OXXXX--OOXXXX-OOOOXXX---OOXXX---OOOOX--OOO--- X",
        "-----O------OO---OOOOOO--OOOOXO-OOOXOXO--OOOXOOOO-OOOOO-XXXXXX-- X",
    };
    const bitsolve_game *game = test_game("othello");
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        bitsolve_solver *solver = test_solver(game);
        test_set(solver, BITSOLVE_THREADS, 1);
        uint64_t nodes = 0;
        cr_assert_eq(abs(score_of(solver, test_position(game, boards[i]), &nodes)), 64);
        cr_assert_lt(nodes, 50000);
    }
}

Test(othello_exact, scores_every_move_of_ffo_1_to_19)
{
    test_output run = test_run("bitsolve analyze othello --file '%s' --check --format csv",
                               test_shared("othello/fforum-1-19.obf"));
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.err, "19 passed");
}

Test(othello_exact, stops_at_the_time_limit_with_no_score)
{
    test_output run = test_run("bitsolve solve othello --time-limit 0.02 --format json");
    cr_assert_eq(run.status, 3, "%s", run.err);
    assert_contains(run.out, "\"result\":\"unknown\",\"score\":null");
    assert_contains(run.out, "\"lower\":-64,\"upper\":64");
}
