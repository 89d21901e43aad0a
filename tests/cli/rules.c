/* The example games, through the commands. */
#include "tests/cli/support.h"

static test_output run(const char *command)
{
    return test_run("ln -sfn \"$(dirname \"$(command -v bitsolve)\")/games\" games; %s", command);
}

static void expect_fields(const char *command, const char *names, const char *wanted)
{
    test_output output = run(test_format("bitsolve %s --format json", command));
    assert_status(output, 0);
    cr_expect_str_eq(test_fields(output.out, names), wanted, "%s gives %s", command, output.out);
}

Test(cli_rules, games_with_cycles_have_their_known_answers)
{
    expect_fields("count games/morris.so", "positions up_to_symmetry", "5390 744");
    expect_fields("analyze games/morris.so", "result plies best_moves", "win 9 [b2]");
    expect_fields("solve games/morris-flying.so", "result score plies", "draw 0 null");
    expect_fields("count games/disappearing.so --threads 3", "positions start_result start_plies",
                  "128170 win 13");
    expect_fields("analyze games/disappearing.so", "result plies best_moves", "win 13 [2,4,6,8]");
}

Test(cli_rules, games_that_end_have_their_known_answers)
{
    expect_fields("solve games/domineering-4.so --memory 1M", "result", "win");
    expect_fields("solve games/domineering-5.so --memory 1M", "result", "loss");
    expect_fields("solve games/kalah-1.so --memory 1M", "score plies", "2 null");
    expect_fields("solve games/kalah-1.so --engine retrograde", "score", "2");
    expect_fields("count games/kalah-1.so", "finished start_score start_plies", "6809 2 null");
    expect_fields("solve games/kalah-2.so --memory 1M", "score", "10");
}

Test(cli_rules, a_quick_win_needs_no_whole_solution)
{
    expect_fields("solve games/dobutsu.so b3b2 a1a2 --memory 4M", "result plies", "win 0");
    expect_fields("solve games/dobutsu.so c4c3 b2b3 c3c2 --memory 4M", "result", "win");
}

Test(cli_rules, every_example_keeps_the_contract)
{
    const char *const names[] = {"disappearing", "dobutsu", "domineering", "kalah"};
    for (int i = 0; i < 4; i++) {
        expect_fields(test_format("check games/%s.so --positions 2000", names[i]),
                      "positions whole", "2000 false");
    }
    expect_fields("check games/morris.so", "positions whole", "5390 true");
}

Test(cli_rules, a_table_is_built_verified_used_and_exported)
{
    expect_fields("table build games/morris.so -o t", "game depth", "morris null");
    expect_fields("table verify t --game games/morris.so", "kind", "table");
    expect_fields("solve games/morris.so b2 --table t", "plies source", "8 table");
    cr_assert_str_eq(run("bitsolve table export t --game games/morris.so | wc -l").out, "5391\n");
    cr_assert_str_eq(run("bitsolve table export t --game games/morris.so --sample 9 | wc -l").out,
                     "10\n");
    assert_contains(run("bitsolve table info t").err, "--game ./NAME.so");
}

Test(cli_rules, listed_positions_read_back_with_the_same_answers)
{
    test_output output = run("bitsolve solve games/morris.so --all --format csv -o all.csv && "
                             "wc -l <all.csv && "
                             "bitsolve solve games/morris.so --file all.csv --check >/dev/null");
    assert_status(output, 0);
    cr_assert_str_eq(output.out, "745\n");
}

Test(cli_rules, play_and_review_follow_a_side_that_moves_twice)
{
    expect_fields("review games/kalah-1.so 6 5 6", "to_move move lost",
                  "South 6 0;South 5 0;North 6 0;- - -");
    assert_contains(run("bitsolve review games/domineering-4.so b1 c1").out,
                    "move                    score  best  lost  best moves\n"
                    "   1 Vertical b1     ??    L8    W7");
    assert_contains(
        run("bitsolve play games/kalah-2.so --first perfect --second perfect --time-limit 0").out,
        "Game over: South wins");
    assert_contains(
        run("bitsolve play games/morris-flying.so --first perfect --second perfect --time-limit 0")
            .out,
        "a draw by repetition");
    assert_contains(run("bitsolve play games/morris.so --first perfect --second random --games 20 "
                        "--seed 1 --time-limit 0")
                        .out,
                    "X (perfect) won 20,");
}

Test(cli_rules, a_faulty_list_with_commas_is_not_cut_into_columns)
{
    test_output output = run("echo '1,5,7 1' | bitsolve solve games/disappearing.so --file -");
    assert_status(output, 1);
    assert_contains(output.out, "1,5,7 1: error: move 4");
}

Test(cli_rules, what_is_no_game_is_refused_by_its_cause)
{
    const char *const cases[][2] = {{"./none.so", "no such file"},
                                    {"./game.c", "compile it first"},
                                    {"./text.so", "./text.so: "},
                                    {"game.so", "./game.so"}};
    run("echo text | tee game.c >text.so");
    for (int i = 0; i < 4; i++) {
        test_output output = run(test_format("bitsolve solve %s", cases[i][0]));
        assert_status(output, 2);
        assert_contains(output.err, cases[i][1]);
    }
}
