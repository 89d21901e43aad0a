#include "solver/search/proof.h"
#include "tests/cli/support.h"

#define GAME_1977                                                                                  \
    "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8" \
    "a2b7f1b3b1b2h7a7a8a1g1g2h2h1"

static int integer(const json_t *row, const char *name)
{
    cr_assert(json_is_integer(json_object_get(row, name)), "no %s", name);
    return (int)json_integer_value(json_object_get(row, name));
}

/* Compares a row with the reference solver's analysis of its position. */
static void check_row(bitsolve_solver *solver, const bitsolve_position *position, const char *move,
                      const json_t *row)
{
    bitsolve_answer *analysis;
    int best, played = SCORE_LIMIT, score;
    cr_assert_eq(bitsolve_analyze(solver, position, &analysis, NULL), BITSOLVE_OK);
    cr_assert(bitsolve_answer_score(analysis, &best));
    json_t *ties = json_array();
    const bitsolve_answer *each;
    for (int i = 0; (each = bitsolve_answer_move(analysis, i)) != NULL; i++) {
        cr_assert(bitsolve_answer_score(each, &score));
        played = strcmp(bitsolve_answer_best(each), move) == 0 ? score : played;
        if (score == best) {
            json_array_append_new(ties, json_string(bitsolve_answer_best(each)));
        }
    }
    bitsolve_answer_free(analysis);
    cr_assert_str_eq(json_string_value(json_object_get(row, "move")), move);
    cr_assert_str_eq(json_string_value(json_object_get(row, "to_move")),
                     bitsolve_position_to_move(position));
    cr_assert_eq(integer(row, "score"), played);
    cr_assert_eq(integer(row, "best_score"), best);
    cr_assert_eq(integer(row, "lost"), best - played);
    cr_assert(json_equal(json_object_get(row, "best_moves"), ties));
    json_decref(ties);
    cr_assert_eq(json_object_get(row, "changed_result"),
                 json_boolean(score_result(best) != score_result(played)));
}

/* Some of the games are left unfinished. */
static void check_random_game(const bitsolve_game *game, bitsolve_solver *solver,
                              random_state *random)
{
    const board *b = &game->board;
    bitsolve_position *position = test_position(game, "start");
    char names[GAME_MAX_PLIES][BOARD_MOVE_TEXT];
    const char *text = "";
    board_move moves[BOARD_MAX_MOVES];
    int plies = 0, most = 4 + (int)random_below(random, 20);
    for (int count; plies < most && (count = b->ops->moves(b, position->state, moves)) > 0;
         plies++) {
        board_move move = moves[random_below(random, count)];
        b->game->write_move(b, move, names[plies]);
        b->ops->play(b, position->state, move);
        text = test_format("%s %s", text, names[plies]);
    }
    test_output run =
        test_run("bitsolve review %s %s --time-limit 0 --format json", game->name, text);
    cr_assert_eq(run.status, 0, "%s", run.err);
    position = test_position(game, "start");
    const json_t *rows = test_rows(run.out);
    cr_assert_eq(json_array_size(rows), (size_t)plies + 1);
    int counted = 0, best = 0, kept = 0;
    for (int ply = 0; ply < plies; ply++) {
        const json_t *row = json_array_get(rows, ply);
        cr_assert_eq(integer(row, "ply"), ply + 1);
        check_row(solver, position, names[ply], row);
        cr_assert_eq(bitsolve_position_play(position, names[ply], NULL), BITSOLVE_OK);
        if (strcmp(names[ply], "pass") != 0) {
            counted++;
            best += integer(row, "lost") == 0;
            kept += json_is_false(json_object_get(row, "changed_result"));
        }
    }
    json_t *both = json_object_get(json_object_get(json_array_get(rows, plies), "summary"), "both");
    cr_assert_eq(integer(both, "judged"), counted);
    cr_assert_eq(integer(both, "best"), best);
    cr_assert_eq(integer(both, "kept_result"), kept);
}

Test(review, agrees_with_the_reference_solver)
{
    static const char *const names[] = {"tictactoe", "mnk:4x3x3", "mnk:3x4x3:misere",
                                        "connect4:4x4", "othello:4x4"};
    random_state random = {9};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        bitsolve_game *game = test_game(names[i]);
        bitsolve_solver *solver = test_solver(game);
        test_set(solver, BITSOLVE_ENGINE, BITSOLVE_ENGINE_REFERENCE);
        for (int round = 0; round < 8; round++) {
            check_random_game(game, solver, &random);
        }
    }
}

