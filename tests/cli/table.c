/* The table command, and --table. */
#include "tests/support/tables.h"

static void expect(test_output run, int status, const char *message)
{
    cr_assert_eq(run.status, status, "status %d: %s", run.status, run.err);
    assert_contains(status == 0 ? run.out : run.err, message);
}

Test(table, builds_describes_verifies_and_answers)
{
    expect(test_run("bitsolve table build connect4:4x4 -o t"), 0, "t: a table of connect4:4x4");
    expect(test_run("bitsolve table info t --format json"), 0,
           "\"game\":\"connect4:4x4\",\"kind\":\"table\",\"version\":1,\"depth\":16,");
    expect(test_run("bitsolve table verify t"), 0, "is sound");
    expect(test_run("bitsolve analyze connect4:4x4 22 --table t --format json"), 0,
           "\"source\":\"table\"");
    expect(test_run("bitsolve solve connect4:4x4 --all --table t | tail -n 1"), 0, "161,029");
    cr_assert_str_eq(test_run("ls").out, "t\n");
}

Test(table, builds_a_book)
{
    expect(test_run("bitsolve table build connect4:5x4 --depth 3 -o b"), 0, "a book");
    expect(test_run("bitsolve table verify b"), 0, "the last ply rests on search: 0 of its 49");
    expect(test_run("bitsolve table verify b --sample 5 --format csv"), 0, ",49,5\n");
    expect(test_run("bitsolve solve connect4:5x4 53 --table b --format json"), 0,
           "\"source\":\"book\"");
    expect(test_run("bitsolve solve connect4:5x4 3412 --table b --format json"), 0,
           "\"source\":\"search\"");
    expect(test_run("bitsolve table export b"), 0,
           "\n...../...../...../..O.X,X,2,draw,0,18,5,-2,-1,-1,-1,0\n");
    expect(test_run("bitsolve table export b --ply 3 --format json"), 0,
           "\"best_moves\":null,\"moves\":null}\n");
    expect(test_run("bitsolve table build connect4:5x4 --depth 2 --table b -o c && "
                    "bitsolve table verify c --sample 99"),
           0, "is sound");
}

Test(table, exports_whole_and_sampled)
{
    test_run("bitsolve table build tictactoe -o t");
    expect(
        test_run("bitsolve table export t | sed -n '1p; $='"), 0,
        "board,to_move,ply,result,score,plies,best_moves,move_a1,move_b1,move_c1,move_a2,move_b2,"
        "move_c2,move_a3,move_b3,move_c3\n5479\n");
    expect(test_run("bitsolve table export t --ply 1"), 0,
           "\nX../.../...,O,1,draw,0,8,b2,,-2,-2,-2,0,-2,-2,-2,-2\n");
    expect(test_run("bitsolve table export t --ply 8 --format json"), 0,
           "{\"board\":\"OOX/XXO/.OX\",\"to_move\":\"X\",\"ply\":8,\"result\":\"win\",\"score\":1,"
           "\"plies\":1,\"best_moves\":[\"a3\"],\"moves\":[{\"move\":\"a3\",\"result\":\"win\","
           "\"score\":1,\"plies\":1}]}\n");

    const char *sample = test_run("bitsolve table export t --sample 50 --seed 7").out;
    cr_assert_str_eq(test_run("bitsolve table export t --sample 50 --seed 7 --threads 1").out,
                     sample);
    cr_assert_str_neq(test_run("bitsolve table export t --sample 50 --seed 8").out, sample);
    static const char *const cases[][2] = {{"--sample 50", "51\n"},
                                           {"--sample 99999", "5479\n"},
                                           {"--sample 10 --by-ply", "91\n"},
                                           {"--sample 10 --ply 4", "11\n"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        cr_assert_str_eq(test_run("bitsolve table export t %s | sort -u | wc -l", cases[i][0]).out,
                         cases[i][1]);
    }
}

Test(table, names_what_is_wrong_with_a_file)
{
    static const char *const cases[][2] = {
        {"rm bad", "cannot open bad: No such file"},
        {"rm bad; mkfifo bad", "must be a regular file"},
        {": >bad", "bad: the file is empty"},
        {"echo 44 1 >bad", "bad: not a bitsolve table file"},
        {"truncate -s 50 bad", "bad: truncated within its header"},
        {"truncate -s -9 bad", "bad: truncated; it should have"},
        {"echo >>bad", "bad: corrupted; it should end after"},
        {"printf '\\2' | dd of=bad bs=1 seek=8 conv=notrunc", "version 2 needs a newer bitsolve"},
        {"printf 4 | dd of=bad bs=1 seek=20 conv=notrunc", "bad: the header is corrupted"},
        {"truncate -s -9 bad; printf 123456789 >>bad", "bad: block 0 of layer 0 is corrupted"},
    };
    test_run("bitsolve table build tictactoe -o t");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_run("rm -f bad; cp t bad; %s", cases[i][0]);
        expect(test_run("bitsolve table verify bad"), 1, cases[i][1]);
        expect(test_run("bitsolve solve tictactoe --table bad"), 1, cases[i][1]);
    }
    expect(test_run("bitsolve solve mnk:3x3x3:misere --table t"), 1,
           "t: it is for mnk:3x3x3, not mnk:3x3x3:misere");
}

