/* The engine's protocols, command by command. rhino.c plays whole games. */
#include "tests/support/support.h"

#define SMALL_GAME "(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]"
#define BEFORE_PASS                                                                                \
    "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1\n"

static const char *converse(const char *options, const char *commands)
{
    test_write_file(test_scratch("commands"), commands, strlen(commands));
    test_output run = test_run("bitsolve engine othello --threads 1 %s <commands", options);
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

/* The answers to these commands, when those before them all succeeded. */
static const char *gtp(const char *before, const char *commands)
{
    const char *out = converse("--time-limit 1e-9", test_format("%s99 name\n%s", before, commands));
    const char *rest = strstr(out, "=99 bitsolve\n\n");
    cr_assert(rest != NULL && memchr(out, '?', (size_t)(rest - out)) == NULL, "%s", out);
    return rest + strlen("=99 bitsolve\n\n");
}

Test(engine, gtp_opens_as_quarry_does)
{
    cr_assert_str_eq(gtp("", "protocol_version\nlist_games\nset_game Othello\nboardsize 8\n"
                             "clear_board\n"),
                     "= 2\n\n= Othello\n\n= \n\n= \n\n= \n\n");
    assert_contains(gtp("", "list_commands\n"), "\nlist_games\nset_game\n");
}

Test(engine, gtp_framing)
{
    cr_assert_str_eq(gtp("", "\n# remark\n7\tknown_command  undo # yes\r\n8 fly\n9\nquit\nname\n"),
                     "=7 true\n\n?8 unknown command\n\n?9 unknown command\n\n= \n\n");
    cr_assert_str_eq(gtp("", test_format("name %070000d\nversion", 0)),
                     "? the line is longer than 65,536 bytes\n\n= " BITSOLVE_VERSION "\n\n");
}

Test(engine, gtp_errors_change_nothing)
{
    static const char *const cases[][2] = {
        {"set_game Go", "unsupported game"}, {"boardsize 10", "unacceptable size"},
        {"boardsize x", "syntax error"},     {"play red d6", "syntax error"},
        {"play w", "syntax error"},          {"play w a1", "illegal move: O would flip no discs"},
        {"play w pass", "illegal move"},     {"play b d6", "illegal move: it is O's turn"},
        {"genmove b", "it is O's turn"},     {"final_score", "cannot score"},
    };
    const char *board_before = gtp("play b f5\n", "showboard\n");
    assert_contains(board_before, " 5 . . . X X X . .\n");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *out = gtp("play b f5\n", test_format("%s\nshowboard\n", cases[i][0]));
        cr_assert_eq(strstr(out, test_format("? %s", cases[i][1])), out, "%s", out);
        assert_contains(out, board_before);
    }
}

Test(engine, gtp_passes_may_be_sent_or_not_and_undone)
{
    const char *waiting = gtp(BEFORE_PASS, "showboard\n");
    const char *played = gtp(BEFORE_PASS "play w e3\n", "showboard\n");
    cr_assert_str_eq(gtp(BEFORE_PASS "play b PASS\nplay w e3\n", "showboard\n"), played);
    cr_assert_str_eq(gtp(BEFORE_PASS, "genmove b\n"), "= pass\n\n");
    cr_assert_str_eq(gtp(BEFORE_PASS "genmove w\nundo\n", "showboard\n"), waiting);
    cr_assert_str_eq(gtp(BEFORE_PASS "reg_genmove w\n", "showboard\n"), waiting);
    cr_assert_str_eq(gtp(BEFORE_PASS "play b pass\nplay w e3\nundo\nundo\n", "showboard\n"),
                     waiting);
    cr_assert_str_eq(gtp(BEFORE_PASS "clear_board\n", "undo\n"), "? cannot undo\n\n");
}

Test(engine, gtp_plays_small_boards_perfectly)
{
    const char *commands = "boardsize 4\n";
    for (int i = 0; i < 12; i++) {
        commands = test_format("%sgenmove b\ngenmove w\n", commands);
    }
    const char *out = converse("--time-limit 0", test_format("%sfinal_score\n", commands));
    cr_assert_null(strchr(out, '?'), "%s", out);
    assert_contains(out, "= pass\n\n= W+10\n");
}