Test(review, text_marks_the_losing_move)
{
    test_output run = test_run("bitsolve review tictactoe b2 b1 a1 c3 a3 a2 c1");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out,
                    "2 O b1 ??    -2     0     2  a1 c1 a3 c3  <- turns a draw into a loss\n");
    cr_assert_eq(strstr(strstr(run.out, "??") + 2, "??"), NULL);
    assert_contains(run.out, "O: judged 3 of 3; best 2 (66.7%), kept the result 2 (66.7%)");
}

Test(review, scores_an_agent_from_positions_and_moves)
{
    test_output run = test_run("printf 'b2 ; b1\\nstart;b2 # fine\\nXX./OO./... ; c3;\\nb2 ; b2\\n"
                               "b2 ; a1 a2\\nX../.../...\\n' | bitsolve review tictactoe --file -");
    cr_assert_eq(run.status, 1);
    assert_contains(run.out, "b2 ; b1: score -2, best 0, lost 2, best moves: a1 c1 a3 c3; turns a");
    assert_contains(run.out, "score -2, best +3, lost 5, best moves: c1; turns a win into a loss");
    assert_contains(run.err, "line 4: the move (b2): the cell is occupied");
    assert_contains(run.err, "line 5: the move (a1 a2): one move is expected");
    assert_contains(run.err, "line 6: there is no move to review");
    assert_contains(run.out, "both: judged 3 of 3; best 1 (33.3%)");
}

Test(review, takes_moves_from_a_column)
{
    test_output run = test_run("printf 'id,position,move\\n1,b2,b1\\n2,b2 a1,\\n' | "
                               "bitsolve review tictactoe --file -");
    assert_contains(run.out, "b2 ; b1: score -2, best 0");
    assert_contains(run.err, "line 3: the move ()");
    assert_contains(run.out, "O: judged 1 of 1;");
}

Test(review, a_column_after_the_semicolon_is_no_score)
{
    test_output run =
        test_run("echo '112233 ; 4' | bitsolve review connect4:4x4 --file - --format csv");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "; 4\",1,7,X,4,5,5,4,0,false,");
    assert_contains(run.err, "X: judged 1 of 1;");
}

/* However far the proof gets in this time, it cannot reach the opening. */
Test(review, estimates_are_kept_apart_from_scores)
{
    static const char command[] =
        "bitsolve review othello " GAME_1977 " --time-limit 0.01 --threads 1";
    test_output run = test_run("%s --format json", command);
    cr_assert_eq(run.status, 0);
    const json_t *row = json_array_get(test_rows(run.out), 0);
    cr_assert(json_is_null(json_object_get(row, "score")));
    cr_assert(json_is_null(json_object_get(row, "changed_result")));
    cr_assert(json_is_real(json_object_get(row, "estimate")));
    /* The first moves are all alike. */
    cr_assert(json_equal(json_object_get(row, "estimate"), json_object_get(row, "best_estimate")));
    assert_contains(run.out, "\"ply\":54,\"to_move\":\"O\",\"move\":\"pass\",\"score\":-4,");

    run = test_run("%s", command);
    assert_contains(run.out, "~ marks an estimate");
    assert_contains(run.out, "O had already lost by move ");
    assert_contains(run.out, "     O pass\n  54 X a7");
}

Test(review, a_line_game_too_deep_still_shows_the_last_mistake)
{
    test_output run = test_run("bitsolve review mnk:10x10x5 e5 a1 e6 a3 e7 a5 e8 a7 j1 e4 j3 e9 j5 "
                               "a2 j7 a4 --time-limit 0.001 --threads 1");
    cr_assert_eq(run.status, 0);
    assert_contains(run.out, "   1 X e5        ?     ?\n");
    assert_contains(run.out, "  16 O a4      +43   +43");
    assert_contains(run.out, "X had already lost by move ");
}

Test(review, refusals)
{
    cr_assert_eq(test_run("bitsolve review chess e2e4").status, 2);
    cr_assert_eq(test_run("bitsolve review tictactoe").status, 1);
    cr_assert_eq(test_run("bitsolve review tictactoe b2 >/dev/full").status, 1);
    test_output run = test_run("echo b2 >a; bitsolve review tictactoe --file a -o a; cat a");
    cr_assert_str_eq(run.out, "b2\n");
}
