/* count and solve --all. */
#include "tests/support/support.h"

Test(count, gives_the_known_figures_of_tictactoe)
{
    cr_assert_str_eq(
        test_run("bitsolve count tictactoe --format json").out,
        "{\"game\":\"mnk:3x3x3\",\"positions\":5478,\"up_to_symmetry\":765,"
        "\"finished\":958,\"mover_wins\":2836,\"draws\":1068,\"mover_loses\":1574,"
        "\"by_stones\":[1,9,72,252,756,1260,1520,1140,390,78],\"games\":\"255168\"}\n");
    assert_contains(test_run("bitsolve count tictactoe").out,
                    "5,478 positions, 765 up to symmetry");
    assert_contains(test_run("bitsolve count tictactoe --by-ply --format csv").out,
                    "\n9,78,15,78,62,16,0\n");
}

Test(count, matches_the_outside_counts)
{
    char *text = test_read_file(test_shared("counts.tsv"), NULL);
    char *f[9];
    int rows = 0;
    for (test_next_row(&text, f, 9); test_next_row(&text, f, 9) == 9; rows++) {
        assert_contains(test_run("bitsolve count %s --format csv", f[0]).out,
                        test_format("\n%s,%s,%s,%s,%s,%s,%s,%s,", f[0], f[1], f[2], f[3], f[4],
                                    f[5], f[6], f[8]));
    }
    cr_assert_gt(rows, 10);
}

Test(count, counts_games_first_plies_and_go)
{
    assert_contains(test_run("bitsolve count mnk:4x4x4").out, "15,038,733,958,272 possible games");
    assert_contains(test_run("bitsolve count connect4 --depth 10 --format json").out,
                    "\"mover_wins\":null,\"draws\":null,\"mover_loses\":null,\"by_stones\":[1,7,49,"
                    "238,1120,4263,16422,54859,184275,558186,1662623],\"games\":null}");
    assert_contains(test_run("bitsolve count othello --depth 5 --format csv").out,
                    ",1 4 12 54 236 1288,");
    assert_contains(test_run("bitsolve count mnk:8x8x1 --format csv").out, "mnk:8x8x1,65,11,64,");
    assert_contains(test_run("bitsolve count go:3x3 --format json").out, "\"positions\":12675,");
    cr_assert_eq(test_run("bitsolve count go:3x3 --depth 2").status, 2);
    cr_assert_eq(test_run("bitsolve count chess").status, 2);
}

Test(count, a_table_or_a_book_gives_the_same_results)
{
    const char *count = "bitsolve count connect4:4x4 --by-ply --format csv";
    test_run(
        "bitsolve table build connect4:4x4 -o t; bitsolve table build connect4:4x4 --depth 5 -o b");
    const char *whole = test_run("%s", count).out;
    const char *start = test_run("%s | head -n 7", count).out;
    for (const char *file = "tb"; *file != '\0'; file++) {
        cr_assert_str_eq(test_run("%s --table %c", count, *file).out, whole);
        cr_assert_str_eq(test_run("%s --table %c --depth 5", count, *file).out, start);
    }
}

Test(count, refuses_what_cannot_fit_and_spares_the_output)
{
    static const char *const jobs[] = {
        "solve connect4 --all",
        "solve othello --all",
        "count mnk:10x10x5",
        "count connect4:9x7",
        "count connect4:5x5 --memory 8M",
    };
    for (size_t i = 0; i < sizeof jobs / sizeof jobs[0]; i++) {
        test_output run = test_run("echo old >out; bitsolve %s -o out", jobs[i]);
        cr_assert_eq(run.status, 3, "%s", jobs[i]);
        assert_contains(run.err, "of memory");
        cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), "old\n");
    }
    assert_contains(test_run("bitsolve count mnk:10x10x5").err, "more than 1,000 EB of memory");
    cr_assert_eq(test_run("bitsolve count go:19x19").status, 3);
    cr_assert_eq(test_run("bitsolve count connect4:5x5 --time-limit 1e-9").status, 3);
}

/* The number of rows, of different keys, and the sum of the class sizes. */
static const char *sum_rows(const char *arguments)
{
    return test_run("bitsolve solve %s --all --format csv | awk -F, "
                    "'NR > 1 { keys += !seen[$3]++; sum += $8 } END { print NR - 1, keys, sum }'",
                    arguments)
        .out;
}

Test(solve_all, has_a_row_for_each_class_or_position)
{
    cr_assert_str_eq(sum_rows("tictactoe"), "765 765 5478\n");
    cr_assert_str_eq(sum_rows("tictactoe --no-symmetry"), "5478 5478 5478\n");
    cr_assert_str_eq(sum_rows("mnk:4x3x3"), "28275 28275 111973\n");
    cr_assert_str_eq(sum_rows("othello:4x4"), "14401 14401 62789\n");
}

Test(solve_all, writes_each_format)
{
    assert_contains(
        test_run("bitsolve solve tictactoe --all --format json").out,
        "\n{\"board\":\"XO./.../...\",\"to_move\":\"X\",\"key\":\"0x401\",\"result\":\"win\","
        "\"score\":2,\"plies\":5,\"best_moves\":[\"a2\",\"b2\",\"a3\"],\"class_size\":8}\n");
    assert_contains(test_run("bitsolve solve tictactoe --all --weak --format csv").out,
                    "\nXO./.../...,X,0x401,win,,,a2 b2 a3,8\n");
    assert_contains(test_run("bitsolve solve tictactoe --all").out,
                    "5,478 positions, 765 up to symmetry. The start is a draw");
    cr_assert_eq(test_run("bitsolve solve tictactoe --all -o /dev/full").status, 1);
}

Test(solve_all, the_retrograde_solver_gives_the_reference_solvers_rows)
{
    test_output run = test_run("all='bitsolve solve connect4:5x3x3 --all --format csv'; "
                               "$all | sort >swept && $all --engine reference | sort | cmp - swept "
                               "&& grep -cv ^board swept");
    cr_assert_eq(run.status, 0, "%s%s", run.out, run.err);
    const char *classes =
        test_run("bitsolve count connect4:5x3x3 --format csv | tail -n 1 | cut -d, -f3").out;
    cr_assert_str_eq(run.out, classes);
}

Test(solve_all, the_committed_results_are_current)
{
    cr_assert_str_eq(test_run("bitsolve solve tictactoe --all --format csv").out,
                     test_read_file(test_source("results/tictactoe.csv"), NULL));
    cr_assert_str_eq(test_run("bitsolve count connect4:4x4 --by-ply --format csv").out,
                     test_read_file(test_source("results/outcomes/connect4-4x4.csv"), NULL));
}