Test(engine, gtp_clock_bounds_a_search_without_a_limit)
{
    cr_assert_null(strchr(converse("--time-limit 0", "time_settings 1 0 0\ngenmove b\n"
                                                     "time_left w 0 0\ngenmove w\n"),
                          '?'));
}

/* With no limit, a first pass of hints would be short enough for a busy machine to cut it off. */
static const char *nboard(const char *commands)
{
    const char *out =
        converse("--time-limit 3600", test_format("nboard 2\nset depth 6\n%s", commands));
    cr_assert_eq(strstr(out, "set myname bitsolve\n"), out);
    return strchr(out, '\n') + 1;
}

Test(engine, nboard_pings_learns_and_ignores_the_unknown)
{
    cr_assert_str_eq(nboard("ping 3\ngoodbye\nset contempt 0\nlearn\nping 4\nquit\nping 5\n"),
                     "pong 3\nlearned\npong 4\n");
}

Test(engine, nboard_go_names_a_move_without_playing_it)
{
    const char *out = nboard("set game " SMALL_GAME "B[A2];)\ngo\nmove A1/10/0.1\nhint 1\n");
    assert_contains(out, "search A1 10.00 0 100%\n");
    assert_contains(out, "=== A1/10.00/");
    assert_contains(out, " -10.00 0 100%\n");
}

Test(engine, nboard_hints_are_the_best_moves_in_order)
{
    const char *out = nboard("set game " SMALL_GAME "B[A2];)\nhint 2\n");
    cr_assert_eq(strstr(out, "search A1 10.00 0 100%\nsearch "), out, "%s", out);
    cr_assert_eq(strstr(out, "nodestats"), strchr(strchr(out, '\n') + 1, '\n') + 1);
    out = converse("--protocol nboard --time-limit 1e-9", "hint 1\n");
    assert_contains(out, " 0 0 estimate\n");
}

Test(engine, nboard_ping_stops_a_search_that_has_no_limit)
{
    static const char *const commands[] = {"go", "hint 3", "move F5\nanalyze"};
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        const char *out = converse(
            "--protocol nboard --time-limit 0",
            test_format("%s\nset depth 9\nping 1\nset game " SMALL_GAME ";)\ngo\n", commands[i]));
        assert_contains(out, "pong 1\nsearch ");
        cr_assert(strstr(out, "===") > strstr(out, "pong"), "%s", out);
    }
}

Test(engine, nboard_takes_no_name_for_a_ping)
{
    assert_contains(
        converse("--protocol nboard --time-limit 0.15", "go\nset game (;PB[Li Ping];)\n"), "=== ");
}

Test(engine, nboard_passes_and_analyses)
{
    const char *out = nboard("set game " SMALL_GAME "B[A2]W[A1]B[C4]W[D2]B[D1]W[D4]B[D3]W[A3]B[B1]"
                             "W[C1];)\ngo\nmove PA\nmove B4\nmove A4\nanalyze\n");
    assert_contains(out, "=== PA\nanalysis 13 -2.00\n");
    assert_contains(out, "analysis 0 -10.00\n");
}

Test(engine, nboard_does_not_answer_for_a_position_it_has_lost)
{
    const char *out =
        nboard("set game " SMALL_GAME ";)\nmove D4\ngo\nset game (;GM[Go];)\nhint 1\n");
    assert_contains(out, "status cannot play the move: X would flip no discs");
    assert_contains(out, "status cannot set the game: this is a game of 'Go'");
    cr_assert(strstr(out, "===") == NULL && strstr(out, "search") == NULL);
    assert_contains(nboard("move A1\nset game " SMALL_GAME ";)\ngo\n"), "=== ");
}

Test(engine, is_for_othello)
{
    cr_assert_eq(test_run("bitsolve engine connect4").status, 2);
    cr_assert_eq(test_run("bitsolve engine othello --protocol uci").status, 2);
}
