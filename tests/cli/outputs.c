/* What an -o file holds after a failure, beside another run, and when a review is resumed. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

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
        "echo b2 | %s --resume; echo $?; echo a1 | %s; echo $?; bitsolve show tictactoe -o out; "
        "echo $?; exec 3>&-; wait $!; cut -c1-3 out",
        command, command, command);
    cr_assert_str_eq(run.out, "1\n1\n1\nb2:\n");
    assert_contains(run.err, "another run is writing to it");
}

static void resume_review(const char *arguments, const char *input, size_t parts, int status)
{
    const char *command = test_format(
        "bitsolve review %s --file in --time-limit 0 --threads 1 --memory 1M", arguments);
    test_save("in", input);
    test_output whole = test_run("%s", command);
    const char *summary = strstr(whole.err, ": judged"); /* that of CSV */
    for (size_t part = parts > 1 ? 0 : 1; part <= parts; part++) {
        test_write_file(test_scratch("out"), whole.out,
                        part == 0 ? 3 : strlen(whole.out) * part / parts);
        test_output run = test_run("%s -o out --resume", command);
        assert_status(run, status);
        cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), whole.out);
        assert_contains(run.err, summary != NULL ? summary : "");
    }
}

Test(cli_outputs, a_resumed_review_knows_that_a_slower_win_is_not_best)
{
    static const char *const formats[] = {"text", "json", "csv"};
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        resume_review(
            test_format("\"$(dirname \"$(command -v bitsolve)\")/games/morris.so\" --format %s",
                        formats[i]),
            "b2 b1 a3 ; a1\n", 1, 0);
    }
}

Test(cli_outputs, a_review_goes_on_from_any_byte)
{
    static const char *const options[] = {"--format json", "--format csv --weak", "", "--weak"};
    for (size_t i = 0; i < sizeof options / sizeof options[0]; i++) {
        resume_review(test_format("tictactoe %s", options[i]),
                      "b2 b1 a1 c3\nb2 b2\nb2 a2 ; b1\nb2 ; a2\na1 b2\n", 6, 1);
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

/* From here on flock fails, in this test and its children, as on Lustre without that option. */
Test(cli_outputs, a_build_needs_a_file_system_with_locks)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_flock, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof rules / sizeof rules[0], rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        cr_skip_test("needs seccomp");
    }
    test_output run = test_run("bitsolve table build mnk:2x2x2 -o t");
    assert_status(run, 1);
    assert_contains(run.err, "has no locks");
    assert_status(test_run("test -e t"), 1);
}
