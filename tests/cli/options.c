/* Options that mean the same to many commands, as a script would pass them. */
#include "tests/cli/support.h"

static void build_table(void)
{
    assert_status(test_run("bitsolve table build connect4:4x3x3 -o t"), 0);
}

Test(cli_options, every_command_takes_the_common_ones)
{
    static const char *const commands[] = {
        "solve tictactoe",      "solve mnk:2x2x2 --all",
        "analyze tictactoe",    "review tictactoe b2",
        "count mnk:2x2x2",      "count go:2x2",
        "perft chess 1",        "show shogi",
        "solve chess --mate 1", "table build mnk:2x2x2 -o t",
        "table info t",         "table verify t",
        "table export t",       "table build mnk:2x2x2 --depth 1 -o b",
        "play tictactoe",       "engine othello",
        "life cells",           "games"};
    test_save("cells", "3o!\n");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        assert_status(test_run("bitsolve %s --threads 2 --memory 64M --time-limit 600 --seed 1 "
                               "--no-book --fresh </dev/null",
                               commands[i]),
                      0);
    }
    assert_status(test_run("bitsolve show tictactoe --threads 0"), 2);
    assert_contains(test_run("bitsolve --threads 1 solve tictactoe").err, "give a command before");
}

Test(cli_options, the_source_of_scores_changes_no_answer)
{
    static const char *const commands[] = {"count connect4:4x3x3", "review connect4:4x3x3 1122",
                                           "solve connect4:4x3x3 start --all --no-symmetry"};
    static const char *const sources[] = {"--table t", "--engine fast", "--engine reference"};
    build_table();
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const char *usual = test_run("bitsolve %s", commands[i]).out;
        for (size_t j = 0; j < sizeof sources / sizeof sources[0]; j++) {
            test_output run = test_run("bitsolve %s %s", commands[i], sources[j]);
            assert_status(run, 0);
            cr_assert(strcmp(run.out, usual) == 0, "%s %s", commands[i], sources[j]);
        }
    }
    assert_contains(test_run("bitsolve count tictactoe --table t").err, "it is for connect4:4x3x3");
    assert_contains(test_run("bitsolve table build connect4:4x4 -o dense >/dev/null && "
                             "bitsolve count connect4:4x4 --table dense")
                        .out,
                    "wins 38,675, draws 90,120 and loses 32,234");
    cr_assert_str_eq(
        test_run("bitsolve solve mnk:3x2x3 --all --no-pruning --no-transpositions").out,
        test_run("bitsolve solve mnk:3x2x3 --all").out);
}

Test(cli_options, the_output_never_replaces_the_table)
{
    static const char *const commands[] = {"solve connect4:4x3x3 --table t",
                                           "analyze connect4:4x3x3 --table t",
                                           "review connect4:4x3x3 1 --table t",
                                           "count connect4:4x3x3 --table t",
                                           "solve connect4:4x3x3 --all --table t",
                                           "table info t",
                                           "table verify t"};
    build_table();
    test_run("cp t copy; ln -s t link");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        test_output run = test_run("bitsolve %s -o link", commands[i]);
        assert_status(run, 2);
        assert_contains(run.err, "would overwrite the table");
        assert_status(test_run("cmp t copy"), 0);
    }
}

Test(cli_options, a_bad_output_path_is_refused_before_the_work)
{
    /* The work would be refused too, but with status 3. */
    static const char *const commands[] = {"life cells --generations 1e15 --time-limit 0.01",
                                           "count connect4", "solve connect4 --all"};
    test_save("cells", "bo$2bo$3o!\n");
    test_save("out", "old\n");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        test_output run = test_run("bitsolve %s -o missing/out", commands[i]);
        assert_status(run, 1);
        assert_contains(run.err, "cannot write missing/out: No such file");
        assert_contains(test_run("bitsolve %s -o .", commands[i]).err, "Is a directory");
        assert_status(test_run("bitsolve %s -o out", commands[i]), 3);
        cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), "old\n");
    }
}

