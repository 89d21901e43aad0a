/* Othello's game records, and --empties. */
#include "tests/support/support.h"

/* White is wiped out after nine moves. */
#define SHORT_GAME "d3c3b3d2e1d6d7e3f4"
/* X must pass after these. */
#define BEFORE_PASS "d3c3b3b2f5a3a1c1"
#define START "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *"

/* Each game's line, and its text or its error. */
static test_output read_games(const char *name, const char *text)
{
    test_write_file(test_scratch(name), text, strlen(text));
    return test_run("bitsolve show othello --file %s --format csv >rows; status=$?; "
                    "sed '1d; s/,othello:8x8.*//' rows; exit $status",
                    name);
}

static void assert_games(const char *name, const char *text, const char *expected)
{
    test_output run = read_games(name, text);
    cr_assert_str_eq(run.out, expected, "%s gave:\n%s%s", text, run.out, run.err);
    cr_assert_eq(run.status, 0, "%s", run.err);
}

static void assert_refused(const char *name, const char *text, const char *message)
{
    test_output run = read_games(name, text);
    cr_assert_eq(run.status, 1, "accepted: %s", text);
    assert_contains(run.err, message);
}

Test(records, pgn_with_remarks_variations_and_results)
{
    assert_games("games",
                 "Club night\n[Event \"A [1]\"]\n[Result \"34-30\"]\n\n"
                 "1. F5 {the usual,\n[%clk 0:01] or (c4)} D6 (1... F6 (1... F4) 2. E6)\n"
                 "2. C3!? $4 ; c5\n2... d3 34-30\n"
                 "[Event \"B\"]\n1.f5 f6\n"
                 "[Event \"C\"] [Round \"2\"]\nf5f4e3 1/2-1/2\n",
                 "f5d6c3d3,2\nf5f6,9\nf5f4e3,11\n");
}

Test(records, pgn_without_tags)
{
    assert_games("games", "1. F5 D6\n2. C3\n\n1. F5 F6\n2. E6 F4", "f5d6c3,1\nf5f6e6f4,4\n");
}

Test(records, passes_may_be_written_or_left_out)
{
    static const char *const passes[] = {"", "pass", "PA", "--", "@@"};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        assert_games("a.pgn", test_format(BEFORE_PASS " %s e3", passes[i]), BEFORE_PASS "e3,1\n");
    }
    assert_games("a.pgn", SHORT_GAME " pass pass", SHORT_GAME ",1\n");
    const char *moves = "(;GM[Othello]B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";
    assert_games("a", test_format("%sB[PA]W[e3];)", moves), BEFORE_PASS "e3,1\n");
    assert_games("a", test_format("%sW[e3];)", moves), BEFORE_PASS "e3,1\n");
    assert_refused("a", test_format("%sB[e3];)", moves), "move 9 (e3): X must pass");
}

Test(records, a_first_board)
{
    const char *expected =
        "...........................OX......XXX.......................... O d6,1\n";
    assert_games("a", "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1... d6", expected);
    assert_games("a",
                 "(;GM[Othello]BO[8 ---------------------------O*------***------------------------"
                 "-- O]W[d6];)",
                 expected);
}

Test(records, ggf_games_share_lines_and_span_them)
{
    assert_games("games",
                 "2 (;GM[Othello]PB[a (;b)]BO[8 " START "]B[f5//0.1]W[D6/-2/3];)"
                 "(;GM[Othello]TY[s8r4]C[\\] ;)]\nB[d3]\n;)\n(;GM[Reversi]B[c4];)",
                 "f5d6,1\nd3,1\nc4,4\n");
}

Test(records, any_encoding_gives_the_same)
{
    test_output run =
        test_run("printf '[Event \"é\"]\\r\\n1. F5 D6\\r\\n' | iconv -f UTF-8 -t UTF-16 >a; "
                 "printf '(;GM[Othello]B[f5]W[d6];)' | iconv -t UTF-16BE >b; "
                 "for f in a b; do bitsolve show othello --file - --format csv <$f; done | "
                 "grep -c '^f5d6,1,'");
    cr_assert_str_eq(run.out, "2\n");
}

Test(records, faults_are_named)
{
    assert_refused("a", "[Event \"A\"]\n1. f5 f5", "line 1: move 2 (f5): the square is taken");
    assert_refused("a", "[Event \"A\"]\n1. e4 e5 2. Nf3", "move 1 (e4)");
    assert_refused("a", "[Event \"A\"]\n1. f5 {d6", "a { is never closed");
    assert_refused("a", "[Event \"A\"]\n", "the game has no moves");
    assert_refused("a", "[FEN \"8/3pP3 b\"]\n", "the FEN tag is not 64 squares");
    assert_refused("a.pgn", "", "has no game in PGN");
    assert_refused("a.ggf", "f5d6", "has no game in GGF");
    assert_refused("a", "(;GM[Othello]B[f5]W[d", "does not end with ;)");
    assert_refused("a", "(;GM[Othello]W[f5];)", "move 1 (f5): it is X's turn");
    assert_refused("a", "(;GM[Othello]TY[8a]B[f5];)", "anti-Othello");
    assert_refused("a", "(;GM[Othello]TY[6]B[c2];)", "read it as othello:6x6");
    assert_refused("a", "(;GM[Othello]TY[10]B[g6];)", "10x10 board, but each side must be");
    assert_refused("a", "(;GM[Amazons];)", "a game of 'Amazons'");
    assert_refused("a", test_format("(;GM[Othello]%040000d\n%040000d;)", 0, 0),
                   "longer than 65536");
}

