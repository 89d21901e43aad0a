/* solve, analyze, show and games, on one position. */
#include "tests/cli/support.h"

static const char *ask(const char *command, const char *names)
{
    test_output run = test_run("bitsolve %s --format json", command);
    assert_status(run, 0);
    cr_assert_str_empty(run.err);
    return test_fields(run.out, names);
}

Test(cli_solve, text_draws_the_board_and_says_the_result)
{
    test_output run = test_run("bitsolve solve tictactoe XX./OO./...");
    assert_contains(run.out, "   a b c\n 1 X X *\n 2 O O .\n 3 . . .\n"
                             "X to move wins in 1 ply (score 3)\nbest move: c1\nsearch: ");
    assert_contains(test_run("bitsolve solve tictactoe b2 a2").out, "X to move wins in 5");
    assert_contains(test_run("bitsolve solve tictactoe b2 a2 a1").out, "O to move loses in 4");
    assert_contains(test_run("bitsolve solve tictactoe").out, "X to move draws (score 0)\n");
    assert_contains(test_run("bitsolve solve connect4 4343434").out, "game over: X has won");
    assert_contains(test_run("bitsolve solve othello:4x4").out, "X to move loses by 10");
    assert_contains(test_run("bitsolve solve mnk:3x3x3:misere XXX/OO./...").out, "O has won");
}

Test(cli_solve, json_has_the_promised_fields)
{
    cr_assert_str_eq(ask("solve tictactoe a1 a2 b1 b2",
                         "input line game board to_move result score plies best source lower"),
                     "a1 a2 b1 b2 null mnk:3x3x3 XX./OO./... X win 3 1 c1 search -");
    const json_t *row =
        json_array_get(test_rows(test_run("bitsolve solve tictactoe --format=json").out), 0);
    cr_assert_eq(json_object_size(row), 12);
    cr_assert_gt(json_integer_value(json_object_get(row, "nodes")), 0);
    cr_assert(json_is_real(json_object_get(row, "seconds")));
}

Test(cli_solve, csv_has_a_header_and_empty_fields_for_null)
{
    assert_contains(test_run("bitsolve solve connect4 4343434 --format csv").out,
                    "input,line,game,board,to_move,result,score,plies,best,nodes,seconds,source,"
                    "lower,upper,error\n4343434,,connect4:7x6,"
                    "......./......./...X.../..OX.../..OX.../..OX...,O,loss,-18,0,,0,");
}

Test(cli_solve, options_reach_the_solver)
{
    cr_assert_str_eq(ask("solve tictactoe b2 a2 --weak", "result score plies"), "win null null");
    cr_assert_str_eq(ask("solve tictactoe XX./OO./... --line", "best_line"), "[c1]");
    cr_assert_str_eq(
        ask("solve tictactoe --no-pruning --no-transpositions --no-symmetry", "score nodes"),
        "0 549946");
    cr_assert_str_neq(ask("solve tictactoe --engine fast", "nodes"),
                      ask("solve tictactoe --engine reference", "nodes"));
}

