/* Whole games through the public header. */
#include "tests/support/support.h"

Test(api_table, a_census_gives_the_known_figures)
{
    const bitsolve_game *game = test_game("tictactoe");
    bitsolve_census *census;
    bitsolve_census_options options = {sizeof options, .solver = test_solver(game)};
    cr_assert_eq(bitsolve_census_new(game, &options, NULL, &census, NULL), BITSOLVE_OK);
    const bitsolve_tally *all = bitsolve_census_total(census);
    cr_assert(all->positions == 5478 && all->classes == 765 && all->finished == 958 && all->solved);
    cr_assert_str_eq(all->games, "255168");
    cr_assert_eq(bitsolve_game_layers(game), 10);
    cr_assert_eq(bitsolve_census_layer(census, 2)->positions, 72);
    cr_assert_null(bitsolve_census_layer(census, 10));
    bitsolve_census_free(census);

    cr_assert_eq(bitsolve_census_new(test_game("go:2x2"), NULL, NULL, &census, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_census_total(census)->positions, 57);
    bitsolve_census_free(census);
    cr_assert_eq(bitsolve_census_new(test_game("mnk:4x3x3"), &options, NULL, &census, NULL),
                 BITSOLVE_BAD_OPTION);
    cr_assert_eq(bitsolve_game_moves(test_game("othello:4x4"), NULL, 0), 13);
}

static bool count_down(void *context, const bitsolve_label *label)
{
    int best = label->move_count > 0 ? INT32_MIN : label->score;
    for (size_t i = 0; i < label->move_count; i++) {
        best = label->move_scores[i] > best ? label->move_scores[i] : best;
    }
    cr_assert_eq(best, label->score);
    return --*(int *)context > 0;
}

Test(api_table, a_table_is_built_described_verified_and_listed)
{
    const char *path = test_scratch("t");
    bitsolve_table *t;
    const bitsolve_verification *found;
    cr_assert_eq(bitsolve_table_build(test_game("tictactoe"), path, NULL, NULL, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_table_open(path, &t, NULL), BITSOLVE_OK);
    const bitsolve_table_info *info = bitsolve_table_describe(t);
    cr_assert(!info->book && info->layers == 10 && info->entries == 6046);
    cr_assert_eq(bitsolve_table_verify(t, NULL, NULL, &found, NULL), BITSOLVE_OK);
    cr_assert_eq(found->blocks, info->blocks);

    bitsolve_label_options options = {sizeof options, .first_layer = 2, .layers = 1, .table = t};
    int left = 100;
    cr_assert_eq(bitsolve_label_visit(info->game, &options, NULL, count_down, &left, NULL),
                 BITSOLVE_OK);
    cr_assert_eq(left, 100 - 72);
    cr_assert_eq(bitsolve_label_visit(info->game, &options, NULL, count_down, &left, NULL),
                 BITSOLVE_OK);
    cr_assert_eq(left, 0); /* the visitor ended the list */
    cr_assert_eq(
        bitsolve_label_visit(test_game("mnk:4x3x3"), &options, NULL, count_down, &left, NULL),
        BITSOLVE_BAD_TABLE);
    bitsolve_table_close(t);
}

Test(api_table, a_cancellation_stops_one_call)
{
    const char *path = test_scratch("book");
    bitsolve_solver *solver = test_solver(test_game("tictactoe"));
    bitsolve_limits_cancel(bitsolve_solver_limits(solver));
    cr_assert_eq(bitsolve_table_build_book(solver, 2, path, NULL, NULL), BITSOLVE_CANCELLED);
    cr_assert_eq(bitsolve_table_build_book(solver, 2, path, NULL, NULL), BITSOLVE_OK);
    cr_assert_eq(bitsolve_table_build_book(solver, -1, path, NULL, NULL), BITSOLVE_BAD_OPTION);
    bitsolve_team team = {sizeof team, .rank = 2, .ranks = 2};
    cr_assert_eq(bitsolve_table_build_book(solver, 2, path, &team, NULL), BITSOLVE_BAD_OPTION);
}
