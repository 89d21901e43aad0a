/* Go's move lists, boards and SGF records. */
#include <stdlib.h>

#include "board/go/go.h"
#include "tests/support/support.h"

static const char *board_of(const char *name, const char *text)
{
    bitsolve_game *game = test_game(name);
    char written[BOARD_TEXT];
    game->board.game->write(&game->board, test_position(game, text)->state, written);
    return test_format("%s", written);
}

static const char *refusal(const char *name, const char *text)
{
    return test_refusal(test_game(name), text);
}

static char *repeated(const char *start, const char *piece, size_t times, const char *end)
{
    char *text = test_own(malloc(strlen(start) + times * strlen(piece) + strlen(end) + 1), free);
    char *at = stpcpy(text, start);
    while (times-- > 0) {
        at = stpcpy(at, piece);
    }
    stpcpy(at, end);
    return text;
}

static const char ko[] = "B4 C4 A3 D3 B2 C2 C3 B3";

Test(go_notation, a_board_keeps_the_ko_and_reads_back)
{
    const char *written = board_of("go:4x4", ko);
    cr_assert_str_eq(written, ".XO./XO.O/.XO./.... X ko C3");
    cr_assert_str_eq(board_of("go:4x4", written), written);
    cr_assert_str_eq(board_of("go:2x2", "x-\n-o o passes 1 komi -0,5"),
                     "X./.O O passes 1 komi -0.5");
    cr_assert_str_eq(board_of("go:10x1", "k1, PASS pass"), ".........X O passes 2");
}

Test(go_notation, names_an_illegal_move)
{
    assert_contains(refusal("go:4x4", test_format("%s C3", ko)), "move 9");
    assert_contains(refusal("go:4x4", test_format("%s C3", ko)), "superko");
    assert_contains(refusal("go:4x4:simple-ko", test_format("%s C3", ko)), "retakes a ko");
    assert_contains(refusal("go:3x3", "A2 pass B1 A1"), "suicide");
    assert_contains(refusal("go:3x3", "A2 A2"), "taken");
    assert_contains(refusal("go:3x3", "D1"), "off the 3x3 board");
    assert_contains(refusal("go:9x9", "I5"), "no column I");
    assert_contains(refusal("go:2x2", "XO/O."), "the chain at A2 has no liberty");
    assert_contains(refusal("go:2x2", "X./."), "row 2");
}

Test(go_notation, area_and_komi_decide_the_game)
{
    const char *ends[] = {"B2 pass pass", ".X./.X./.X. X passes 2 komi 9",
                          "XXO/.XO/XO. X passes 2 komi 1.5"};
    const board_verdict verdicts[] = {VERDICT_LOST, VERDICT_DRAWN, VERDICT_LOST};
    const board *b = &test_game("go:3x3")->board;
    for (int i = 0; i < 3; i++) {
        const void *state = test_position(test_game("go:3x3"), ends[i])->state;
        cr_assert_eq(b->ops->judge(b, state), verdicts[i], "%s", ends[i]);
    }
}

