/* Scores that were computed elsewhere. */
#include <stdlib.h>

#include "solver/search/proof.h"
#include "tests/support/support.h"

static bitsolve_answer *analyze(const char *name, const char *text)
{
    bitsolve_game *game = test_game(name);
    bitsolve_solver *solver;
    bitsolve_answer *answer;
    cr_assert_eq(bitsolve_solver_new(game, &solver, NULL), BITSOLVE_OK);
    test_set(solver, BITSOLVE_THREADS, 1);
    cr_assert_eq(bitsolve_analyze(solver, test_position(game, text), &answer, NULL), BITSOLVE_OK);
    bitsolve_solver_free(solver);
    return answer;
}

/* Frees the analysis, and gives its moves as " a1=0 c1=-1 ". */
static const char *move_scores(bitsolve_answer *analysis, int *score)
{
    const char *text = " ";
    const bitsolve_answer *move;
    for (int i = 0; (move = bitsolve_answer_move(analysis, i)) != NULL; i++) {
        cr_assert(bitsolve_answer_score(move, score));
        text = test_format("%s%s=%d ", text, bitsolve_answer_best(move), *score);
    }
    cr_assert(bitsolve_answer_score(analysis, score));
    bitsolve_answer_free(analysis);
    return text;
}

Test(known_answers, every_move_of_the_brute_force_positions)
{
    char *text = test_read_file(test_shared("scores.tsv"), NULL);
    char *row[4];
    int rows = 0;
    for (test_next_row(&text, row, 4); test_next_row(&text, row, 4) == 4; rows++) {
        int score;
        const char *moves = move_scores(analyze(row[0], row[1]), &score);
        cr_assert_eq(score, strtol(row[2], NULL, 10), "%s %s", row[0], row[1]);
        cr_assert_eq(strlen(moves), strlen(row[3]) + 2, "%s %s:%s", row[0], row[1], moves);
        for (char *move = strtok(row[3], " "); move != NULL; move = strtok(NULL, " ")) {
            assert_contains(moves, test_format(" %s ", move));
        }
    }
    cr_assert_gt(rows, 300);
}

Test(known_answers, positions_that_other_solvers_got_wrong)
{
    int score;
    move_scores(analyze("connect4:7x8", "44444442222222655656666646552711111137735771"), &score);
    cr_assert_eq(score, 6);
    cr_assert_str_eq(move_scores(analyze("connect4", "55466554422442623"), &score),
                     " 1=-4 2=0 3=-4 4=-4 5=0 6=-7 7=-12 ");
    move_scores(analyze("connect4", "211131416572345677654327654322345677654321"), &score);
    cr_assert_eq(score, -1);
    cr_assert_str_eq(move_scores(analyze("connect4", "4343434"), &score), " ");
    cr_assert_eq(score, -18);
    assert_contains(test_run("bitsolve solve connect4 226744515337 --format json").out,
                    "\"score\":7,");
    assert_contains(test_run("bitsolve solve tictactoe '.X./.O./OXX O' --format json").out,
                    "\"best\":\"c1\"");
}

static void check_file(const char *game, const char *name, int lines)
{
    test_output run =
        test_run("head -n %d '%s' | bitsolve solve %s --file - --check --no-book --format csv",
                 lines, test_shared(name), game);
    cr_assert_eq(run.status, 0, "%s: %s", name, run.err);
}

Test(known_answers, the_quick_sets_of_pons)
{
    check_file("connect4", "connect4/Test_L3_R1", 1000);
    check_file("connect4", "connect4/Test_L2_R1", 1000);
    check_file("connect4", "connect4/Test_L1_R1", 1000);
    check_file("connect4", "connect4/Test_L2_R2", 1000);
}

Test(known_answers, the_uci_tic_tac_toe_rows)
{
    check_file("tictactoe", "lines/tic-tac-toe.data", 958);
}