Test(cli_solve, reported_positions_hold)
{
    static const char *const cases[][3] = {
        {"tictactoe .X./.O./OXX O", "best", "c1"},
        {"connect4:7x8 44444442222222655656666646552711111137735771", "score", "6"},
        {"connect4 211131416572345677654327654322345677654321", "result best", "loss null"},
        {"connect4 4343434", "result plies", "loss 0"},
        {"othello --OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X", "score",
         "32"},
        {"othello d3c3b3d2e1d6d7e3f4", "score", "-64"},
        {"othello f5f4c3f6g7f7f3h7f8b2h6e7h8g3d7e3f2f1a1c5", "result", "draw"},
        {"tictactoe -X-/-O-/---", "board", ".X./.O./..."},
        {"tictactoe 〇×・/・・・/・・・", "to_move", "O"},
        {"connect4 ４３４３４３", "best", "4"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        cr_expect_str_eq(ask(test_format("solve %s", cases[i][0]), cases[i][1]), cases[i][2]);
    }
}

Test(cli_solve, a_time_limit_gives_bounds_and_status_3)
{
    test_output run = test_run("bitsolve solve connect4:9x7 --time-limit 0.01 --format json");
    assert_status(run, 3);
    cr_assert_str_eq(test_fields(run.out, "result score plies"), "unknown null null");
    const json_t *row = json_array_get(test_rows(run.out), 0);
    cr_assert_lt(json_integer_value(json_object_get(row, "lower")),
                 json_integer_value(json_object_get(row, "upper")));
    run = test_run("bitsolve analyze connect4:9x7 --time-limit 0.01");
    assert_status(run, 3);
    assert_contains(run.out, "unknown for X to move (score from ");
    assert_contains(run.out, "9=?");
}

/* No limit is enough for the first column. A busy machine only makes the loop go on. */
Test(cli_solve, a_hard_move_does_not_keep_analyze_from_a_quick_win)
{
    test_output run = test_run("for limit in 0.1 0.5 3 20; do bitsolve analyze connect4:9x7 "
                               "4337555645 --threads 1 --time-limit $limit --format json >out; "
                               "grep -q '\"best\":\"4\"' out && break; done; cat out");
    cr_assert_str_eq(test_fields(run.out, "result score plies best"), "win 19 17 4");
    assert_contains(run.out, "{\"move\":\"1\",\"result\":\"unknown\"");
    assert_contains(run.out, "{\"move\":\"4\",\"result\":\"win\",\"score\":19,\"plies\":17}");
}

/* The result takes milliseconds, and the score far longer than these limits. */
Test(cli_solve, the_end_of_a_limit_goes_to_the_result)
{
    test_output run = test_run("for limit in 0.5 3 12 90; do bitsolve solve othello "
                               "c4c5c6e3f2b4e6g1d3c7b6e7b5a7a4c3b3a5f5g6a6d6 "
                               "--threads 1 --time-limit $limit >out; "
                               "grep -q wins out && break; done; cat out");
    assert_contains(run.out, "X to move wins (score unknown, from ");
}

Test(cli_solve, few_moves_are_searched_after_the_limit)
{
    test_output run =
        test_run("bitsolve analyze mnk:10x10x5 --threads 1 --time-limit 1e-9 --format json");
    assert_status(run, 3);
    const json_t *row = json_array_get(test_rows(run.out), 0);
    cr_assert_eq(json_array_size(json_object_get(row, "moves")), 100);
    cr_assert_lt(json_integer_value(json_object_get(row, "nodes")), 12000);
}

Test(cli_solve, bad_input_names_the_cause)
{
    static const struct {
        const char *command;
        int status;
        const char *cause;
    } cases[] = {
        {"solve tictactoe b2 b2", 1, "move 2 (b2): the cell is occupied"},
        {"solve connect4 4444444", 1, "move 7 (4): column 4 is full"},
        {"solve connect4 43434341", 1, "move 8 (1): the game is already over"},
        {"solve tictactoe XXX/X../...", 1, "impossible stone counts"},
        {"solve tictactoe XXX/OOO/...", 1, "two winners"},
        {"solve connect4:4x2 X.../.O..", 1, "floating stone in column 1"},
        {"solve connect4 /dev/null", 1, "write --file /dev/null"},
        {"solve tictactoe --file missing", 1, "cannot read missing"},
        {"solve tictactoe --file .", 1, "Is a directory"},
        {"solve tictactoe -o missing/out", 1, "cannot write missing/out"},
        {"solve draughts", 2, "unknown game 'draughts'"},
        {"solve mnk:11x11x5", 2, "too large"},
        {"solve go", 2, "not offered"},
        {"solve tictactoe --fast", 2, "unknown option '--fast'"},
        {"solve tictactoe --threads 257", 2, "from 1 to 256"},
        {"solve tictactoe --threads", 2, "needs a value"},
        {"solve tictactoe --memory 1K", 2, "--memory must be a size"},
        {"solve tictactoe --time-limit nan", 2, "--time-limit must be a number"},
        {"solve tictactoe --format svg", 2, "text|json|csv"},
        {"solve tictactoe --engine fast --no-pruning", 2, "only in the reference engine"},
        {"solve tictactoe b2 --all", 2, "takes no position"},
        {"solve tictactoe b2 --file -", 2, "not both"},
        {"solve tictactoe --mate 2", 2, "chess and shogi"},
        {"solve tictactoe --resume", 2, "--resume needs"},
        {"solve", 2, "usage: bitsolve solve GAME"},
        {"dissolve", 2, "unknown command"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output run = test_run("bitsolve %s", cases[i].command);
        assert_status(run, cases[i].status);
        assert_contains(run.err, cases[i].cause);
        cr_assert_str_empty(run.out, "%s", cases[i].command);
    }
}

Test(cli_analyze, scores_every_move)
{
    cr_assert_str_eq(
        ask("analyze tictactoe XOX/XO./O.. X", "moves best_moves"),
        "[{move:c2,result:loss,score:-1,plies:2},{move:b3,result:draw,score:0,plies:3},"
        "{move:c3,result:loss,score:-1,plies:2}] [b3]");
    cr_assert_str_eq(ask("analyze tictactoe b2 a2 --weak", "best_moves"), "[a1,b1,c1,a3,b3,c3]");
    cr_assert_str_eq(ask("analyze connect4 4343434", "moves best_moves"), "[] []");
    test_output run = test_run("bitsolve analyze connect4 55466554422442623");
    assert_contains(run.out, "best moves: 2 5\nmoves: 1=-4 2=0 3=-4 4=-4 5=0 6=-7 7=-12\n");
    assert_contains(run.out, "[0]");
}

Test(cli_analyze, a_pass_is_a_move)
{
    cr_assert_str_eq(ask("analyze othello:4x4 XO../..../..../.... O", "best best_moves"),
                     "pass [pass]");
    assert_contains(test_run("bitsolve analyze othello:4x4 XO../..../..../.... O").out,
                    "moves: pass=-16");
}

Test(cli_show, describes_a_position)
{
    cr_assert_str_eq(ask("show othello f5", "to_move result legal_moves"), "O null [f4,d6,f6]");
    cr_assert_str_eq(ask("show connect4 4343434", "result legal_moves"), "loss []");
    cr_assert_str_eq(test_run("bitsolve show connect4:3x2x3 22").out,
                     "  1 2 3\n  . O .\n  . X .\nX to move\nboard: .O./.X.\n");
}

Test(cli_show, go_takes_the_size_of_its_record)
{
    test_save("game.sgf", "(;GM[1]SZ[5];B[ba];W[aa];B[ab])");
    cr_assert_str_eq(ask("show go game.sgf", "game captures stones"), "go:5x5 [1,0] [2,0]");
    cr_assert_str_eq(ask("show go '(;SZ[7];B[aa])'", "game"), "go:7x7");
    assert_status(test_run("bitsolve show go:9x9 game.sgf"), 1);
    test_save("blank.sgf", "\n");
    assert_contains(test_run("bitsolve show go blank.sgf").err, "no SGF game");
}

/* Python's parser is the judge of well-formed XML. */
static const char *picture_texts(const char *command)
{
    test_output run = test_run(
        "bitsolve %s --format svg | python3 -S -c 'import sys, xml.etree.ElementTree as T; "
        "print(*(t.text for t in T.parse(sys.stdin).iterfind(\".//{*}text\")), sep=\"|\")'",
        command);
    assert_status(run, 0);
    return run.out;
}

Test(cli_show, pictures_are_xml_with_labels_and_scores)
{
    cr_assert_str_eq(picture_texts("analyze tictactoe XOX/XO./O.. X"),
                     "a|b|c|1|2|3|-1|0|-1|X to move draws (score 0)\n");
    assert_contains(picture_texts("show othello f5"), "|O to move|X (Black) 4, O (White) 1");
    assert_contains(picture_texts("analyze connect4 '4343434 5' --check"), "game over");
}

Test(cli_games, lists_every_game_and_its_boards)
{
    const char *games = ask("games", "game boards");
    const game_adapter *adapter;
    for (int i = 0; (adapter = registry_game(i)) != NULL; i++) {
        assert_contains(games, test_format("%s [", adapter->game->name));
    }
    assert_contains(games, "connect4 [bitboard,array]");
    assert_contains(games, "life [");
    assert_contains(test_run("bitsolve games").out, "tictactoe");
}

Test(cli_help, games_lists_every_command_under_some_game)
{
    test_output run = test_run(
        "bitsolve games | sed -n 's/^  commands: //p' | tr ' ' '\\n' >listed; bitsolve --help | "
        "sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p' | grep -vxFf listed");
    cr_assert_str_eq(run.out, "check\ngames\n"); /* neither takes a game of ours */
}

Test(cli_help, every_command_has_help_with_examples)
{
    char *names =
        (char *)test_run("bitsolve --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'")
            .out;
    assert_contains(names, "solve\nanalyze\n");
    for (char *name; test_next_row(&names, &name, 1) == 1;) {
        test_output run = test_run("bitsolve %s --help", name);
        assert_status(run, 0);
        assert_contains(run.out, test_format("Usage:\n  bitsolve %s", name));
        assert_contains(strstr(run.out, "Examples:\n"), test_format("bitsolve %s", name));
    }
    assert_status(test_run("bitsolve"), 2);
}
