/*
 * A search that is stopped must claim nothing false, and leave nothing false in its table. A call
 * that is cancelled beforehand stops at its first check, so these tests do not depend on timing.
 */
#include <math.h>

#include "tests/support/agreement.h"
#include "tests/support/support.h"

enum { POSITIONS = 8, STOPS = 6 };

static int true_score(bitsolve_solver *oracle, const bitsolve_position *position, const char *move)
{
    bitsolve_position *after = bitsolve_position_copy(position);
    score_proof proof = proof_new(WINDOW_EXACT);
    if (bitsolve_position_play(after, move, NULL) != BITSOLVE_OK ||
        solver_prove(oracle, after->state, &proof, NULL, NULL) != BITSOLVE_OK) {
        cr_assert_fail("no score after '%s'", move);
    }
    bitsolve_position_free(after);
    return *move == '\0' ? proof.range.lower : -proof.range.lower;
}

static bool allows(const bitsolve_answer *answer, int score)
{
    int lower;
    int upper;
    bitsolve_answer_bounds(answer, &lower, &upper);
    return lower <= score && score <= upper;
}

static bool is_true(bitsolve_solver *oracle, const bitsolve_position *position,
                    const bitsolve_answer *answer, bool weak)
{
    int score = true_score(oracle, position, "");
    bool agrees = allows(answer, score);
    if (bitsolve_answer_best(answer) != NULL) {
        int kept = true_score(oracle, position, bitsolve_answer_best(answer));
        agrees &= kept == score || (weak && kept * score > 0);
    }
    const bitsolve_answer *move;
    for (int i = 0; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        agrees &= allows(move, true_score(oracle, position, bitsolve_answer_best(move)));
    }
    return agrees;
}

/* Returns how many of the calls were stopped before they knew the result. */
static int interrupt(bitsolve_solver *solver, bitsolve_solver *oracle,
                     const bitsolve_position *position, bool weak)
{
    int unfinished = 0;
    test_set(solver, BITSOLVE_WEAK, weak);
    for (int call = 0; call <= STOPS; call++) {
        if (call < STOPS) {
            bitsolve_solver_cancel(solver);
        }
        bitsolve_answer *answer;
        bitsolve_status status =
            (call % 3 == 1 ? bitsolve_analyze : bitsolve_solve)(solver, position, &answer, NULL);
        if (status != (call < STOPS ? BITSOLVE_CANCELLED : BITSOLVE_OK) ||
            !is_true(oracle, position, answer, weak)) {
            char text[BOARD_TEXT];
            bitsolve_position_board(position, text, sizeof text);
            cr_assert_fail("%s %s, call %d", position->game->name, text, call);
        }
        unfinished += bitsolve_answer_result(answer) == BITSOLVE_UNKNOWN;
        bitsolve_answer_free(answer);
    }
    return unfinished;
}

/* A call shares out its time limit. Wherever that falls, what it says must be true. */
static void hurry(const bitsolve_position *position, bitsolve_solver *oracle, bool weak)
{
    bitsolve_solver *solver = test_solver(position->game);
    test_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST);
    test_set(solver, BITSOLVE_THREADS, 1);
    test_set(solver, BITSOLVE_WEAK, weak);
    bitsolve_status status = BITSOLVE_TIME_LIMIT;
    for (int doublings = 0; status == BITSOLVE_TIME_LIMIT; doublings++) {
        test_set(solver, BITSOLVE_SECONDS, ldexp(1e-5, doublings));
        bitsolve_answer *answer;
        bitsolve_solve(solver, position, &answer, NULL);
        cr_assert(answer != NULL && is_true(oracle, position, answer, weak));
        bitsolve_answer_free(answer);
        status = bitsolve_analyze(solver, position, &answer, NULL);
        cr_assert(answer != NULL && is_true(oracle, position, answer, weak));
        const bitsolve_answer *move;
        for (int i = 0, score; (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
            bool settled = weak ? bitsolve_answer_result(move) != BITSOLVE_UNKNOWN
                                : bitsolve_answer_score(move, &score);
            cr_assert(status != BITSOLVE_OK || (settled && bitsolve_answer_best(answer) != NULL));
        }
        bitsolve_answer_free(answer);
    }
}

static void interrupt_game(const char *name, int back, bitsolve_engine engine)
{
    bitsolve_game *game = test_game(name);
    bitsolve_position *position = test_position(game, "start");
    bitsolve_solver *oracle = test_solver(game);
    bitsolve_solver *solver = test_solver(game);
    test_set(oracle, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE);
    test_set(solver, BITSOLVE_ENGINE, engine);
    test_set(solver, BITSOLVE_THREADS, 1);
    random_state random = {back};
    int unfinished = 0;
    for (int i = 0; i < POSITIONS; i++) {
        solver_tune(solver, (fast_tuning){.eager = true});
        agreement_position(&game->board, position->state, back, &random);
        unfinished += interrupt(solver, oracle, position, i % 4 == 3);
        if (engine == BITSOLVE_ENGINE_FAST) {
            hurry(position, oracle, i % 2 == 1);
        }
    }
    cr_assert_gt(unfinished, 0, "%s was never stopped in time", name);
}

Test(interrupted, answers_stay_true_during_and_after)
{
    for (int engine = BITSOLVE_ENGINE_REFERENCE; engine <= BITSOLVE_ENGINE_FAST; engine++) {
        interrupt_game("connect4:5x4", 15, engine);
        interrupt_game("mnk:4x3x3", 9, engine);
        interrupt_game("mnk:4x3x3:misere", 9, engine);
        interrupt_game("othello:4x4", 10, engine);
    }
}
