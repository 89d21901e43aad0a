/* The notation and the marks of the line games. */
#include "board/lines/word.h"
#include "tests/support/support.h"

static const char *board_of(const char *game, const char *text)
{
    char written[BOARD_TEXT];
    bitsolve_position *position = test_position(test_game(game), text);
    bitsolve_position_board(position, written, sizeof written);
    return test_format("%s, %s", written, bitsolve_position_to_move(position));
}

Test(lines, every_way_to_write_a_position)
{
    const char *const spellings[] = {
        "b2 c1 a1",  "b2c1a1",        "B2, C1, A1",        "X.O/.X./...",
        "x.o.x....", "X-O/-X-/--- O", "x,b,o,b,x,b,b,b,b", "X . O\n. X .\n. . .",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        cr_assert_str_eq(board_of("tictactoe", spellings[i]), "X.O/.X./..., O", "%s", spellings[i]);
    }
    cr_assert_str_eq(board_of("connect4:4x3", "2231"), "..../.O../OXX., X");
    cr_assert_str_eq(board_of("connect4:10x1", "4,10,5"), "...XX....O, O");
    cr_assert_str_eq(board_of("connect4:2x2", "x,o,b,b"), "O./X., X");
}

Test(lines, o_starts_when_the_counts_the_side_or_the_marks_say_so)
{
    cr_assert_str_eq(board_of("tictactoe", "O../.../..."), "O../.../..., X");
    cr_assert_str_eq(board_of("tictactoe", "OX./.../... O"), "OX./.../... O, O");
    cr_assert_str_eq(board_of("tictactoe", "〇×./.../..."), "OX./.../... O, O");
    cr_assert_str_eq(board_of("tictactoe", "OX./.../..."), "OX./.../..., X");
}

Test(lines, a_refusal_names_the_place_and_the_cause)
{
    static const char *const cases[][4] = {
        {"tictactoe", "b2 a1 b2", "move 3", "occupied"},
        {"tictactoe", "b2 d1", "move 2", "off the board"},
        {"tictactoe", "a1 b1 a2 b2 a3 b3", "move 6", "already over"},
        {"tictactoe", "XXX/.../...", "X has 3", "impossible stone counts"},
        {"tictactoe", "X../.../... X", "X can't be to move", "impossible stone counts"},
        {"tictactoe", "XXX/OOO/...", "X and O", "two winners"},
        {"tictactoe", "XXX/OO./O..", "X had 3", "after the end"},
        {"tictactoe", "X?./.../...", "cell 2", "'?'"},
        {"tictactoe", "X./.../...", "row 1", "3 wide"},
        {"tictactoe", "1,0,0,0,2,0,0,0,0", "numbers", "--layout"},
        {"connect4", "4444444", "move 7", "column 4 is full"},
        {"connect4", "448", "move 3", "no such column"},
        {"connect4", "43434343", "move 8", "already over"},
        {"connect4:3x2", "X../...", "column 1, row 2", "floating"},
        {"connect4:10x4", "45", "move 1", "commas"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *refusal = test_refusal(test_game(cases[i][0]), cases[i][1]);
        assert_contains(refusal, cases[i][2]);
        assert_contains(refusal, cases[i][3]);
    }
}

Test(lines, sizes_out_of_range_are_refused)
{
    static const char *const cases[][2] = {
        {"mnk:11x3x3", "too large"},  {"connect4:19x6", "too large"},
        {"mnk:3x3", "mnk:WxHxK"},     {"connect4:0x6", "at least 1"},
        {"draughts", "unknown game"}, {"connect4:4294967303x6", "too large"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        bitsolve_game *game;
        bitsolve_error error;
        cr_assert_eq(bitsolve_game_open(cases[i][0], &game, &error), BITSOLVE_BAD_GAME);
        assert_contains(error.message, cases[i][1]);
    }
}

Test(lines, the_tic_tac_toe_key_is_first_and_second_in_18_bits)
{
    bitsolve_game *game = test_game("tictactoe");
    const board *b = &game->board;
    void *position = test_position(game, "c3 b3")->state;
    cr_assert_eq(b->ops->key(b, position).word[0], 1U << 8 | 1U << (9 + 7));
    cr_assert_eq(board_canonical_key(b, position, test_position(game, "")->state, NULL).word[0],
                 0x401);
}

Test(lines, the_bitboard_and_the_grid_get_set_and_clear_alike)
{
    lines_bitboard bits = {0};
    lines_grid grid = {0};
    random_state random = {3};
    int differences = 0;
    for (int step = 0; step < 2000; step++) {
        int cell = (int)random_below(&random, LINES_MAX_CELLS);
        differences += bitboard_get(&bits, cell) != grid_get(&grid, cell);
        if (grid_get(&grid, cell) == MARK_EMPTY) {
            bitboard_set(&bits, cell, (board_side)(step % 2));
            grid_set(&grid, cell, (board_side)(step % 2));
        } else {
            bitboard_clear(&bits, cell);
            grid_clear(&grid, cell);
        }
    }
    cr_assert_eq(differences, 0);
    cr_assert_eq(bits.stones, grid.stones);
}