Test(cli_options, the_name_of_the_output_implies_its_format)
{
    static const char *const cases[][3] = {
        {"solve tictactoe", "a.csv", "input,line,"},
        {"count mnk:2x2x2", "a.JSON", "{\"game\""},
        {"table export t --ply 0", "a.jsonl", "{\"board\""},
        {"table info t", "a.csv", "file,game,"},
        {"table verify t", "a.json", "{\"file\""},
        {"show tictactoe", "a.svg", "<svg"},
        {"solve tictactoe", "a.svg", "X to move draws"},
        {"solve tictactoe --format text", "a.csv", "X to move draws"},
    };
    build_table();
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = test_run("bitsolve %s -o %s", cases[i][0], cases[i][1]);
        assert_status(run, 0);
        cr_assert_str_empty(run.out);
        assert_contains(test_read_file(test_scratch(cases[i][1]), NULL), cases[i][2]);
    }
}

Test(cli_options, analyze_gives_the_best_line)
{
    const char *command = "bitsolve analyze tictactoe XX./OO./... --line";
    assert_contains(test_run("%s", command).out, "\nbest line: c1\n");
    cr_assert_str_eq(test_fields(test_run("%s --format json", command).out, "best_line"), "[c1]");
}

Test(cli_options, a_weak_review_judges_results_alone)
{
    const char *command = "bitsolve review tictactoe b2 b1 a1 c3 c2 --weak";
    const char *rows = test_run("%s --format json", command).out;
    cr_assert_str_eq(test_fields(rows, "score best_score lost lower changed_result"),
                     "null null null - false;null null null - true;null null null - false;"
                     "null null null - false;null null null - true;- - - - -");
    assert_contains(test_fields(rows, "move best_moves"),
                    "b1 [a1,c1,a3,c3];a1 [a1,c1,a2,c2,a3,c3];c3 [c1,a2,c2,a3,b3,c3];c2 [a2,a3];");
    assert_contains(rows,
                    "\"X\":{\"moves\":3,\"judged\":3,\"best\":2,\"kept_result\":2,\"lost\":null");
    assert_contains(test_run("%s", command).out, "   5 X c2 ??     D     W        a2 a3  <- turns");
}

Test(cli_options, life_stops_at_the_time_limit_and_at_ctrl_c)
{
    test_save("cells", "bo$2bo$3o!\n");
    static const char *const spaces[] = {"", "--torus 64x64"};
    for (size_t i = 0; i < sizeof spaces / sizeof spaces[0]; i++) {
        test_output run =
            test_run("bitsolve life cells --generations 1e15 --time-limit 0.01 %s", spaces[i]);
        assert_status(run, 3);
        assert_contains(run.err, "out of time after generation ");
        assert_contains(run.err, "with population 5");
    }
    assert_status(test_run("timeout --preserve-status -s INT 0.1 bitsolve life cells "
                           "--generations 1e15"),
                  130);
}

Test(cli_options, only_a_whole_name_is_an_option)
{
    static const char *const same[] = {"--format=csv tictactoe --X/-O-/---",
                                       "tictactoe --X/-O-/--- --format csv -o -",
                                       "-o=- tictactoe --format csv -- --X/-O-/---",
                                       "tictactoe --output=- --X/-O-/--- --format CSV"};
    for (size_t i = 0; i < sizeof same / sizeof same[0]; i++) {
        assert_contains(test_run("bitsolve show %s", same[i]).out, ",..X/.O./...,X,");
    }
    assert_contains(test_run("bitsolve show tictactoe -ox/---/---").out, "board: .OX/.../...");
    static const char *const refused[][2] = {
        {"--form csv", "unknown option '--form'"}, {"--form=csv", "unknown option '--form=csv'"},
        {"-ofile", "unknown option '-ofile'"},     {"-format csv", "unknown option '-format'"},
        {"--fresh=1", "--fresh takes no value"},   {"--format", "--format needs a value"},
        {"--format= csv", "needs a value"},        {"--file --fresh", "--file needs a value"}};
    for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
        test_output run = test_run("bitsolve show tictactoe %s", refused[i][0]);
        assert_status(run, 2);
        assert_contains(run.err, refused[i][1]);
    }
}
