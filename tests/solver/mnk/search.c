/* The m,n,k search against the reference solver, with each of its rules on and off. */
#include "board/mnk/mnk.h"
#include "solver/mnk/instances.h"
#include "solver/solver.h"
#include "tests/support/support.h"

static bitsolve_solver *new_solver(const bitsolve_game *game, bitsolve_engine engine)
{
    bitsolve_solver *solver;
    cr_assert_eq(bitsolve_solver_new(game, &solver, NULL), BITSOLVE_OK);
    test_own(solver, (void (*)(void *))bitsolve_solver_free);
    cr_assert_eq(bitsolve_solver_set(solver, BITSOLVE_ENGINE, engine, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL), BITSOLVE_OK);
    return solver;
}

static score_proof prove(bitsolve_solver *solver, const void *position, score_range window)
{
    score_proof proof = proof_new(window);
    cr_assert_eq(solver_prove(solver, position, &proof, NULL, NULL), BITSOLVE_OK);
    return proof;
}

static void agree(const char *name, int most_empty, int count)
{
    bitsolve_game *game = test_game(name);
    const board *b = &game->board;
    bitsolve_solver *reference = new_solver(game, BITSOLVE_ENGINE_REFERENCE);
    bitsolve_solver *fast = new_solver(game, BITSOLVE_ENGINE_FAST);
    void *position = test_position(game, "start")->state;
    void *child = test_position(game, "start")->state;
    random_state random = {1};
    for (int i = 0; i < count; i++) {
        int plies = lines_cells(&b->shape) - most_empty + (int)random_below(&random, 4);
        do {
            b->game->start(b, position);
            test_play_random(b, position, plies, &random);
        } while (b->ops->judge(b, position) != VERDICT_PLAYING);
        int score = prove(reference, position, WINDOW_EXACT).range.lower;
        uint32_t without = i % 2 ? 0 : (uint32_t)random_next(&random) & MNK_ALL_TECHNIQUES;
        solver_tune(fast, (fast_tuning){without, i % 4 < 2});
        score_proof proof = prove(fast, position, WINDOW_EXACT);
        cr_assert_eq(proof.range.lower, score, "%s %d", name, i);
        if (proof.best != MOVE_NONE) {
            board_child(b, child, position, proof.best);
            cr_assert_eq(-prove(reference, child, WINDOW_EXACT).range.lower, score);
        }
    }
}

Test(mnk_search, agrees_with_the_reference)
{
    agree("mnk:3x3x3", 9, 200);
    agree("mnk:4x3x3", 12, 200);
    agree("mnk:4x4x4", 12, 200);
    agree("mnk:5x5x4", 11, 200);
    agree("mnk:4x4x3:misere", 11, 200);
    agree("mnk:9x8x7", 9, 100);
}
