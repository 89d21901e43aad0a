/* What a command writes, it and the others must read: to resume, to check, and to review. */
#include "tests/cli/support.h"

/* A mate in 2, one in 1, a loss, a finished game, and no mate. */
#define CHESS                                                                                      \
    "k7/8/2K5/8/8/8/8/7R w - -\nk7/8/1K6/8/8/8/8/7R w - -\nk7/8/1K6/8/8/8/8/7R b - -\n"            \
    "k6R/8/1K6/8/8/8/8/8 b - -\nk7/8/8/8/8/8/8/7K w - -\n"
#define SHOGI "3sks3/9/4S4/9/9/B8/9/9/9 b S\n4k4/9/9/9/9/9/9/9/9 b P\n"
#define NO_TIME " --time-limit 1e-9"

static void resume_in_each_format(const char *command, const char *input, int status)
{
    static const char *const formats[] = {"text", "csv", "json"};
    test_save("in", input);
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        const char *line = test_format("bitsolve %s --file in --threads 1 --memory 4M --format %s "
                                       "-o out",
                                       command, formats[i]);
        test_output first = test_run("%s", line);
        cr_assert_eq(first.status, status, "%s: status %d\n%s", line, first.status, first.err);
        const char *written = test_read_file(test_scratch("out"), NULL);
        test_output again = test_run("%s --resume", line);
        cr_assert_eq(again.status, status, "%s --resume: status %d\n%s%s", line, again.status,
                     again.err, written);
        cr_assert_str_eq(test_read_file(test_scratch("out"), NULL), written, "%s", line);
    }
}

Test(own_output, finished_answers_are_resumed)
{
    static const char *const cases[][2] = {
        {"solve tictactoe --line", "b2\na1 b1 a2 b2 a3\n"},
        {"solve othello:4x4 --weak", "start\n"},
        {"analyze connect4:4x4 --weak --line", "start\n"},
        {"analyze othello:4x4", "start\n"},
        {"review tictactoe --time-limit 0", "b2 b1 a1\n"},
        {"show shogi", SHOGI},
        {"perft chess 2 --divide", CHESS},
        {"perft chess 2 --stats", CHESS},
        {"solve chess --mate 2", CHESS},
        {"solve chess --mate any", CHESS},
        {"analyze chess --mate 2", CHESS},
        {"analyze chess --mate any", CHESS},
        {"solve shogi --tsume", SHOGI},
        {"analyze shogi --tsume --mate 2", SHOGI},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        resume_in_each_format(cases[i][0], cases[i][1], 0);
    }
}

Test(own_output, answers_that_a_limit_cut_short_are_resumed_with_their_status)
{
    static const char *const cases[][2] = {
        {"solve connect4:9x7" NO_TIME, "start\n"},
        {"analyze connect4:9x7 --weak" NO_TIME, "919191\n"},
        {"analyze othello" NO_TIME, "start\n"},
        {"perft connect4 30" NO_TIME, "start\n"},
        {"perft chess 9 --stats" NO_TIME, "start\n"},
        {"solve chess --mate 30" NO_TIME, "start\n"},
        {"analyze chess --mate any --time-limit 0.05", "kbK5/pp6/1P6/8/8/8/8/R7 w - -\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        resume_in_each_format(cases[i][0], cases[i][1], 3);
    }
}

Test(own_output, mates_to_another_question_are_not_resumed)
{
    static const char *const cases[][3] = {
        {"shogi --tsume --format csv", "shogi --mate any --format csv", SHOGI},
        {"shogi --mate any --format csv", "shogi --tsume --format csv", SHOGI},
        {"chess --mate 2", "chess --mate 3", CHESS},
        {"chess --mate 2", "chess --mate any", CHESS},
        {"chess --mate any", "chess --mate 2", CHESS}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_save("in", cases[i][2]);
        assert_status(test_run("bitsolve solve %s --file in -o out", cases[i][0]), 0);
        test_output run = test_run("bitsolve solve %s --file in -o out --resume", cases[i][1]);
        assert_status(run, 1);
        assert_contains(run.err, "cannot resume");
    }
}

Test(own_output, mates_are_checked)
{
    const char *check = "bitsolve solve chess --mate 2 --check --file";
    test_save("in", CHESS);
    assert_status(test_run("for f in csv json; do bitsolve solve chess --mate 2 --file in -o "
                           "out.$f && %s out.$f || exit; done",
                           check),
                  0);
    test_output run = test_run("sed 's/,win,,3,/,win,,1,/' out.csv | %s -", check);
    assert_status(run, 1);
    assert_contains(run.out, "expected #1, but it is #2");
    assert_contains(test_run("sed 's/,loss,/,win,/' out.csv | %s -", check).out,
                    "expected a win, but it is a loss");
}

Test(own_output, the_moves_of_a_game_from_a_board_lead_to_its_end)
{
    static const char *const cases[][2] = {{"tictactoe", "X../.O./..."},
                                           {"tictactoe", "O../.X./... O"},
                                           {"connect4:4x4", "..../..../.O../.X.."},
                                           {"othello:4x4", "-X---XX--XO----- O"},
                                           {"chess", "k7/8/2K5/8/8/8/8/7R w - -"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run =
            test_run("bitsolve play %s --first perfect --second perfect --time-limit 0 -- '%s' | "
                     "sed -n 's/^Moves: //p' >game; bitsolve review %s --file game >judged && "
                     "bitsolve solve %s --file game",
                     cases[i][0], cases[i][1], cases[i][0], cases[i][0]);
        assert_status(run, 0);
        assert_contains(run.out, " moves ");
        assert_contains(run.out, "game over");
    }
}

Test(own_output, does_not_replace_a_game_or_a_pattern)
{
    test_save("p.rle", "b2o$2o$bo!\n");
    test_output run = test_run("bitsolve life p.rle --format json -o p.rle");
    assert_status(run, 2);
    assert_contains(run.err, "would overwrite the pattern");
    assert_status(test_run("bitsolve life p.rle --generations 1 -o p.rle"), 0);
    run = test_run("echo rules >g.so; bitsolve table build ./g.so -o g.so");
    assert_status(run, 2);
    assert_contains(run.err, "would overwrite the game");
}

Test(own_output, a_game_of_chance_between_bare_kings_ends_soon)
{
    test_output run = test_run("bitsolve play chess 'k7/8/8/8/8/8/8/7K w - -' --first random "
                               "--second random --games 5 --seed 1");
    assert_contains(run.out, "a draw by repetition");
    cr_assert_lt(strlen(run.out), 20000);
}

Test(own_output, what_follows_the_moves_after_a_board_is_not_misread)
{
    test_output run = test_run("echo '......./......./......./......./......./...X... moves "
                               "4444332 3' | bitsolve solve connect4 --file - --check");
    assert_status(run, 0);
    assert_contains(run.out, "X to move wins in 29 plies (score 3)");
    run = test_run("bitsolve show chess 'k7/8/2K5/8/8/8/8/7R w - - 0 1; moves h1h2'");
    assert_status(run, 1);
    assert_contains(run.err, "moves must follow the board");
}
