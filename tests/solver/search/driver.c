/* The threads of the fast search. */
#include "solver/search/alphabeta/driver.h"

#include "tests/support/agreement.h"
#include "tests/support/support.h"

enum { WATCHED_BETA = 3 };

/* Polls inside two watched nodes, after another thread has stored these bounds for them. */
static void poll_after(fast_worker *w, score_range outer, score_range inner)
{
    const score_range stored[] = {outer, inner};
    tt_forget(w->table);
    for (int i = 0; i < 2; i++) {
        w->watched[i].key = (board_key){{1 + i}};
        w->watched[i].beta = WATCHED_BETA;
        tt_store(w->table, 1, &w->watched[i].key, (tt_entry){stored[i], TT_NO_LABEL}, 1);
    }
    w->watched_count = 2;
    w->unwind = UNWIND_NONE;
    fast_poll(w);
}

static int scripted_probe(fast_worker *w, const void *position, int beta, board_move *best)
{
    (void)position, (void)beta;
    const score_range open = {WATCHED_BETA - 1, WATCHED_BETA};
    const score_range above = {WATCHED_BETA, 9};
    const score_range below = {-9, WATCHED_BETA - 1};
    poll_after(w, open, open);
    cr_assert_eq(w->unwind, UNWIND_NONE);
    poll_after(w, open, above);
    cr_assert(w->unwind == 1 && w->unwind_value == above.lower);
    poll_after(w, below, above);
    cr_assert(w->unwind == 0 && w->unwind_value == below.upper);
    *best = MOVE_NONE;
    return 1;
}

static int scripted_window(fast_worker *w, const void *position, score_range open, int last_beta)
{
    (void)w, (void)position, (void)last_beta;
    return open.upper;
}

static void scripted_open(fast_worker *w)
{
    (void)w;
}

static const fast_instance *scripted_instance(const board *b)
{
    (void)b;
    static const fast_instance instance = {1, 0, scripted_open, scripted_window, scripted_probe};
    return &instance;
}

Test(driver, a_thread_unwinds_to_the_outermost_node_that_another_has_settled)
{
    const game_adapter adapter = {.fast = scripted_instance};
    const bitsolve_game game = {.adapter = &adapter};
    transposition_table *table = tt_new(1, 64, 1 << 20);
    fast_solver *solver = fast_new(&game, table, (fast_tuning){0});
    score_proof proof = proof_new(WINDOW_RESULT);
    bitsolve_limits limits;
    limits_init(&limits);
    cr_assert_eq(fast_search(solver, NULL, &proof, &limits), BITSOLVE_OK);
    cr_assert_eq(proof.range.lower, 1);
    fast_free(solver);
    tt_free(table);
}

/* These searches are long enough for threads to overtake each other, even on one core. */
Test(driver, many_threads_agree_with_one_on_long_searches)
{
    test_is_long();
    bitsolve_game *game = test_game("connect4:6x5");
    bitsolve_solver *solvers[] = {test_solver(game), test_solver(game)};
    bitsolve_solver_set(solvers[0], BITSOLVE_THREADS, 1, NULL);
    bitsolve_solver_set(solvers[1], BITSOLVE_THREADS, 8, NULL);
    void *position = test_position(game, "start")->state;
    random_state random = {1};
    for (int i = 0; i < 40; i++) {
        score_proof proofs[] = {proof_new(WINDOW_EXACT), proof_new(WINDOW_EXACT)};
        game->board.game->start(&game->board, position);
        test_play_random(&game->board, position, 3, &random);
        solver_tune(solvers[1], (fast_tuning){.eager = true});
        for (int j = 0; j < 2; j++) {
            cr_assert_eq(solver_prove(solvers[j], position, &proofs[j], NULL, NULL), BITSOLVE_OK);
        }
        cr_assert(proofs[1].range.lower == proofs[0].range.lower &&
                      proofs[1].range.upper == proofs[0].range.upper,
                  "position %d", i);
    }
}

/* A half-grown table would give one position's bounds for another's. */
Test(driver, no_search_runs_on_a_table_whose_growth_was_stopped)
{
    enum { MEMORY = 32 << 20 };
    bitsolve_game *game = test_game("connect4");
    const void *position = test_position(game, "226744515337")->state;
    transposition_table *table = fast_new_table(game, MEMORY);
    fast_solver *solver = fast_new(game, table, (fast_tuning){.eager = true});
    bitsolve_limits limits;
    limits_init(&limits);
    limits.threads = 4;
    table->stores = MEMORY;
    score_proof proof = proof_new(WINDOW_EXACT);
    proof.range = game->adapter->scoring->range(&game->board, position);
    bitsolve_limits_cancel(&limits);
    while (table->unmoved == 0) {
        cr_assert_eq(fast_search(solver, position, &proof, &limits), BITSOLVE_CANCELLED);
    }
    cr_assert_eq(limits.nodes, 0);
    limits.cancelled = false;
    cr_assert_eq(fast_search(solver, position, &proof, &limits), BITSOLVE_OK);
    cr_assert(proof.range.lower == 7 && proof.range.upper == 7);
    fast_free(solver);
    tt_free(table);
}