Test(go_sgf, reads_records_as_they_are_saved)
{
    const char *cases[][2] = {
        {"(;SZ[3];B[aa](;W[bb](;B[cc])(;B[ca]))(;W[ab]))", "X../.O./..X O"},
        {"(;SZ[3]C[a \\] ;B[aa\\] (\\\\];B[bb])", ".../.X./... O"},
        {"(;SZ[3];B[bb];W[];B[aa];W[tt])", "X../.X./... X passes 1"},
        {"(;SZ[3]AB[aa:ba][cc]AW[ac]PL[W];AE[ba])", "X../.../O.X O"},
        {"(;SZ[3]HA[2]KM[0.50]AB[aa][cc])", "X../.../..X O komi 0.5"},
        {"(;SZ[3];W[bb]AB[aa])", "X../.O./... X"},
        {"From: a mail\r\n\r\n( ;GaMe[1] SiZe [3]\r\n; Black[bb] )\r\n", ".../.X./... O"},
        {"(;SZ[3];B[aa];B[bb];W[];B[];W[cc])", "X../.X./..O X"},
        {"(;CA[Shift_JIS]SZ[3]C[\x83\x5c];B[bb]C[\x83\x5d])", ".../.X./... O"},
        {"(;SZ[3];B[aa])(;SZ[9];B[ee])", "X../.../... O"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        cr_expect_str_eq(board_of("go:3x3", cases[i][0]), cases[i][1], "%s", cases[i][0]);
    }
    cr_assert_str_eq(board_of("go:3x2", "(;SZ[3:2];B[cb])"), ".../..X O");
}

Test(go_sgf, names_what_it_refuses)
{
    const char *cases[][2] = {
        {"(;SZ[3];B[aa];W[aa])", "move 2 (White A3): the point is taken"},
        {"(;SZ[3]AB[ab][ba];W[aa])", "move 1 (White A3): it is suicide"},
        {"(;SZ[3];B[aa];W[dd])", "move 2, W[dd]"},
        {"(;GM[2]SZ[3])", "GM[2]"},
        {"(;SZ[21])", "SZ[21]"},
        {"(;SZ[9])", "go:9x9"},
        {"(;SZ[3]AB[aa:cc])", "no liberty"},
        {"(;SZ[3]AB[cc:aa])", "AB[cc:aa]"},
        {"(;SZ[3]\n;B[aa]\nC[never", "line 3: a '[' is never closed"},
        {"(;SZ[3];B[aa](;W[bb])", "ends before its last ')'"},
        {"(;SZ[3];B[aa]?)", "expected a property"},
        {"()", "no SGF game"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_contains(refusal("go:3x3", cases[i][0]), cases[i][1]);
    }
}

Test(go_sgf, holds_to_its_limits)
{
    const char *closed = repeated("", ")", GO_MAX_NESTING, "");
    cr_assert_str_eq(board_of("go:1x1", repeated("", "(;", GO_MAX_NESTING, closed)), ". X");
    assert_contains(refusal("go:1x1", repeated("", "(;", 1000000, "")), "limit of 2048");
    cr_assert_str_eq(board_of("go:1x1", repeated("(", ";B[]", GO_MAX_MOVES, ")")), ". O passes 2");
    assert_contains(refusal("go:1x1", repeated("(", ";B[]", GO_MAX_MOVES + 1, ")")),
                    "at most 2000 moves");
    assert_contains(refusal("go:1x1", repeated("(", ";AE[aa]", GO_MAX_SETUPS + 1, ")")),
                    "at most 2000 nodes");
}

/* Captures and stones as GNU Go gives them. */
Test(go_sgf, replays_real_games)
{
    const struct {
        const char *file;
        int captures[2], stones[2];
        const char *superko; /* a next move that simple ko allows */
    } games[] = {
        {"9x9-1", {0, 0}, {25, 25}, NULL},
        {"9x9-4", {1, 2}, {14, 14}, NULL},
        {"cgos-879", {4, 5}, {30, 30}, "F3"},
        {"cgos-994", {4, 11}, {29, 35}, "G5"},
    };
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        const char *path = test_shared(test_format("go/gnugo-%s.sgf", games[i].file));
        for (int simple = 0; simple < 2; simple++) {
            bitsolve_game *game = test_game(simple ? "go:9x9:simple-ko" : "go:9x9");
            void *state = test_position(game, test_read_file(path, NULL))->state;
            go_summary sum = go_summarize(&game->board, state);
            cr_assert_arr_eq(sum.captures, games[i].captures, sizeof sum.captures);
            cr_assert_arr_eq(sum.stones, games[i].stones, sizeof sum.stones);
            board_reading reading = {0};
            if (games[i].superko != NULL) {
                cr_assert_eq(board_read_moves(&game->board, state, games[i].superko, &reading),
                             simple, "%s", path);
            }
        }
    }
}
