/* tree and show --bits, and the library's calls under them. */
#include "tests/cli/support.h"

static json_int_t integer(const json_t *row, const char *name)
{
    return json_integer_value(json_object_get(row, name));
}

Test(tree, has_a_row_for_each_node_that_solve_counts)
{
    static const char *const cases[] = {
        "tictactoe",
        "tictactoe b2 a1 --no-symmetry",
        "tictactoe b2 a1 c3 --no-transpositions",
        "tictactoe b2 a1 c3 --no-pruning",
        "tictactoe XXX/OO./...",
        "connect4:4x3x3 22",
        "othello:4x4 a2 a1",
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        test_output tree = test_run("bitsolve tree %s --format json", cases[i]);
        assert_status(tree, 0);
        const json_t *rows = test_rows(tree.out);
        const json_t *solved = json_array_get(
            test_rows(test_run("bitsolve solve %s --engine reference --format json", cases[i]).out),
            0);
        cr_assert_eq((json_int_t)json_array_size(rows), integer(solved, "nodes"), "%s", cases[i]);
        if (json_array_size(rows) > 0) {
            cr_assert_eq(integer(json_array_get(rows, 0), "value"), integer(solved, "score"));
        }
    }
}

static bitsolve_tree *trace(bitsolve_solver *solver, const bitsolve_position *position,
                            bitsolve_tree_options options)
{
    bitsolve_tree *tree;
    options.size = sizeof options;
    cr_assert_eq(bitsolve_tree_new(solver, position, &options, &tree, NULL), BITSOLVE_OK);
    return tree;
}

Test(tree, every_bound_is_true)
{
    const bitsolve_game *game = test_game("tictactoe");
    bitsolve_solver *solver = test_solver(game);
    bitsolve_tree *tree = trace(solver, test_position(game, "start"), (bitsolve_tree_options){0});
    const bitsolve_node *node;
    for (size_t i = 0; (node = bitsolve_tree_node(tree, i)) != NULL; i++) {
        bitsolve_answer *answer;
        int score, children = 0;
        cr_assert_eq(bitsolve_solve(solver, bitsolve_tree_position(tree, i), &answer, NULL), 0);
        cr_assert(bitsolve_answer_score(answer, &score));
        bitsolve_answer_free(answer);
        cr_assert(node->bound == 0 ? score == node->value
                                   : (score - node->value) * node->bound >= 0);
        cr_assert(node->ending != BITSOLVE_NODE_CUT_OFF || node->value >= node->beta);
        for (size_t c = i + 1; c < node->end; c = bitsolve_tree_node(tree, c)->end, children++) {
            cr_assert_eq(bitsolve_tree_node(tree, c)->parent, i);
        }
        cr_assert_eq(children, node->tried);
        cr_assert_eq(node->end - i, node->nodes);
    }
    bitsolve_tree_free(tree);
}

Test(tree, a_cut_tree_is_the_top_of_the_whole_one)
{
    const bitsolve_game *game = test_game("tictactoe");
    bitsolve_solver *solver = test_solver(game);
    const bitsolve_position *root = test_position(game, "b2 a1");
    bitsolve_tree *whole = trace(solver, root, (bitsolve_tree_options){0});
    for (size_t most = 1; most < bitsolve_tree_describe(whole)->kept; most += 7) {
        bitsolve_tree *cut = trace(solver, root, (bitsolve_tree_options){.most_kept = most});
        int levels = bitsolve_tree_describe(cut)->levels;
        size_t kept = 0, next_level = 0;
        const bitsolve_node *node;
        for (size_t i = 0; (node = bitsolve_tree_node(whole, i)) != NULL; i++) {
            next_level += node->depth == levels;
            if (node->depth < levels) {
                const bitsolve_node *same = bitsolve_tree_node(cut, kept++);
                cr_assert(same->number == i && same->value == node->value &&
                          same->nodes == node->nodes && same->ending == node->ending);
            }
        }
        cr_assert(kept == bitsolve_tree_describe(cut)->kept && kept <= most &&
                  kept + next_level > most);
        bitsolve_tree_free(cut);
    }
    bitsolve_tree_free(whole);
}

Test(tree, says_what_it_leaves_out)
{
    static const char *const formats[] = {"text", "dot", "svg"};
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        test_output drawn = test_run("bitsolve tree tictactoe --format %s", formats[i]);
        assert_status(drawn, 0);
        assert_contains(drawn.out, "the limit is 200 nodes");
        assert_contains(drawn.out, "table hit");
    }
    test_output stopped = test_run("bitsolve tree connect4 --nodes 50 --format json");
    assert_status(stopped, 3);
    assert_contains(stopped.err, "stopped after 50 nodes");
    cr_assert_eq(json_array_size(test_rows(stopped.out)), 50);
    assert_contains(test_fields(stopped.out, "ending value"), "stopped null;");
    assert_status(test_run("bitsolve tree tictactoe b2 b2"), 1);
    assert_status(test_run("bitsolve tree chess"), 2);
}

