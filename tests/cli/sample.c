#include "tests/cli/support.h"

#define SMALL "connect4:4x4 300 --by-ply --seed 7"

static const char *shell(const char *command)
{
    test_output run = test_run("%s", command);
    assert_status(run, 0);
    return run.out;
}

/* The retrograde solver shares no search with the sampler. */
Test(sample, rows_are_distinct_and_are_rows_of_the_games_table)
{
    /* A quarter turn of an Othello position can't be reached, so it is in no export. */
    const char *cases[][3] = {{"tictactoe", "", "--by-ply --mirror"},
                              {"connect4:4x3x3", "", "--by-ply --mirror"},
                              {"othello:4x4", "--ply 6", "--ply 6"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = test_run(
            "bitsolve table build %s -o %zu.table >info && bitsolve table export %zu.table %s >all "
            "&& bitsolve sample %s 200 %s >some && sort some | uniq -d && "
            "grep -vxFf all some; test $(wc -l <some) -gt 200",
            cases[i][0], i, i, cases[i][1], cases[i][0], cases[i][2]);
        assert_status(run, 0);
        cr_assert_str_empty(run.out);
    }
}

Test(sample, a_seed_gives_the_same_rows_at_any_number_of_threads)
{
    const char *one = shell("bitsolve sample " SMALL " --threads 1");
    cr_assert_str_eq(shell("bitsolve sample " SMALL " --threads 5"), one);
    cr_assert_str_neq(shell("bitsolve sample connect4:4x4 300 --by-ply --seed 8"), one);
}

Test(sample, plies_with_few_positions_leave_their_share_to_the_others)
{
    cr_assert_str_eq(shell("bitsolve sample tictactoe 150 --by-ply | tail -n +2 | cut -d, -f3 | "
                           "sort -n | uniq -c | awk '{printf \"%s \", $1}'"),
                     "1 9 20 20 20 20 20 20 20 ");
    cr_assert_str_eq(shell("bitsolve sample tictactoe 30 --ply 4 | cut -d, -f3 | uniq"),
                     "ply\n4\n");
}

Test(sample, games_without_random_moves_keep_the_result)
{
    test_output run = test_run("bitsolve sample tictactoe 100 --random 0 | cut -d, -f4 | uniq");
    cr_assert_str_eq(run.out, "result\ndraw\n");
}

Test(sample, says_when_there_are_too_few_positions)
{
    test_output run = test_run("bitsolve sample tictactoe 100 --ply 2");
    assert_status(run, 0);
    assert_contains(run.err, "only 72 distinct positions");
    assert_status(test_run("bitsolve sample tictactoe 1 --ply 9"), 2);
    assert_status(test_run("bitsolve sample go 1"), 2);
}

Test(sample, refuses_games_that_would_need_the_opening_of_othello_proven)
{
    static const char *const hopeless[] = {"--ply 50", "--random 1", "--random 1 --first-ply 19"};
    for (size_t i = 0; i < sizeof hopeless / sizeof hopeless[0]; i++) {
        test_output run = test_run("bitsolve sample othello 3 --time-limit 20 %s", hopeless[i]);
        assert_status(run, 2);
        assert_contains(run.err, "--random 1 --first-ply 44");
    }
    cr_assert_str_eq(shell("bitsolve sample othello 3 --random 1 --ply 50 | wc -l"), "4\n");
}

Test(sample, resumes_after_any_byte)
{
    shell("for f in csv json; do bitsolve sample " SMALL " --mirror -o whole.$f || exit; "
          "for n in 0 5 3000 9999999; do head -c $n whole.$f >part.$f && bitsolve sample " SMALL
          " --mirror -o part.$f --resume && cmp whole.$f part.$f || exit; done; done");
}

Test(sample, a_chess_ending_has_no_plies_and_resumes_too)
{
    assert_contains(
        shell("bitsolve sample chess:KvK 9 >whole && head -c 400 whole >part && bitsolve "
              "sample chess:KvK 9 -o part --resume && cmp whole part && cat part"),
        ",White,,draw,");
    assert_status(test_run("bitsolve sample chess:KvK 9 --by-ply"), 2);
    assert_status(test_run("bitsolve sample chess 9"), 2);
}

Test(sample, leaves_another_runs_file_as_it_is)
{
    shell("bitsolve sample tictactoe 50 -o rows.csv && printf X >>rows.csv && cp rows.csv copy");
    const char *others[] = {"tictactoe 50 --seed 1", "tictactoe 20", "connect4 50",
                            "tictactoe 50 --format json"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        test_output run = test_run("bitsolve sample %s -o rows.csv --resume", others[i]);
        assert_status(run, 1);
        assert_contains(run.err, "cannot resume from rows.csv");
        shell("cmp rows.csv copy");
    }
    assert_contains(
        test_run("sed -i 's/$/\\r/' copy && bitsolve sample tictactoe 50 -o copy --resume").err,
        "other line ends");
}
