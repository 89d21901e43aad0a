/* Files of positions: order, errors, --check, --resume, and output that can't be written. */
#include "solver/platform/system.h"
#include "tests/cli/support.h"

static const char mixed[] = "b2 a2 2\n\nb2 b2\nXX./OO./... 3\n\"quoted\\\nstart 1\n";

Test(cli_batch, a_bad_line_keeps_its_place)
{
    test_save("in", mixed);
    test_output run = test_run("bitsolve solve tictactoe --file in --format json --threads 3");
    assert_status(run, 1);
    cr_assert_str_eq(test_fields(run.out, "line score"), "1 2;3 -;4 3;5 -;6 0");
    assert_contains(run.out, "{\"input\":\"b2 b2\",\"line\":3,\"error\":\"move 2 (b2): the cell");
    assert_contains(run.err, "in, line 3: move 2 (b2): the cell is occupied");
    assert_contains(run.err, "2 of 5 positions could not be answered");
}

Test(cli_batch, threads_keep_the_order)
{
    test_run("for a in 1 2 3 4; do for b in 1 2 3 4; do for c in 1 2 3 4 9; do "
             "echo $a$b$c; echo $a$b$c$a$b; done; done; done >in");
    const char *format = "bitsolve solve connect4:4x4 --file in --format json --memory 8M";
    const char *alone = test_fields(test_run("%s --threads 1", format).out, "input line score");
    cr_assert_str_eq(test_fields(test_run("%s --threads 8", format).out, "input line score"),
                     alone);
    cr_assert_str_eq(
        test_fields(test_run("%s --threads 2 --fresh", format).out, "input line score"), alone);
    assert_contains(alone, ";44944 160 -");
}

Test(cli_batch, check_compares_scores_results_and_moves)
{
    static const struct {
        const char *command, *line;
        int status;
        const char *said;
    } cases[] = {
        {"solve tictactoe", "b2 a2 2", 0, "1 passed, 0 failed"},
        {"solve tictactoe", "b2 a2 3", 1, "expected score 3, but it is 2"},
        {"solve tictactoe", "b2 a2", 1, "nothing was compared"},
        {"solve tictactoe", "", 1, "nothing was compared"},
        {"solve tictactoe --weak", "b2 a2 2", 0, "1 passed"},
        {"solve tictactoe --weak", "b2 a2 0", 1, "expected score 0"},
        {"solve tictactoe", "x,x,x,o,o,b,b,b,b,positive", 0, "1 passed"},
        {"solve tictactoe", "x,x,x,o,o,b,b,b,b,negative", 1, "expected a draw or a win"},
        {"solve othello:4x4", "..../.OX./.XO./.... X; b1:-10;", 0, "1 passed"},
        {"solve othello:4x4", "..../.OX./.XO./.... X; b1:-8;", 1, "expected score -8"},
        {"analyze othello:4x4", "..../.OX./.XO./.... X; b1:-10; a2:-12;", 1, "-12 for a2"},
        {"solve connect4:9x7 --time-limit 0.01", "5 0", 1, "nothing was compared"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run =
            test_run("echo '%s' | bitsolve %s --file - --check", cases[i].line, cases[i].command);
        assert_status(run, cases[i].status);
        assert_contains(run.err, cases[i].said);
    }
}

Test(cli_batch, a_bad_line_outranks_a_limit)
{
    const char *command = "bitsolve solve connect4:9x7 --file - --time-limit 0.01";
    assert_status(test_run("printf '5\\n1212121\\n' | %s", command), 3);
    assert_status(test_run("printf '5\\n0\\n' | %s", command), 1);
}

Test(cli_batch, the_uci_data_sets_are_read_as_they_are)
{
    test_output run = test_run("bitsolve solve tictactoe --file '%s' --check >/dev/null",
                               test_shared("lines/tic-tac-toe.data"));
    assert_contains(run.err, "958 passed, 0 failed");
    run = test_run("head -1 '%s' | bitsolve show connect4 --file - --format json",
                   test_shared("connect4/connect-4-sample.data"));
    cr_assert_str_eq(test_fields(run.out, "board"),
                     "...O.../...X.../...O.../...X.../..OO.../..XX...");
}

Test(cli_batch, serves_as_a_co_process)
{
    /* Each line is sent only after the answer to the last, so any waiting would never end. */
    test_output run =
        test_run("mkfifo in out; timeout 60 bitsolve solve tictactoe --file - <in >out & "
                 "exec 3>in 4<out; for line in 'Not a position' b2 'XX.\\nOO.\\n...' 'b2 b2'; do "
                 "printf \"$line\\n\" >&3; read -r answer <&4; echo \"$answer\"; done; "
                 "exec 3>&-; wait $!");
    assert_status(run, 1);
    assert_contains(run.out, "Not a position: error: ");
    assert_contains(run.out, "\nb2: O to move draws");
    assert_contains(run.out, "\nXX./OO./...: X to move wins in 1");
    assert_contains(run.out, "\nb2 b2: error: ");
}

Test(cli_batch, an_answer_is_not_held_back_and_survives_ctrl_c)
{
    test_save("in", "1212121\nstart\n121212\n");
    test_output run = test_run("bitsolve solve connect4:9x7 --file in -o out --threads 1 "
                               "--time-limit 60 --format json & "
                               "until [ -s out ]; do sleep 0.01; done; kill -INT $!; wait $!");
    assert_status(run, 130);
    assert_contains(run.err, "interrupted after 1 answer; --resume");
    cr_assert_str_eq(test_fields(test_read_file(test_scratch("out"), NULL), "line"), "1");
}

Test(cli_batch, resume_goes_on_from_any_byte)
{
    static const char *const formats[] = {"text", "json", "csv"};
    test_save("in", mixed);
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        const char *command =
            test_format("bitsolve show tictactoe --file in --format %s", formats[i]);
        const char *whole = test_run("%s", command).out;
        size_t first_line = strcspn(whole, "\n"), size = strlen(whole);
        size_t cuts[] = {0, 3, first_line, first_line + 1, size / 2, size - 1, size};
        for (size_t j = 0; j < sizeof cuts / sizeof cuts[0]; j++) {
            test_write_file(test_scratch("out"), whole, cuts[j]);
            test_output run = test_run("%s -o out --resume", command);
            assert_status(run, 1);
            assert_contains(run.err, "2 of 5 positions");
            cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), whole);
        }
    }
}