Test(table, refuses_bad_requests_and_leaves_nothing_behind)
{
    test_run("bitsolve table build tictactoe -o t; cp t copy; mkdir folder");
    expect(test_run("bitsolve table build connect4:8x7 -o t"), 3, "too many positions");
    expect(test_run("bitsolve table build connect4:8x6 -o t"), 3, "of disk");
    expect(test_run("bitsolve table build connect4 --depth 30 -o t"), 3, "of memory");
    expect(test_run("bitsolve table build tictactoe -o t --memory 1M"), 3, "of memory");
    expect(test_run("bitsolve table build chess -o t"), 2, "chess has no tables");
    expect(test_run("bitsolve table build tictactoe"), 2, "-o FILE");
    expect(test_run("bitsolve table build tictactoe -o folder"), 1, "Is a directory");
    expect(test_run("mkfifo folder/pipe; bitsolve table build tictactoe -o folder/pipe"), 1,
           "must be a regular file");
    expect(test_run("bitsolve table build tictactoe -o missing/t"), 1, "No such file");
    expect(test_run("PMI_SIZE=2 bitsolve table build tictactoe -o t"), 2, "it has no MPI");
    expect(test_run("bitsolve table export t -o ./t"), 2, "would overwrite the table");
    expect(test_run("bitsolve table export t --ply 10"), 2, "no ply 10");
    expect(test_run("bitsolve table export t -o /dev/full"), 1, "No space left");
    expect(test_run("bitsolve table verify t --sample 3"), 2, "--sample is for a book");
    expect(test_run("bitsolve table info t --depth 3"), 2, "does not go with table info");
    expect(test_run("bitsolve table make t"), 2, "not 'make'");
    cr_assert_str_eq(test_run("cmp t copy && ls").out, "copy\nfolder\nt\n");
}

Test(table, writes_through_a_link)
{
    expect(test_run("echo old >real; chmod 600 real; ln -s real link; "
                    "bitsolve table build tictactoe -o link >/dev/null && test -L link && "
                    "bitsolve table verify real >/dev/null && stat -c %%a real"),
           0, "600");
}

Test(table, resumes_after_a_write_fails)
{
    static const char *const builds[] = {"connect4:4x4", "connect4:4x4 --depth 6"};
    for (int i = 0; i < 2; i++) {
        test_run("bitsolve table build %s -o whole; echo old >t", builds[i]);
        expect(test_run("ulimit -f 16; bitsolve table build %s -o t", builds[i]), 1,
               "File too large");
        expect(test_run("cat t && ls t.partial"), 0, "old\nconnect4-4x4.");
        expect(test_run("bitsolve table build %s -o t && cmp t whole && test ! -e t.partial",
                        builds[i]),
               0, "connect4:4x4");
    }
}

Test(table, ctrl_c_keeps_the_work_and_a_second_build_is_turned_away)
{
    /* The build takes far longer than this, and is paused while the second is tried. */
    test_output run = test_run(
        "bitsolve table build mnk:5x4x4 -o t --threads 1 & "
        "until ls t.partial | grep -q 'layer-1' || ! kill -0 $!; do sleep 0.01; done 2>/dev/null; "
        "kill -STOP $!; bitsolve table build mnk:5x4x4 -o t; kill -INT $!; kill -CONT $!; wait $!");
    expect(run, 130, "another build of it is under way");
    expect(run, 130, "interrupted; the same command goes on from here");
    cr_assert_str_eq(test_run("ls").out, "t.partial\n");
    expect(test_run("bitsolve table info t.partial/*.table"), 1, "its build has not finished");
    expect(test_run("bitsolve table build connect4:8x6 --depth 2 -o b --time-limit 0.05"), 3,
           "stopped at the time limit");
}
