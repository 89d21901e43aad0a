/* The built-in 7x6 book. */
#include "tests/support/support.h"

Test(connect4_book, gives_the_published_first_moves)
{
    const char *out = test_run("bitsolve analyze connect4 --format csv").out;
    assert_contains(out, ",book,");
    assert_contains(out, "1=loss=-2=40 2=loss=-1=42 3=draw=0=42 4=win=1=41 5=draw=0=42 "
                         "6=loss=-1=42 7=loss=-2=40");
}

Test(connect4_book, is_whole_and_a_sample_of_its_last_ply_is_solved_again)
{
    test_is_long();
    test_output run = test_run("bitsolve table verify '%s' --sample 3 --seed 1 --format json",
                               test_source("solver/games/connect4/7x6.book"));
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, "\"solved_again\":3}");
}

Test(connect4_book, holds_ten_plies_and_can_be_switched_off)
{
    assert_contains(test_run("bitsolve solve connect4 4444415555 --format json").out,
                    "\"nodes\":0,");
    assert_contains(test_run("bitsolve solve connect4 4455 --format json").out, "\"book\"");
    assert_contains(test_run("bitsolve solve connect4 4455 --format json --no-book").out,
                    "\"search\"");
    assert_contains(test_run("bitsolve solve connect4 44553311117 --format json").out,
                    "\"search\"");
    assert_contains(test_run("bitsolve solve connect4:7x6x3 44 --format json").out, "\"search\"");
}

Test(connect4_book, shortens_an_analysis_at_its_last_ply_and_changes_no_score)
{
    const bitsolve_game *game = test_game("connect4");
    const bitsolve_position *position = test_position(game, "4444415555");
    bitsolve_answer *answers[2];
    for (int book = 0; book < 2; book++) {
        bitsolve_solver *solver = test_solver(game);
        test_set(solver, BITSOLVE_BOOK, book);
        test_set(solver, BITSOLVE_THREADS, 1);
        cr_assert_eq(bitsolve_analyze(solver, position, &answers[book], NULL), BITSOLVE_OK);
    }
    for (int i = 0, scores[2]; bitsolve_answer_move(answers[0], i) != NULL; i++) {
        cr_assert(bitsolve_answer_score(bitsolve_answer_move(answers[0], i), &scores[0]));
        cr_assert(bitsolve_answer_score(bitsolve_answer_move(answers[1], i), &scores[1]));
        cr_assert_eq(scores[0], scores[1]);
    }
    cr_assert_lt(bitsolve_answer_nodes(answers[1]), bitsolve_answer_nodes(answers[0]));
    bitsolve_answer_free(answers[0]);
    bitsolve_answer_free(answers[1]);
}

Test(connect4_book, agrees_with_the_openings_in_the_sets_of_pons)
{
    test_output run =
        test_run("cat '%s' '%s' '%s' | grep -E '^.{1,10} ' | "
                 "bitsolve solve connect4 --file - --check --format csv",
                 test_shared("connect4/Test_L1_R1"), test_shared("connect4/Test_L1_R2"),
                 test_shared("connect4/Test_L1_R3"));
    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_null(strstr(run.out, ",search"));
}
