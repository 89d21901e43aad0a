/* solve --mate, and --check on the answers that chess and shogi files give. */
#include "tests/cli/support.h"

#define MORPHY "kbK5/pp6/1P6/8/8/8/8/R7 w - -"

Test(mate_command, says_who_mates_and_how)
{
    assert_contains(test_run("bitsolve solve chess '" MORPHY "' --mate 3").out,
                    "White to move mates in 2 (3 plies)\nbest line: a1a6 ");
    assert_contains(test_run("bitsolve solve chess '" MORPHY "' a1a6 --mate 3").out,
                    "Black to move is mated in 1 (2 plies)");
    assert_contains(test_run("bitsolve solve chess f2f3 e7e5 g2g4 d8h4 --mate 1").out,
                    "game over: White is mated");
    assert_contains(test_run("bitsolve solve shogi --mate 2").out, "no mate by checks");
}

Test(mate_command, rows_have_the_outcome_and_its_length)
{
    test_save("in", MORPHY "\n" MORPHY " a1a6\nstart\nf2f3 e7e5 g2g4 d8h4\n");
    test_output run = test_run("bitsolve solve chess --file in --mate 2 --format json");
    assert_status(run, 0);
    cr_assert_str_eq(test_fields(run.out, "result plies mate no_mate_within"),
                     "win 3 2 null;loss 2 -1 null;no_mate null null 2;loss 0 0 null");
    assert_contains(run.out, "\"best\":\"a1a6\"");
}

Test(mate_command, a_time_limit_gives_unknown)
{
    test_output run = test_run("bitsolve solve chess --mate 64 --time-limit 0.02 --format json");
    assert_status(run, 3);
    cr_assert_str_eq(test_fields(run.out, "result plies best"), "unknown null null");
}

Test(mate_command, check_confirms_only_what_it_searched)
{
    test_save("in", MORPHY " bm #2;\n" MORPHY " bm #3;\n" MORPHY " bm #-2;\n"
                           "start; bm #2;\nstart; bm #3;\n");
    test_output run = test_run("bitsolve solve chess --file in --mate 2 --check --format json");
    assert_status(run, 1);
    cr_assert_str_eq(test_fields(run.out, "check"), "passed;failed;failed;failed;null");
}

Test(mate_command, outside_suites_hold_up_to_three_moves)
{
    test_output run = test_run("bitsolve solve chess --file '%s' --mate 3 --check",
                               test_shared("chess/mate1to4-matetrack.epd"));
    assert_contains(run.err, "44 passed, 0 failed");
    run = test_run("bitsolve solve chess --file '%s' --mate 3 --check",
                   test_shared("chess/mated1to3-matedtrack.epd"));
    assert_contains(run.err, "107 passed, 0 failed");
}

Test(perft, check_compares_each_count_up_to_the_depth)
{
    test_save("in", "start ;D1 20 ;D2 400 ;D3 1\nstart ;D1 21 ;D2 400\nstart ;D3 8902\n");
    test_output run = test_run("bitsolve perft chess 2 --file in --check --format json");
    assert_status(run, 1);
    cr_assert_str_eq(test_fields(run.out, "depth leaves check"),
                     "2 400 passed;1 20 failed;null null null");
}

Test(perft, check_does_not_pass_a_line_that_was_cut_short)
{
    test_output run = test_run(
        "bitsolve perft chess 15 'start;D1 20;D15 1' --check --time-limit 0.02 --format json");
    cr_assert_str_eq(test_fields(run.out, "leaves check"), "null null");
    cr_assert_neq(run.status, 0);
}