Test(records, a_bad_game_does_not_lose_the_next)
{
    assert_contains(read_games("a", "[Event \"A\"]\n1. f5 {a1\n[Event \"B\"]\n1. d3").out,
                    "\nd3,3\n");
    assert_contains(read_games("a", "[Event \"A\"]\n[Event \"B\"]\n1. d3").out, "\nd3,2\n");
    assert_contains(read_games("a", "(;GM[Othello]B[f\n(;GM[Othello]B[d3];)").out, "\nd3,2\n");
}

enum { HEADER = 16, GAME = 68 };

/* Solves a file of SHORT_GAME, with one byte changed. */
static test_output solve_wthor(size_t at, unsigned char byte, size_t size, const char *options)
{
    unsigned char file[HEADER + GAME + 1] = {20, 26, 1, 1, 1, [12] = 8, [14] = 52};
    memcpy(file + HEADER + 6, (unsigned char[]){64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46}, 11);
    file[at] = byte;
    test_write_file(test_scratch("games"), file, size);
    return test_run("bitsolve solve othello --file games --check --threads 1 %s", options);
}

Test(records, wthor_scores_are_checked)
{
    test_output run = solve_wthor(0, 20, HEADER + GAME, "");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_contains(run.out, SHORT_GAME ": game over: X has won by 64");
    assert_contains(run.err, "are for --empties 52");
    assert_contains(solve_wthor(HEADER + 6, 60, HEADER + GAME, "").out, "expected score -56");

    /* The game is over with 51 empty squares, so a depth of 24 stands for its end. */
    cr_assert_eq(solve_wthor(14, 24, HEADER + GAME, "--empties 24").status, 0);
}

Test(records, damaged_wthor_files_are_refused)
{
    static const struct {
        size_t at;
        unsigned char byte;
        size_t size;
        const char *message;
    } cases[] = {
        {0, 20, 10, "shorter than a WTHOR header"},
        {0, 20, HEADER + GAME - 1, "it has 0 of its 1 games"},
        {4, 2, HEADER + GAME, "it has 1 of its 2 games"},
        {0, 20, HEADER + GAME + 1, "goes on after the 1 games"},
        {12, 10, HEADER + GAME, "10x10"},
        {13, 1, HEADER + GAME, "puzzles"},
        {HEADER + 9, 19, HEADER + GAME, "move 2: 19 is no square's number"},
        {HEADER + 9, 11, HEADER + GAME, "move 2 (a1): O would flip no discs"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_output run = solve_wthor(cases[i].at, cases[i].byte, cases[i].size, "");
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, cases[i].message);
    }
}

Test(records, empties_picks_a_position)
{
    static const char show[] = "bitsolve show %s --format csv | cut -d, -f3-";
    static const char *const same[][2] = {
        {"othello " SHORT_GAME " --empties 57", "othello d3c3b3"},
        {"othello " SHORT_GAME " --empties 60", "othello"},
        {"othello " SHORT_GAME " --empties 20", "othello " SHORT_GAME},
        {"othello " BEFORE_PASS "e3 --empties 52", "othello " BEFORE_PASS},
        {"connect4 445362 --empties 38", "connect4 4453"},
    };
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        const char *picked = test_run(show, same[i][0]).out;
        assert_contains(picked, "...");
        cr_assert_str_eq(picked, test_run(show, same[i][1]).out);
    }
    assert_contains(test_run("bitsolve show othello f5d6 --empties 20").err,
                    "breaks off with 58 empty cells");
    assert_contains(test_run("bitsolve show othello f5d6 --empties 61").err,
                    "starts with 60 empty cells");
}

Test(records, empties_drops_the_last_positions_answer)
{
    test_output run = test_run("printf 'moves,score\\nb2b1a1,-2\\n' | "
                               "bitsolve solve tictactoe --file - --check --empties 8");
    assert_contains(run.err, "nothing was compared");
}

Test(records, the_1977_championship_reads_alike_in_wthor_and_pgn)
{
    static const char show[] =
        "bitsolve show othello %s --empties 12 --format csv | cut -d, -f1,3-";
    test_output wthor = test_run(show, test_shared("othello/WTH_1977.wtb"));
    cr_assert_gt(strlen(wthor.out), 12 * 180);
    cr_assert_str_eq(wthor.out, test_run(show, test_shared("othello/WTH_1977.pgn")).out);
    assert_contains(
        test_run("bitsolve solve othello %s --check", test_shared("othello/WTH_1977.wtb")).err,
        "12 passed");
}

/* The twelve at their own depth take half a minute: see `make check-wthor`. */
Test(records, theoretical_scores_are_claimed_at_the_files_depth)
{
    size_t size;
    char *file = test_read_file(test_shared("othello/WTH_1977.wtb"), &size);
    /* Both sides of game 1 played perfectly from 11 empty squares, where O is to move. */
    file[4] = 1, file[14] = 11, file[HEADER + 7] = 34;
    test_write_file(test_scratch("a.wtb"), file, HEADER + GAME);
    assert_contains(test_run("bitsolve solve othello a.wtb --empties 11 --check").out,
                    "O to move loses by 4 (score -4), best move: b3; check passed");
    file[HEADER + 7] = 35;
    test_write_file(test_scratch("a.wtb"), file, HEADER + GAME);
    cr_assert_eq(test_run("bitsolve solve othello a.wtb --empties 11 --check").status, 1);
}

Test(records, server_games)
{
    const char *path = test_shared("othello/games.ggf");
    test_output run = test_run("bitsolve solve othello %s", path);
    assert_contains(run.out, "g7h8: game over: a draw");
    assert_contains(run.out, "b1a3: game over: O has won by 26");
    assert_contains(run.err, "1 of 4 positions could not be answered");
    assert_contains(test_run("bitsolve solve othello:4x4 %s", path).out, "O has won by 2");
}
