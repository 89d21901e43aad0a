/* The solver as an opponent and an oracle for other programs: variety, mistakes, Pons's protocol.
 */
#include "tests/cli/support.h"

#define MATCH "bitsolve play tictactoe --first perfect --second perfect --games 20 --time-limit 0"

Test(opponents, perfect_varies_by_its_seed_and_never_loses)
{
    const char *out = test_run(MATCH " --seed 1 --threads 1").out;
    assert_contains(out, "won 0, 20 drawn");
    cr_assert_str_eq(test_run(MATCH " --seed 1 --threads 3 --engine fast").out, out);
    assert_status(test_run("test $(" MATCH " --seed 1 | cut -d: -f2 | sort -u | wc -l) -gt 15"), 0);
}

Test(opponents, mistakes_lose_games_and_are_not_called_guesses)
{
    const char *out = test_run(MATCH " --seed 1 --mistakes 0.5").out;
    cr_assert(strstr(out, "20 drawn") == NULL && strstr(out, "guess") == NULL, "%s", out);
    assert_status(test_run(MATCH " --mistakes 1.5"), 2);
}

Test(opponents, an_engine_varies_by_its_seed)
{
    assert_status(test_run("test $(for s in 1 2 3 4 5 6; do echo genmove black | bitsolve engine "
                           "othello:4x4 --time-limit 0 --seed $s; done | sort -u | wc -l) -gt 2"),
                  0);
}

Test(opponents, pons_answers_every_line_with_one_line)
{
    test_output run =
        test_run("printf '\\n4453\\r\\n48\\n1212121\\n121212 18\\n' | bitsolve engine "
                 "connect4 --protocol pons | sed 's/ [0-9]* [0-9]*$//'");
    cr_assert_str_eq(run.out, " 1\n4453 -2\n\n\n121212 18\n");
    assert_contains(run.err, "line 3: ");
    assert_contains(run.err, "line 4: the game is already won");
    assert_contains(test_run("echo 4453 | bitsolve engine connect4 --protocol pons --weak").out,
                    "4453 -1 ");
    assert_status(test_run("bitsolve engine othello --protocol pons </dev/null"), 2);
}

Test(opponents, pons_answers_an_empty_line_before_the_next_comes)
{
    test_output run = test_run("mkfifo answer && { echo; read -r score rest <answer; echo $score "
                               ">score; } | bitsolve engine connect4 --protocol pons >answer; "
                               "cat score");
    cr_assert_str_eq(run.out, "1\n");
}
