/* What every game that can be solved must pass, at each of its example sizes. */
#include "tests/support/agreement.h"
#include "tests/support/support.h"

static void for_each_solvable(void (*check)(const char *name))
{
    for (int i = 0; registry_game(i) != NULL; i++) {
        const game_adapter *adapter = registry_game(i);
        for (int j = 0; adapter->scoring != NULL && adapter->engine == NULL &&
                        adapter->game->examples[j] != NULL;
             j++) {
            check(adapter->game->examples[j]);
        }
    }
}

static void check_agreement(const char *name)
{
    for (int eager = 0; eager <= 1 && test_game(name)->adapter->fast != NULL; eager++) {
        agreement a = {name, 16, .seed = eager, .back = 7, .threads = {1, 2}, {.eager = eager}};
        int compared = agreement_check(&a);
        cr_assert_geq(compared, 0, "%s", a.fault);
        cr_assert_geq(compared, a.positions / 4, "%s: only %d were compared", name, compared);
    }
}

Test(conformance, fast_equals_reference_on_one_thread_and_two_with_the_smallest_table)
{
    for_each_solvable(check_agreement);
}

/* The line must be legal, end the game, take `plies` moves, and end with the score. */
static void check_line(const bitsolve_position *start, const bitsolve_answer *answer, int score)
{
    const board *b = &start->game->board;
    bitsolve_position *end = bitsolve_position_copy(start);
    const char *line = bitsolve_answer_line(answer);
    cr_assert_eq(bitsolve_position_play(end, line, NULL), BITSOLVE_OK, "%s", line);
    cr_assert_neq(b->ops->judge(b, end->state), VERDICT_PLAYING, "%s", line);
    int plies = *line != '\0';
    for (const char *c = line; *c != '\0'; c++) {
        plies += *c == ' ';
    }
    int final = start->game->adapter->scoring->range(b, end->state).lower;
    cr_assert_eq(plies % 2 ? -final : final, score, "%s: %s", start->game->name, line);
    cr_assert(bitsolve_answer_plies(answer) == plies || bitsolve_answer_plies(answer) == -1);
    bitsolve_position_free(end);
}

static void check_analysis(const char *name)
{
    bitsolve_game *game = test_game(name);
    bitsolve_solver *solver = test_solver(game);
    bitsolve_position *position = test_position(game, "start");
    test_set(solver, BITSOLVE_LINE, 1);
    random_state random = {7};
    for (int back = 0; back < 5; back++) {
        agreement_position(&game->board, position->state, back, &random);
        bitsolve_answer *solved;
        bitsolve_answer *analysis;
        cr_assert_eq(bitsolve_solve(solver, position, &solved, NULL), BITSOLVE_OK);
        cr_assert_eq(bitsolve_analyze(solver, position, &analysis, NULL), BITSOLVE_OK);
        int score;
        int best = -SCORE_LIMIT;
        cr_assert(bitsolve_answer_score(solved, &score));
        for (int i = 0; bitsolve_answer_move(analysis, i) != NULL; i++) {
            int move_score;
            cr_assert(bitsolve_answer_score(bitsolve_answer_move(analysis, i), &move_score));
            best = score_max(best, move_score);
        }
        cr_assert_eq(best, score, "%s", name);
        check_line(position, solved, score);
        check_line(position, analysis, score);
        bitsolve_answer_free(solved);
        bitsolve_answer_free(analysis);
    }
}

Test(conformance, the_analysis_and_the_best_line_bear_out_the_score)
{
    for_each_solvable(check_analysis);
}
