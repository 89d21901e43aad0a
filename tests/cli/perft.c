/* The perft command. Its --check is tested with the games whose files have counts. */
#include "tests/support/support.h"

Test(perft, counts_known_totals)
{
    assert_contains(test_run("bitsolve perft tictactoe 0").out, "1 leaf at depth 0");
    assert_contains(test_run("bitsolve perft tictactoe 9").out, "127872 leaves at depth 9");
    assert_contains(test_run("bitsolve perft tictactoe 128").out, "0 leaves at depth 128");
    assert_contains(test_run("bitsolve perft othello 7 --board array").out, "55092 leaves");
}

Test(perft, threads_do_not_change_the_count)
{
    for (int threads = 1; threads <= 9; threads += 4) {
        test_output run = test_run("bitsolve perft othello 9 --threads %d --format json", threads);
        cr_assert_eq(run.status, 0);
        assert_contains(run.out, "3005288");
    }
}

static const char *divided(const char *count, const char *options)
{
    return test_run("bitsolve perft %s --divide %s | sed 's/ (.*//'", count, options).out;
}

/* The table is small enough to fill, and the boards have keys of each kind: own, bytes and none. */
Test(perft, a_table_does_not_change_the_count)
{
    static const char *const counts[] = {
        "tictactoe 9",
        "mnk:4x4x3 7",
        "connect4 8",
        "connect4:12x9 6",
        "othello 8",
        "othello:4x4 14",
        "shogi 4",
        "go:2x2 7",
        "chess 5",
        "chess 5 '4k3/8/8/8/1p6/8/P7/R3K2R w KQ -' --board array",
        "chess 5 'r3k2r/2p5/8/3P4/1p6/8/P7/R3K2R w KQkq -'",
    };
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        const char *plain = divided(counts[i], "");
        assert_contains(plain, "leaves at depth");
        cr_assert_str_eq(divided(counts[i], "--hash --memory 1M --threads 3"), plain);
    }
}

Test(perft, a_count_that_would_overflow_is_refused)
{
    test_output run =
        test_run("bitsolve perft chess 24 'k7/8/8/8/8/8/8/7K w - -' --hash --time-limit 30");
    cr_assert_eq(run.status, 2);
    assert_contains(run.err, "2^63");
}

Test(perft, divides_by_first_move)
{
    /* X wins at once on c1, so that move has no sequels. */
    const char *position = "tictactoe 2 a1 a2 b1 b2 --divide";
    assert_contains(test_run("bitsolve perft %s", position).out,
                    "c1: 0\nc2: 4\na3: 4\nb3: 4\nc3: 4\n16 leaves");
    assert_contains(test_run("bitsolve perft %s --format csv", position).out,
                    "c1=0 c2=4 a3=4 b3=4 c3=4");
}

Test(perft, answers_a_file_in_order_around_a_bad_line)
{
    test_output run =
        test_run("printf 'b2\\nz9\\nb2 a1\\n' | bitsolve perft tictactoe 2 --file - --format csv | "
                 "cut -d, -f1-4");
    cr_assert_str_eq(run.out, "input,line,depth,leaves\nb2,1,2,56\nz9,2,,\nb2 a1,3,2,42\n");
}

Test(perft, a_count_that_was_cut_short_is_not_given)
{
    test_output run = test_run("bitsolve perft othello 40 --time-limit 0.02 --format csv");
    cr_assert_eq(run.status, 3);
    assert_contains(run.out, ",40,,");
}

Test(perft, refuses_bad_arguments)
{
    cr_assert_eq(test_run("bitsolve perft tictactoe 129").status, 2);
    cr_assert_eq(test_run("bitsolve perft tictactoe b2").status, 2);
    cr_assert_eq(test_run("bitsolve perft tictactoe 2 --board marble").status, 2);
    cr_assert_eq(test_run("echo b2 | bitsolve perft tictactoe 2 --file - --check").status, 1);
}