Test(cli_batch, resume_keeps_the_answers_and_the_checks_that_it_finds)
{
    test_save("in", "b2 1\nb2 a2 2\n");
    test_run("head -1 in | bitsolve solve tictactoe --file - --check --format json | "
             "sed 's/search/earlier/' >out");
    test_output run =
        test_run("bitsolve solve tictactoe --file in --check --format json -o out --resume");
    assert_status(run, 1);
    assert_contains(run.err, "1 passed, 1 failed");
    cr_assert_str_eq(test_fields(test_run("cat out").out, "source check"),
                     "earlier failed;search passed");
}

Test(cli_batch, resume_refuses_answers_to_other_options)
{
    static const struct {
        const char *line, *command, *one, *other, *formats;
    } cases[] = {
        {"b2", "solve tictactoe", "", "--weak", "text json csv"},
        {"XXX/OO./...", "analyze tictactoe", "", "--weak", "text json csv"},
        {"b2", "solve tictactoe", "", "--line", "json csv"},
        {"b2 0", "solve tictactoe", "", "--check", "json csv"},
        {"b2 a1", "show tictactoe", "", "--empties 8", "json csv"},
        {"b2", "perft tictactoe", "1", "2", "text json csv"},
        {"e2e4", "solve chess", "--mate 1", "--mate 2", "json csv"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_save("in", cases[i].line);
        for (char *formats = test_format("%s", cases[i].formats); formats != NULL;) {
            const char *command = test_format("bitsolve %s --file in -o out --format %s",
                                              cases[i].command, strsep(&formats, " "));
            const char *options[] = {cases[i].one, cases[i].other};
            for (int first = 0; first < 2; first++) {
                const char *made = test_format("%s %s", command, options[first]);
                assert_status(test_run("%s && %s --resume", made, made), 0);
                test_output run = test_run("%s %s --resume", command, options[!first]);
                assert_status(run, 1);
                assert_contains(run.err, "cannot resume from out");
            }
        }
    }
}

Test(cli_batch, idle_threads_join_a_line_that_is_under_way)
{
    if (system_cores() < 2) {
        cr_skip_test("needs two cores");
    }
    /* Only a thread that searches gathers 5 ticks of CPU. The time limit ends a wait in vain. */
    test_save("in", "start\n1212121\n# the end\n");
    test_output run = test_run(
        "bitsolve solve connect4:9x7 --file in --threads 2 --time-limit 30 -o out & "
        "until [ -s out ] || [ $(cat /proc/$!/task/*/stat | awk '$14 >= 5' | wc -l) -ge 2 ]; "
        "do sleep 0.05; done; kill -INT $!; wait $!");
    assert_status(run, 130);
    assert_contains(run.err, "interrupted after 0 answers");
}

Test(cli_batch, other_files_are_never_overwritten_by_mistake)
{
    static const char *const makers[] = {
        "echo notes",
        "printf notes",
        "echo a1 | bitsolve solve tictactoe --file - --format json",
        "bitsolve solve mnk:3x3x3:misere --file in --format json",
        "bitsolve analyze tictactoe --file in --format json",
        "bitsolve solve tictactoe --file in --format csv",
    };
    test_save("in", "b2\n");
    for (size_t i = 0; i < sizeof makers / sizeof makers[0]; i++) {
        const char *before = test_run("%s | tee out", makers[i]).out;
        test_output run =
            test_run("bitsolve solve tictactoe --file in --format json -o out --resume");
        assert_status(run, 1);
        assert_contains(run.err, "cannot resume from out");
        cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), before);
    }
    assert_status(test_run("bitsolve solve tictactoe --file in -o ./in"), 1);
    cr_assert_str_eq(test_read_file(test_scratch("in"), NULL), "b2\n");
}

