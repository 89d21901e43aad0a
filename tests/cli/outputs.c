/* What an -o file holds after a failure, beside another run, and when a review is resumed. */
#include "tests/cli/support.h"

Test(cli_outputs, a_whole_file_is_replaced_in_one_step_or_not_at_all)
{
    static const char *const commands[] = {
        "life old.rle --generations 500 -o old.rle",
        "show go --format svg -o old.rle",
        "solve tictactoe --all -o old.rle",
        "solve tictactoe b2 b2 --format json -o old.rle",
        "solve tictactoe --file old.rle.gz -o old.rle",
        "solve connect4 --file in --engine fast --no-pruning -o old.rle",
        "solve connect4 --file in --engine fast --no-pruning --format csv -o new"};
    test_run("printf 'b2o$2o$bo!' >old.rle; gzip -k old.rle; echo 44 >in");
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        cr_expect_neq(
            test_run("(ulimit -f %d; bitsolve %s) >/dev/null 2>&1", i < 3 ? 0 : 9, commands[i])
                .status,
            0, "%s", commands[i]);
        cr_expect_str_eq(test_run("cat old.rle; ls -d old* new* 2>&-").out,
                         "b2o$2o$bo!old.rle\nold.rle.gz\n", "%s", commands[i]);
    }
    test_output run = test_run(
        "chmod 640 old.rle; ln -s old.rle link.rle; bitsolve life link.rle -o link.rle >/dev/null; "
        "stat -c %%a old.rle; test -L link.rle && head -c 6 old.rle");
    cr_assert_str_eq(run.out, "640\n#CXRLE");
}

Test(cli_outputs, a_second_run_on_one_file_is_turned_away)
{
    const char *command = "bitsolve solve tictactoe --file - -o out";
    test_output run = test_run(
        "mkfifo in; %s --resume <in & exec 3>in; echo b2 >&3; until [ -s out ]; do sleep 0.01; "
        "done; "
        "echo b2 | %s --resume; echo $?; echo a1 | %s; echo $?; exec 3>&-; wait $!; cut -c1-3 out",
        command, command, command);
    cr_assert_str_eq(run.out, "1\n1\nb2:\n");
    assert_contains(run.err, "another run is writing to it");
}

Test(cli_outputs, a_review_goes_on_from_any_byte)
{
    static const char *const options[] = {"--format json", "--format csv --weak", "--format text"};
    test_save("in", "b2 b1 a1 c3\nb2 b2\nb2 a2 ; c3\na1 b2\n");
    for (size_t i = 0; i < sizeof options / sizeof options[0]; i++) {
        const char *command = test_format(
            "bitsolve review tictactoe --file in --time-limit 0 --threads 1 %s", options[i]);
        test_output whole = test_run("%s", command);
        const char *summary = strstr(whole.out, "X: judged"); /* that of text is of the new games */
        size_t size = strlen(whole.out),
               compared = summary != NULL ? (size_t)(summary - whole.out) : size + 1;
        for (size_t part = 0; part <= 8; part++) {
            test_write_file(test_scratch("out"), whole.out, part == 1 ? 3 : size * part / 8);
            test_output run = test_run("%s -o out --resume", command);
            assert_status(run, 1);
            const char *resumed = test_read_file(test_scratch("out"), NULL);
            cr_assert(strncmp(resumed, whole.out, compared) == 0, "%s%s", resumed, run.err);
            cr_assert(strstr(whole.err, "X: judged") == NULL ||
                          strstr(run.err, strstr(whole.err, "X: judged")) != NULL,
                      "%s", run.err);
        }
    }
    test_output run =
        test_run("r='bitsolve review tictactoe --file in -o out.csv'; $r; $r --resume --weak");
    assert_contains(run.err, "cannot resume from out.csv");
}

Test(cli_outputs, an_analysis_has_a_column_for_each_move)
{
    const char *csv =
        test_run("echo 'a1 b2 c3 0' | bitsolve analyze tictactoe --file - --check --format csv")
            .out;
    assert_contains(
        csv, ",error,move_a1,move_b1,move_c1,move_a2,move_b2,move_c2,move_a3,move_b3,move_c3\n");
    assert_contains(csv, ",passed,,,,0,-2,0,,0,-2,0,\n");
}

Test(cli_outputs, a_build_that_was_started_as_several_ranks_needs_mpi)
{
    const char *build = "bitsolve table build mnk:2x2x2 -o t";
    assert_status(test_run("SLURM_STEP_NUM_TASKS=2 %s", build), 2);
    assert_status(test_run("PMIX_RANK=1 %s", build), 2);
    assert_status(test_run("SLURM_NTASKS=8 SLURM_STEP_NUM_TASKS=1 PMIX_RANK=0 %s", build), 0);
}