Test(bitboards, are_shown_with_the_keys)
{
    test_output shown = test_run("bitsolve show tictactoe a1 c1 b2 c3 --bits --format json");
    cr_assert_str_eq(test_fields(shown.out, "bitboards key_bits key"), "[0x011,0x104] 18 0x20811");
    shown = test_run("bitsolve show connect4 1122334 --bits");
    assert_contains(shown.out, "& X >> 21");
    assert_contains(shown.out, "<- canonical");
    assert_status(test_run("bitsolve show chess --bits"), 2);
}

static bool has_line(const bitsolve_bitboards *bitboards, int side)
{
    bool by_mask = false, by_shift = false;
    for (size_t i = 0; i < bitboards->mask_count; i++) {
        by_mask |= bitsolve_bitboards_holds(bitboards, side, i);
    }
    const bitsolve_shift *shift;
    for (int i = 0; (shift = bitsolve_bitboards_shift(bitboards, side, i)) != NULL; i++) {
        by_shift |= (shift->found.low | shift->found.high) != 0;
    }
    cr_assert_eq(by_mask, by_shift);
    return by_mask;
}

Test(bitboards, are_the_boards_own_words_and_find_its_lines)
{
    static const char *const names[] = {"tictactoe",     "mnk:10x10x5",   "mnk:1x5x2",
                                        "mnk:5x2x3",     "mnk:2x2x1",     "connect4",
                                        "connect4:10x8", "connect4:6x1x2"};
    random_state random = {1};
    for (size_t i = 0; i < 20 * sizeof names / sizeof names[0]; i++) {
        const bitsolve_game *game = test_game(names[i / 20]);
        bitsolve_position *position = test_position(game, "start");
        test_play_random(&game->board, position->state, GAME_MAX_PLIES, &random);
        const bitsolve_bitboards *bitboards;
        cr_assert_eq(bitsolve_bitboards_new(position, &bitboards, NULL), BITSOLVE_OK);
        int side = bitsolve_position_side(position);
        cr_assert_not(has_line(bitboards, side));
        cr_assert_eq(has_line(bitboards, !side),
                     bitsolve_position_result(position) == BITSOLVE_LOSS);
        cr_assert_eq(*(const uint64_t *)position->state, bitboards->sides[0].low);
        bitsolve_bitboards_free(bitboards);
    }
}

Test(estimates, stand_beside_what_analyze_left_open)
{
    test_output run = test_run("bitsolve analyze othello --time-limit 0.02 --format json");
    assert_status(run, 3);
    const json_t *row = json_array_get(test_rows(run.out), 0);
    const json_t *moves = json_object_get(row, "moves");
    cr_assert(json_is_null(json_object_get(row, "score")));
    for (size_t i = 0; i < 4; i++) {
        const json_t *move = json_array_get(moves, i);
        cr_assert(json_is_null(json_object_get(move, "score")));
        cr_assert(json_equal(json_object_get(move, "estimate"), json_object_get(row, "estimate")));
    }
    assert_contains(test_run("bitsolve analyze othello --time-limit 0.02").out, "f5=~");
}

Test(estimates, leave_a_proven_result_alone_when_no_score_was_asked_for)
{
    bitsolve_game *game = test_game("othello");
    bitsolve_position *position =
        test_position(game, "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2"
                            "d1c1a3a6a5e1f2g7c2a4h8");
    bitsolve_solver *solver = test_solver(game);
    test_set(solver, BITSOLVE_WEAK, true);
    bitsolve_answer *answer;
    cr_assert_eq(bitsolve_analyze(solver, position, &answer, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_answer_add_estimates(answer, position, 0, NULL), BITSOLVE_OK);
    int lower, upper;
    double estimate;
    bitsolve_answer_bounds(bitsolve_answer_move(answer, 0), &lower, &upper);
    cr_assert_lt(lower, upper);
    cr_assert_not(bitsolve_answer_estimate(bitsolve_answer_move(answer, 0), &estimate));
    bitsolve_answer_free(answer);
}

Test(estimates, flag_a_corner_that_is_given_away)
{
    /* b2 lets White take a1 at once. */
    test_output run = test_run("bitsolve review othello 'd3c3b3e3f3 ; b2' --time-limit 0.02 "
                               "--format json");
    assert_contains(test_fields(run.out, "score likely_mistake"), "null true");
    run = test_run("bitsolve review tictactoe b2 a2 a1 c3 b1 c1 b3");
    assert_contains(run.out, "The losing move was 2, O a2; better: a1 c1 a3 c3");
}