Test(cli_batch, a_full_disk_is_an_error)
{
    static const char *const commands[] = {"solve tictactoe",
                                           "solve tictactoe --file in",
                                           "solve tictactoe --file in --format csv",
                                           "analyze tictactoe --format svg",
                                           "show connect4",
                                           "games --format json",
                                           "--help",
                                           "--version"};
    test_save("in", "b2\na1\na2\n");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        test_output run = test_run("bitsolve %s >/dev/full", commands[i]);
        assert_status(run, 1);
        assert_contains(run.err, "No space left on device");
    }
    assert_status(test_run("bitsolve solve tictactoe --file in -o /dev/full"), 1);
    assert_status(test_run("bitsolve solve tictactoe >&-"), 1);
}

Test(cli_batch, a_disk_that_fills_up_loses_nothing)
{
    const char *command = "bitsolve show tictactoe --file in";
    test_run("yes b2 | head -500 >in");
    test_output run = test_run("ulimit -f 4; %s -o out", command);
    assert_status(run, 1);
    assert_contains(run.err, "cannot write out");
    assert_status(test_run("%s -o out --resume && %s | cmp - out", command, command), 0);
}

Test(cli_batch, a_closed_pipe_stops_the_work)
{
    test_output run = test_run("yes b2 2>/dev/null | { bitsolve solve tictactoe --file -; echo $? "
                               ">status; } | head -1; cat status");
    assert_contains(run.out, "\n1\n");
    cr_assert_str_empty(run.err);
}

Test(cli_batch, echoed_input_stays_text)
{
    test_save("in", "b2\n=cmd|x\n@A1\n+1\n\033[31m\"<\\\xff\xe2\x80\xae\n");
    const char *command = "bitsolve solve tictactoe --file in --format";
    cr_assert_str_eq(test_fields(test_run("%s json", command).out, "input"),
                     "b2;=cmd|x;@A1;+1;?[31m\"<\\?");
    const char *csv = test_run("%s csv", command).out;
    assert_contains(csv, "\n'=cmd|x,2,");
    assert_contains(csv, "\n'@A1,3,");
    assert_contains(csv, "\n'+1,4,");
    assert_contains(csv, "\n\"?[31m\"\"<\\?\",5,");
    test_output text = test_run("%s text", command);
    cr_assert(strpbrk(text.out, "\033\xff\xe2") == NULL &&
              strpbrk(text.err, "\033\xff\xe2") == NULL);
}
