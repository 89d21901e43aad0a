/* bitsolve_game.h and bitsolve_perft.h. tests/solver/search/mate.c has the mates. */
#include <bitsolve.h>

#include "tests/support/support.h"

Test(api_game, families_list_their_boards_and_games_their_sizes)
{
    const bitsolve_family *family = bitsolve_family_at(0);
    cr_assert_str_eq(family->alias, "tictactoe");
    cr_assert_str_eq(bitsolve_family_representation(family, 1)->name, "array");
    cr_assert_null(bitsolve_family_representation(family, 2));
    cr_assert_null(bitsolve_family_at(-1));
    const bitsolve_game_info *info = bitsolve_game_describe(test_game("othello:6x4"));
    cr_assert(info->moves == 25 && info->symmetries == 4 && info->key_bits == 49);

    bitsolve_game *game;
    bitsolve_solver *solver;
    bitsolve_game_options options = {sizeof options, "array", .record = "(;SZ[9];B[aa])"};
    cr_assert_eq(bitsolve_game_open_with("go", &options, &game, NULL), BITSOLVE_OK);
    cr_assert_str_eq(bitsolve_game_name(game), "go:9x9");
    bitsolve_game_close(game);
    cr_assert_eq(bitsolve_game_open_with("tictactoe", &options, &game, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_solver_new(game, &solver, NULL), BITSOLVE_UNSUPPORTED);
    bitsolve_game_close(game);
}

static void assert_round_trips(const bitsolve_position *position, bitsolve_move move)
{
    const bitsolve_game *game = bitsolve_position_game(position);
    char text[8];
    bitsolve_move read;
    cr_assert_gt(bitsolve_move_text(position, move, text, sizeof text), 0);
    cr_assert_eq(bitsolve_move_parse(position, text, &read, NULL), BITSOLVE_OK);
    cr_assert_eq(read, move);

    int8_t cells[81], again[81];
    size_t count = bitsolve_position_cells(position, cells, sizeof cells);
    int side = bitsolve_position_side(position);
    bitsolve_position *loaded;
    cr_assert_eq(bitsolve_position_from_cells(game, cells, count, side, &loaded, NULL),
                 count > 0 ? BITSOLVE_OK : BITSOLVE_UNSUPPORTED);
    cr_assert(count == 0 ||
              (bitsolve_position_cells(loaded, again, sizeof again) == count &&
               memcmp(cells, again, count) == 0 && bitsolve_position_side(loaded) == side));
    bitsolve_position_free(loaded);
}

Test(api_game, moves_and_cells_survive_a_round_trip)
{
    const char *names[] = {"mnk:4x3x3", "connect4:5x4", "othello:6x4", "go:3x2", "chess", "shogi"};
    random_state random = {1};
    for (int i = 0; i < 60; i++) {
        bitsolve_position *position = test_position(test_game(names[i % 6]), "start");
        bitsolve_move moves[608];
        size_t count;
        for (int ply = 0; ply < 30 && (count = bitsolve_move_list(position, moves, 608)) > 0;
             ply++) {
            cr_assert_eq(bitsolve_position_result(position), BITSOLVE_UNKNOWN);
            bitsolve_move move = moves[random_below(&random, (int)count)];
            assert_round_trips(position, move);
            cr_assert_eq(bitsolve_move_play(position, move, NULL), BITSOLVE_OK);
        }
        cr_assert_eq(bitsolve_move_play(position, -2, NULL), BITSOLVE_BAD_POSITION);
    }
}

Test(api_game, othello_numbers_its_cells_and_then_the_pass)
{
    bitsolve_position *position = test_position(test_game("othello:4x4"), "start");
    char text[8];
    cr_assert(bitsolve_move_cell(position, 4) == 4 && bitsolve_move_cell(position, 0) == -1);
    bitsolve_move_text(position, 15, text, sizeof text);
    cr_assert_str_eq(text, "d4");
    bitsolve_move_text(position, 16, text, sizeof text);
    cr_assert_str_eq(text, "pass");
    cr_assert_eq(bitsolve_move_text(position, 17, text, sizeof text), 0);
}

Test(api_game, cells_are_checked_as_typed_boards_are)
{
    const struct {
        const char *game, *cause;
        int8_t cells[16];
        size_t count;
    } cases[] = {{"tictactoe", "stone counts", {1, 1}, 9},
                 {"tictactoe", "index 1", {1, 3}, 9},
                 {"tictactoe", "needs 9", {0}, 8},
                 {"connect4:4x4", "floating", {1}, 16},
                 {"othello:4x4", "side to move", {1}, 16}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bitsolve_position *position;
        bitsolve_error error;
        cr_assert_eq(bitsolve_position_from_cells(test_game(cases[i].game), cases[i].cells,
                                                  cases[i].count, -1, &position, &error),
                     BITSOLVE_BAD_POSITION);
        cr_assert(strstr(error.message, cases[i].cause), "%s", error.message);
    }
}

Test(api_game, images_have_one_canonical_key)
{
    const bitsolve_game *game = test_game("connect4");
    uint64_t keys[2];
    for (int i = 0; i < 2; i++) {
        bitsolve_position *position = test_position(game, i == 0 ? "12" : "76");
        int symmetry = bitsolve_position_canonical_symmetry(position);
        cr_assert_eq(bitsolve_position_transform(position, symmetry, NULL), BITSOLVE_OK);
        cr_assert_eq(bitsolve_position_transform(position, 2, NULL), BITSOLVE_BAD_OPTION);
        cr_assert_eq(bitsolve_position_key(position, &keys[i], 1), 1);
    }
    cr_assert_eq(keys[0], keys[1]);
    cr_assert(bitsolve_move_transform(game, 1, 1) == 5 &&
              bitsolve_move_transform(game, 7, 1) == BITSOLVE_NO_MOVE);
}

Test(api_game, go_has_a_diagram_and_facts)
{
    bitsolve_position *position = test_position(test_game("go:2x2"), "A2 B2 pass A1");
    const bitsolve_diagram *diagram;
    double captures[2];
    cr_assert_eq(bitsolve_diagram_new(position, &diagram, NULL), BITSOLVE_OK);
    cr_assert(*diagram->cells[0] == '\0' && *diagram->cells[1] == 'O' && diagram->light[1]);
    bitsolve_diagram_free(diagram);
    cr_assert_str_eq(bitsolve_position_side_name(position, 1), "White");
    cr_assert_str_eq(bitsolve_game_fact(bitsolve_position_game(position), 1)->name, "captures");
    cr_assert_eq(bitsolve_position_fact(position, 1, captures, 2), 2);
    cr_assert(captures[0] == 0 && captures[1] == 1);
}

Test(api_search, perft_divides_its_count_among_the_moves)
{
    bitsolve_position *start = test_position(test_game("othello"), "start");
    bitsolve_perft_options options = {sizeof options, .depth = 5};
    const bitsolve_perft *perft;
    cr_assert_eq(bitsolve_perft_count(start, &options, NULL, &perft, NULL), BITSOLVE_OK);
    cr_assert(perft->leaves == 1396 && perft->move_count == 4 && perft->below[3] == 349);
    bitsolve_perft_free(perft);
    options.depth = 129;
    cr_assert_eq(bitsolve_perft_count(start, &options, NULL, &perft, NULL), BITSOLVE_BAD_OPTION);
}
