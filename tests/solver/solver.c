/* Solvers through the public header: options, limits and answers. */
#include <math.h>
#include <unistd.h>

#include "solver/api/workers.h"
#include "solver/platform/system.h"
#include "tests/support/support.h"

static void free_answer(void *answer)
{
    bitsolve_answer_free(answer);
}

static bitsolve_answer *solve(bitsolve_solver *solver, const bitsolve_position *position,
                              bitsolve_status expected)
{
    bitsolve_answer *answer;
    bitsolve_error error = {""};
    cr_assert_eq(bitsolve_solve(solver, position, &answer, &error), expected, "%s", error.message);
    cr_assert_eq(error.message[0] == '\0', expected == BITSOLVE_OK);
    return answer != NULL ? test_own(answer, free_answer) : NULL;
}

Test(solver, each_part_of_the_reference_saves_nodes)
{
    bitsolve_game *game = test_game("tictactoe");
    bitsolve_solver *solver = test_solver(game);
    const bitsolve_option parts[] = {BITSOLVE_PRUNING, BITSOLVE_TRANSPOSITIONS, BITSOLVE_SYMMETRY};
    uint64_t before = 0;
    for (int used = 0; used <= 3; used++) {
        for (int i = 0; i < 3; i++) {
            test_set(solver, parts[i], i < used);
        }
        bitsolve_answer *answer = solve(solver, test_position(game, "start"), BITSOLVE_OK);
        uint64_t nodes = bitsolve_answer_nodes(answer);
        cr_assert_eq(bitsolve_answer_result(answer), BITSOLVE_DRAW);
        cr_assert(used == 0 ? nodes == 549946 : nodes < before, "%d: %d", used, (int)nodes);
        before = nodes;
    }
}

Test(solver, bad_options_are_refused)
{
    bitsolve_game *game = test_game("connect4");
    bitsolve_solver *solver = test_solver(game);
    const struct {
        int option;
        double value;
    } cases[] = {
        {BITSOLVE_THREADS, 0},   {BITSOLVE_THREADS, 257}, {BITSOLVE_THREADS, 1.5},
        {BITSOLVE_MEMORY, 1000}, {BITSOLVE_MEMORY, NAN},  {BITSOLVE_SECONDS, -1},
        {BITSOLVE_WEAK, 2},      {BITSOLVE_ENGINE, 4},    {99, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        cr_assert_eq(bitsolve_solver_set(solver, cases[i].option, cases[i].value, NULL),
                     BITSOLVE_BAD_OPTION);
    }
    cr_assert_null(solve(solver, test_position(test_game("tictactoe"), ""), BITSOLVE_BAD_POSITION));
    test_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST);
    test_set(solver, BITSOLVE_PRUNING, 0);
    cr_assert_null(solve(solver, test_position(game, "44"), BITSOLVE_BAD_OPTION));
}

Test(solver, the_reference_stops_at_its_memory)
{
    bitsolve_game *game = test_game("connect4:8x8");
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE);
    test_set(solver, BITSOLVE_MEMORY, 1 << 20);
    cr_assert_null(solve(solver, test_position(game, "start"), BITSOLVE_NO_MEMORY));
}

/* 8x8 is won by the second player on the last move, which takes far longer to prove than this. */
static void assert_unfinished(const bitsolve_answer *answer)
{
    int lower;
    int upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    cr_assert(lower <= -1 && upper >= 0, "%d to %d", lower, upper);
    cr_assert_eq(bitsolve_answer_result(answer), BITSOLVE_UNKNOWN);
    cr_assert_not(bitsolve_answer_score(answer, &lower));
    cr_assert_null(bitsolve_answer_best(answer));
    cr_assert_eq(bitsolve_answer_plies(answer), -1);
}

Test(solver, a_time_limit_leaves_the_proven_bounds)
{
    bitsolve_game *game = test_game("connect4:8x8");
    for (int engine = BITSOLVE_ENGINE_REFERENCE; engine <= BITSOLVE_ENGINE_FAST; engine++) {
        bitsolve_solver *solver = test_solver(game);
        test_set(solver, BITSOLVE_ENGINE, engine);
        test_set(solver, BITSOLVE_THREADS, 2);
        test_set(solver, BITSOLVE_SECONDS, 0.05);
        assert_unfinished(solve(solver, test_position(game, "start"), BITSOLVE_TIME_LIMIT));
    }
}

/* Eager tuning starts every thread, though there are far fewer cores. A hang meets the alarm. */
Test(solver, a_time_limit_holds_on_the_most_threads)
{
    alarm(60);
    bitsolve_game *game = test_game("connect4:8x8");
    bitsolve_solver *solver = test_solver(game);
    solver_tune(solver, (fast_tuning){.eager = true});
    test_set(solver, BITSOLVE_THREADS, SYSTEM_MAX_THREADS);
    test_set(solver, BITSOLVE_SECONDS, 0.1);
    assert_unfinished(solve(solver, test_position(game, "start"), BITSOLVE_TIME_LIMIT));
}

static void cancel_on_progress(void *solver, uint64_t nodes, double seconds, int lower, int upper)
{
    cr_assert(nodes > 0 && seconds > 0 && lower < upper);
    bitsolve_solver_cancel(solver);
}

Test(solver, cancelling_stops_one_call)
{
    bitsolve_game *game = test_game("connect4:8x8");
    bitsolve_solver *solver = test_solver(game);
    bitsolve_position *easy = test_position(game, "4455");
    bitsolve_solver_on_progress(solver, cancel_on_progress, solver);
    assert_unfinished(solve(solver, test_position(game, "start"), BITSOLVE_CANCELLED));
    bitsolve_solver_on_progress(solver, NULL, NULL);
    cr_assert_eq(bitsolve_answer_plies(solve(solver, easy, BITSOLVE_OK)), 3);
    bitsolve_solver_cancel(solver);
    solve(solver, easy, BITSOLVE_CANCELLED);
    solve(solver, easy, BITSOLVE_OK);
}

Test(solver, it_remembers_unless_it_is_fresh_and_workers_share_what_it_remembers)
{
    bitsolve_game *game = test_game("connect4:5x4");
    bitsolve_solver *solver = test_solver(game);
    bitsolve_position *start = test_position(game, "start");
    test_set(solver, BITSOLVE_THREADS, 1);
    uint64_t first = bitsolve_answer_nodes(solve(solver, start, BITSOLVE_OK));
    bitsolve_solver *worker;
    cr_assert_eq(solver_new_worker(solver, 2, &worker, NULL), BITSOLVE_OK);
    cr_assert_lt(bitsolve_answer_nodes(solve(worker, start, BITSOLVE_OK)), first / 10);
    bitsolve_solver_free(worker);
    test_set(solver, BITSOLVE_FRESH, 1);
    cr_assert_eq(bitsolve_answer_nodes(solve(solver, start, BITSOLVE_OK)), first);
}
