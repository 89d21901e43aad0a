#include "tests/support/support.h"

/* With this, every search stops at its first look at the clock, whatever the machine's load. */
#define NO_TIME "--time-limit 1e-9 --threads 1 --no-book"
#define TWO_PEOPLE "--first human --second human"

static const char *type(const char *lines, const char *arguments)
{
    test_output run = test_run("printf '%s' | bitsolve play %s", lines, arguments);
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

Test(play, marks_the_legal_moves_and_the_last)
{
    const char *out = type("2\\n", "connect4:4x4 " TWO_PEOPLE);
    assert_contains(out, ". + . .\n");
    assert_contains(out, "+[X]+ +\n");
    assert_contains(out, "O to move (1 2 3 4;");
}

Test(play, illegal_moves_are_explained_and_asked_for_again)
{
    const char *out = type("a1\\nz\\n\\nd3 c3\\npass\\n D3\\r\\n", "othello " TWO_PEOPLE);
    assert_contains(out, "Cannot play 'a1': X would flip no discs there.");
    assert_contains(out, "Cannot play 'z': a move is a square");
    assert_contains(out, "Cannot play 'd3 c3': one move is expected");
    assert_contains(out, "Cannot play 'pass': X has a move");
    assert_contains(out, "The game is left unfinished.\nMoves: d3\n");
}

Test(play, hint_gives_every_score)
{
    assert_contains(type("hint\\nquit\\nc3\\n", "tictactoe b2 " TWO_PEOPLE),
                    " 1  [0] -2  [0]\n 2  -2   X  -2\n");
    assert_contains(type("hint\\n", "othello " NO_TIME), "~ marks an estimate");
    assert_contains(type("hint\\n", "mnk:9x9x5 " NO_TIME), "The best guess is in [ ]");
}

Test(play, undo_goes_back_to_the_persons_turn)
{
    const char *out = type("undo\\nb1\\nundo\\nundo\\n", "tictactoe b2a1");
    assert_contains(out, "undo\nThere is no move of yours to take back.");
    assert_contains(out, "X takes back b1.");
    assert_contains(out, "Moves: b2a1\n");
}

Test(play, passes_are_announced_and_can_be_undone_across)
{
    const char *out = type("c1\\nundo\\n", "othello d3c3b3b2f5a3a1 " TWO_PEOPLE);
    assert_contains(out, "X has no move and passes.");
    assert_contains(out, "O takes back c1.");
}

Test(play, the_final_count_is_shown)
{
    assert_contains(type("f4\\n", "othello d3c3b3d2e1d6d7e3"), "Game over: X wins, 13 to 0.");
    assert_contains(type("", "othello:4x4 --first perfect --second perfect"),
                    "(wins by 10 with best play)");
}

Test(play, a_person_takes_the_seat_that_is_left)
{
    assert_contains(type("", "tictactoe"), "X (human) against O (perfect)");
    assert_contains(type("", "tictactoe --second human"), "X (perfect) against O (human)");
    assert_contains(type("", "tictactoe --first perfect"), "X (perfect) against O (human)");
}

Test(play, perfect_gets_what_the_game_is_worth)
{
    static const char *const matches[][2] = {
        {"tictactoe --first random --second perfect", "X (random) won 0,"},
        {"tictactoe --first perfect --second random", "O (random) won 0,"},
        {"mnk:3x3x3:misere --first perfect --second random", "O (random) won 0,"},
        {"tictactoe --first perfect --second perfect", "200 drawn"},
        {"mnk:4x3x3 --first perfect --second random", "X (perfect) won 200,"},
        {"connect4:4x4 --first random --second perfect", "X (random) won 0,"},
        {"othello:4x4 --first random --second perfect", "O (perfect) won 200,"},
    };
    for (size_t i = 0; i < sizeof matches / sizeof *matches; i++) {
        const char *out =
            type("", test_format("%s --games 200 --seed 1 --time-limit 0", matches[i][0]));
        assert_contains(out, matches[i][1]);
        cr_assert_null(strstr(out, "guess"));
    }
}

Test(play, a_seed_repeats_a_match)
{
    static const char match[] = "connect4 --first random --second random --games 5";
    const char *out = type("", match);
    const char *seed = strstr(out, "--seed ");
    cr_assert_str_eq(out, type("", test_format("%s %.*s", match, (int)strcspn(seed, "\n"), seed)));
    cr_assert_str_neq(strchr(type("", test_format("%s --seed 1", match)), '\n'),
                      strchr(type("", test_format("%s --seed 2", match)), '\n'));
}

Test(play, guesses_are_labelled_and_sensible)
{
    static const char *const cases[][2] = {
        {"othello --first perfect", "(a guess; estimate "},
        {"mnk:9x9x5 --first perfect", "X plays e5 (a guess)"},
        /* The one move that stops five, far from the most promising. */
        {"mnk:10x10x5 a1e5a2f6a3e7a4 --second perfect", "O plays a5"},
        /* Its own five comes before the block. */
        {"mnk:10x10x5 a1e4a2e5a3e6a4e7 --first perfect", "X plays a5."},
        {"connect4:12x8 1,6,1,7,1 --second perfect", "O plays 1 "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_contains(type("", test_format("%s " NO_TIME, cases[i][0])), cases[i][1]);
    }
}

Test(play, guesses_beat_chance)
{
    static const char *const games[] = {"connect4", "mnk:8x8x5", "mnk:6x6x4:misere"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        const char *out =
            type("", test_format("%s --first random --games 10 --seed 1 " NO_TIME, games[i]));
        assert_contains(out, "X (random) won 0,");
        assert_contains(out, "were guesses");
    }
}

/* In too little time many moves are guesses, and what each claims must be true and stay so. */
Test(play, what_is_claimed_is_true_and_is_kept)
{
    static const struct {
        const char *words;
        int worst, best;
    } claims[] = {
        {"(wins", 1, 1},         {"(draws", 0, 0},           {"(loses", -1, -1},
        {"proven to win", 1, 1}, {"proven to lose", -1, -1}, {"proven not to lose", 0, 1},
    };
    bitsolve_game *game = test_game("connect4:5x5");
    bitsolve_solver *solver = test_solver(game);
    int checked = 0, guesses = 0;
    for (int seed = 0; seed < 20; seed++) {
        char *out = test_format(
            "%s", type("", test_format("connect4:5x5 --first random --seed %d " NO_TIME, seed)));
        bitsolve_position *position = test_position(game, "start");
        int promised = -1;
        for (char *line; (line = strsep(&out, "\n")) != NULL;) {
            const char *move = strstr(line, " plays ");
            if (move == NULL) {
                continue;
            }
            bitsolve_answer *answer;
            cr_assert_eq(bitsolve_position_play(position, test_format("%c", move[7]), NULL),
                         BITSOLVE_OK);
            cr_assert_eq(bitsolve_solve(solver, position, &answer, NULL), BITSOLVE_OK);
            int result = -(int)bitsolve_answer_result(answer);
            bitsolve_answer_free(answer);
            cr_assert(line[0] != 'O' || result >= promised, "%s", line);
            guesses += strstr(line, "guess") != NULL;
            for (size_t i = 0; i < sizeof claims / sizeof *claims; i++) {
                if (strstr(line, claims[i].words) != NULL) {
                    cr_assert(result >= claims[i].worst && result <= claims[i].best, "%s", line);
                    promised = claims[i].worst;
                    checked++;
                }
            }
        }
    }
    cr_assert(checked > 20 && guesses > 20, "%d claims, %d guesses", checked, guesses);
}

/* The table has the position, but none after it. The win is on the last move. */
Test(play, a_win_known_from_a_table_is_kept_in_overtime)
{
    cr_assert_eq(test_run("bitsolve table build connect4:6x4 --depth 1 -o book").status, 0);
    const char *out = type("", "connect4:6x4 3 --first random --seed 1 --table book " NO_TIME);
    assert_contains(out, "Game over: O wins.");
    cr_assert(strstr(out, "(a guess)") == NULL && strstr(out, "not to lose") == NULL, "%s", out);
}

Test(play, ctrl_c_still_gives_the_tally)
{
    test_output run = test_run("bitsolve play tictactoe --first random --games 1e8 >out & "
                               "until [ -s out ]; do sleep 0.01; done; kill -INT $!; wait $!; "
                               "echo $?; tail -1 out");
    assert_contains(run.out, "130\n");
    assert_contains(run.out, "X (random) won 0, O (perfect) won ");
}

Test(play, refusals)
{
    cr_assert_eq(test_run("bitsolve play go:9x9").status, 2);
    cr_assert_eq(test_run("bitsolve play tictactoe --first me").status, 2);
    cr_assert_eq(test_run("bitsolve play tictactoe b2b2").status, 1);
    cr_assert_eq(test_run("bitsolve play tictactoe --first random --games 1e8 >/dev/full").status,
                 1);
}

Test(play, a_game_on_a_wide_board_can_be_read_back)
{
    static const char *const games[] = {"connect4:12x2x2", "mnk:10x1x2"};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        test_output run =
            test_run("bitsolve play %s --first random --second random --games 20 --seed 1 | "
                     "awk -F': ' '/^game/ { print $2 }' | bitsolve show %s --file - | "
                     "grep -c 'game over'",
                     games[i], games[i]);
        cr_assert_str_eq(run.out, "20\n", "%s: %s", games[i], run.err);
    }
}
