/* Books against the search. */
#include "solver/retrograde/book.h"
#include "solver/database/set.h"
#include "solver/database/verify.h"
#include "tests/support/tables.h"

static void check_position(bitsolve_table *book, bitsolve_solver *solver, const board *b,
                           const void *position, void *child)
{
    int score = test_search_score(solver, position);
    board_move move;
    bool right = test_table_score(book, position) == score &&
                 table_look_up_move(book, position, &move, NULL) == BITSOLVE_OK &&
                 (move == MOVE_NONE) == (b->ops->judge(b, position) != VERDICT_PLAYING);
    if (right && move != MOVE_NONE) {
        board_child(b, child, position, move);
        right = -test_search_score(solver, child) == score;
    }
    if (!right) {
        char text[BOARD_TEXT];
        b->game->write(b, position, text);
        cr_assert_fail("%s", text);
    }
}

Test(book, holds_each_early_position_with_its_score_and_a_best_move)
{
    /* Between them: wins and passes within the book, several blocks, and a depth past the end. */
    static const struct {
        const char *game;
        int depth;
    } cases[] = {{"connect4:4x4", 8}, {"mnk:4x3x3", 3}, {"mnk:3x3x3:misere", 99},
                 {"othello:4x4", 7},  {"tictactoe", 0}, {"connect4:1x70x2", 5}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const bitsolve_game *game = test_game(cases[i].game);
        int depth = cases[i].depth;
        const char *path = test_build_book(game, depth, "book", 3);
        cr_assert(test_same_bytes(path, test_build_book(game, depth, "same", 1)));
        bitsolve_table *book = test_open_table(game, path);
        bitsolve_solver *solver = test_solver(game);
        bitsolve_solver_set(solver, BITSOLVE_THREADS, 1, NULL);

        position_set set;
        cr_assert_eq(set_start(&set, &game->board, false, test_limits(1), NULL), BITSOLVE_OK);
        while (set.layer <= depth && set.count > 0) {
            for (size_t member = 0; member < set.count; member++) {
                check_position(book, solver, set.board, set_position(&set, member), set.scratch);
            }
            position_set before = set;
            cr_assert_eq(set_advance(&set, &before, depth, test_limits(1), NULL), BITSOLVE_OK);
            set_release(&before);
        }
        cr_assert(set.count == 0 ||
                  test_table_score(book, set_position(&set, 0)) == TABLE_NOT_HELD);
        set_release(&set);

        const bitsolve_verification *report;
        bitsolve_error error;
        bitsolve_verify_options options = {sizeof options, 20, 1};
        cr_assert_eq(bitsolve_table_verify(book, &options, test_limits(1), &report, &error),
                     BITSOLVE_OK, "%s", error.message);
        cr_assert_eq(report->solved_again, report->searched < 20 ? report->searched : 20);
    }
}

/* What verify says of a tic-tac-toe book whose answer for the first member of a ply is this. */
static const char *verdict_on_forgery(int ply, int score, board_move move, uint64_t sample)
{
    const bitsolve_game *game = test_game("tictactoe");
    const board *b = &game->board;
    bitsolve_table *honest = test_open_table(game, test_build_book(game, 1, "book", 1));
    book_tree *tree;
    cr_assert_eq(book_tree_new(&tree, game, 1, test_limits(1), NULL), BITSOLVE_OK);
    for (const position_set *set = tree->layers; set <= &tree->layers[1]; set++) {
        for (size_t i = 0; i < set->count; i++) {
            int symmetry;
            board_move best;
            board_canonical_key(b, set_position(set, i), set->scratch, &symmetry);
            table_look_up_move(honest, set_position(set, i), &best, NULL);
            best = b->game->transform_move(&b->shape, best, symmetry);
            tree->answers[set->layer][i] = (book_answer){true, {0, (uint8_t)best}};
        }
    }
    tree->answers[ply][0] = (book_answer){true, {(uint8_t)score, (uint8_t)move}};
    cr_assert_eq(book_tree_write(tree, test_scratch("forged"), test_limits(1), NULL), BITSOLVE_OK);
    book_tree_free(tree);

    bitsolve_verify_options options = {sizeof options, .sample = sample};
    bitsolve_error error = {"sound"};
    bitsolve_table_verify(test_open_table(game, test_scratch("forged")), &options, test_limits(1),
                          NULL, &error);
    return test_format("%s", error.message);
}

Test(book, verify_finds_wrong_answers_under_right_checksums)
{
    enum { A1, B1, B2 = 4 };
    cr_assert_str_eq(verdict_on_forgery(1, 0, B2, 3), "sound");
    assert_contains(verdict_on_forgery(0, 1, B2, 0), "a score of 1 should be 0");
    assert_contains(verdict_on_forgery(0, 0, 77, 0), "not a best one");
    assert_contains(verdict_on_forgery(1, 0, A1, 0), "its move is missing");
    /* The last ply rests on search: without a sample these pass. */
    cr_assert_str_eq(verdict_on_forgery(1, 1, B2, 0), "sound");
    assert_contains(verdict_on_forgery(1, 1, B2, 3), "a score of 1 is 0 by search");
    assert_contains(verdict_on_forgery(1, 0, B1, 3), "not a best one");
}
