/* The batches and streams of bitsolve_solve.h. */
#include <bitsolve.h>

#include "tests/support/support.h"

enum { COUNT = 200, CELLS = 16, MOVES = 17 };

static void assert_batch_agrees(const char *name)
{
    const bitsolve_game *game = test_game(name);
    bitsolve_solver *solver = test_solver(game);
    static const bitsolve_position *positions[COUNT];
    static int8_t cells[COUNT][CELLS], sides[COUNT], results[COUNT];
    static int32_t scores[COUNT], best[COUNT], by_move[COUNT * MOVES];
    random_state random = {1};
    for (int i = 0; i < COUNT; i++) {
        positions[i] = test_position(game, "start");
        test_play_random(&game->board, positions[i]->state, 6 + i % 8, &random);
        bitsolve_position_cells(positions[i], cells[i], CELLS);
        sides[i] = (int8_t)bitsolve_position_side(positions[i]);
    }
    test_set(solver, BITSOLVE_THREADS, 3);
    bitsolve_batch solved = {sizeof solved, COUNT, positions, .results = results, .best = best};
    bitsolve_batch analysed = {sizeof analysed,          COUNT,
                               .cells = (int8_t *)cells, .sides = sides,
                               .scores = scores,         .move_scores = by_move};
    cr_assert_eq(bitsolve_solve_batch(solver, &solved, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_analyze_batch(solver, &analysed, NULL), BITSOLVE_OK);
    for (int i = 0, moves = bitsolve_game_describe(game)->moves; i < COUNT; i++) {
        bitsolve_answer *answer;
        const bitsolve_answer *move;
        int score, legal = 0;
        cr_assert_eq(bitsolve_analyze(solver, positions[i], &answer, NULL), BITSOLVE_OK);
        cr_assert(bitsolve_answer_score(answer, &score) && score == scores[i]);
        cr_assert_eq(results[i], bitsolve_answer_result(answer));
        for (; (move = bitsolve_answer_move(answer, legal)) != NULL; legal++) {
            bitsolve_answer_score(move, &score);
            cr_assert_eq(by_move[i * moves + bitsolve_answer_best_move(move)], score);
            cr_assert_eq(bitsolve_answer_is_best(answer, legal), score == scores[i]);
        }
        cr_assert(legal > 0 ? by_move[i * moves + best[i]] == scores[i]
                            : best[i] == BITSOLVE_NO_MOVE);
        for (int number = 0; number < moves; number++) {
            legal -= by_move[i * moves + number] != BITSOLVE_NO_SCORE;
        }
        cr_assert_eq(legal, 0);
        bitsolve_answer_free(answer);
    }
}

Test(api_batch, agrees_with_single_answers)
{
    assert_batch_agrees("connect4:4x4");
    assert_batch_agrees("othello:4x4");
}

Test(api_batch, names_the_first_bad_position_and_claims_nothing_when_cancelled)
{
    bitsolve_solver *solver = test_solver(test_game("tictactoe"));
    int8_t cells[3 * 9] = {[9] = 5, [18] = 5}, results[3] = {0};
    bitsolve_batch batch = {sizeof batch, 3, .cells = cells, .results = results};
    bitsolve_error error;
    cr_assert_eq(bitsolve_solve_batch(solver, &batch, &error), BITSOLVE_BAD_POSITION);
    cr_assert(strstr(error.message, "position at index 1"), "%s", error.message);
    batch.count = 1;
    bitsolve_limits_cancel(bitsolve_solver_limits(solver));
    cr_assert_eq(bitsolve_solve_batch(solver, &batch, NULL), BITSOLVE_CANCELLED);
    cr_assert_eq(results[0], BITSOLVE_UNKNOWN);
    cr_assert_eq(bitsolve_solve_batch(solver, &batch, NULL), BITSOLVE_OK);
    cr_assert_eq(results[0], BITSOLVE_DRAW);
}

typedef struct {
    int tasks[COUNT], taken, delivered, misplaced, cancel_at;
    bitsolve_limits *limits;
} sequence;

static void *take(void *context, bool *more)
{
    sequence *s = context;
    *more = s->taken + 1 < COUNT;
    if (s->taken + 1 == s->cancel_at) {
        bitsolve_limits_cancel(s->limits);
    }
    return s->taken < COUNT ? &s->tasks[s->taken++] : NULL;
}

/* It claims so many bytes that taking has to wait. */
static size_t work(void *context, void *task, const bitsolve_worker *worker)
{
    (void)context;
    *(int *)task = worker->solver != NULL && worker->number < 4;
    return 3 << 20;
}

static void deliver(void *context, void *task)
{
    sequence *s = context;
    s->misplaced += task != &s->tasks[s->delivered++] || *(int *)task != 1;
}

Test(api_stream, delivers_in_order_all_that_it_took)
{
    bitsolve_solver *solver = test_solver(test_game("tictactoe"));
    test_set(solver, BITSOLVE_THREADS, 4);
    for (int cancel_at = 50; cancel_at >= 0; cancel_at -= 50) {
        sequence s = {.cancel_at = cancel_at, .limits = bitsolve_solver_limits(solver)};
        bitsolve_stream stream = {sizeof stream, take, work, deliver, &s, .solver = solver};
        cr_assert_eq(bitsolve_stream_run(&stream, NULL, NULL),
                     cancel_at > 0 ? BITSOLVE_CANCELLED : BITSOLVE_OK);
        cr_assert_eq(s.taken, cancel_at > 0 ? cancel_at : COUNT);
        cr_assert(s.delivered == s.taken && s.misplaced == 0);
    }
}
