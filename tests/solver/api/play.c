/* Players and reviews, through the public header. */
#include "tests/support/support.h"

#define assert_ok(call) cr_assert_eq((call), BITSOLVE_OK)

static bitsolve_solver *solver;
static bitsolve_player *player;
static bitsolve_record *record;

static void begin(const char *name, const char *moves)
{
    const bitsolve_game *game = test_game(name);
    solver = test_solver(game);
    test_set(solver, BITSOLVE_MEMORY, 1 << 20);
    assert_ok(bitsolve_player_new(solver, &player, NULL));
    assert_ok(bitsolve_record_parse(game, moves, NULL, &record, NULL));
}

static void end(void)
{
    bitsolve_record_free(record);
    bitsolve_player_free(player);
}

TestSuite(api_play, .fini = end);

Test(api_play, chooses_and_rates_with_proofs)
{
    begin("tictactoe", "b2 b1");
    const bitsolve_evaluation *choice;
    assert_ok(bitsolve_player_choose(player, record, &choice, NULL));
    cr_assert(choice->best && choice->result == BITSOLVE_WIN && choice->plies == 5);
    cr_assert_gt(bitsolve_player_nodes(player), 0);
    assert_ok(bitsolve_player_rate(player, bitsolve_record_position(record, 1), NULL));
    for (int i = 0; i < 8; i++) {
        const bitsolve_evaluation *move = bitsolve_player_rating(player, i);
        bool corner = move->move % 2 == 0;
        cr_assert(move->best == corner && move->lower == (corner ? 0 : -2));
    }
    cr_assert_null(bitsolve_player_rating(player, 8));
    cr_assert_eq(bitsolve_position_points(bitsolve_record_position(record, 0), 0), -1);
    cr_assert_eq(bitsolve_player_rate(player, test_position(test_game("othello"), "f5"), NULL),
                 BITSOLVE_BAD_POSITION);
}

Test(api_play, a_guess_is_labelled_and_a_cancellation_stops_one_call)
{
    begin("othello", "f5");
    test_set(solver, BITSOLVE_SECONDS, 1e-6);
    const bitsolve_evaluation *choice;
    bitsolve_solver_cancel(solver);
    cr_assert_eq(bitsolve_player_choose(player, record, &choice, NULL), BITSOLVE_CANCELLED);
    cr_assert_null(choice);
    assert_ok(bitsolve_player_choose(player, record, &choice, NULL));
    cr_assert(choice->estimated && !choice->best && choice->result == BITSOLVE_UNKNOWN);
    cr_assert_eq(bitsolve_position_points(bitsolve_record_position(record, 1), 0), 4);
    assert_ok(bitsolve_record_play(record, choice->move, NULL));
}

Test(api_play, a_review_finds_the_losing_move)
{
    begin("tictactoe", "b2 b1 a1 c3 a3 a2 c1");
    bitsolve_review *review;
    bitsolve_review_options options = {.size = sizeof options, .first_ply = 1};
    assert_ok(bitsolve_review_new(solver, record, &options, &review, NULL));
    const bitsolve_finding *finding = bitsolve_review_finding(review, 0);
    cr_assert(finding->ply == 1 && finding->judged && finding->lost == 2);
    cr_assert(finding->change == BITSOLVE_CHANGE_FOR_WORSE && finding->best_count == 4);
    cr_assert_null(bitsolve_review_finding(review, 6));
    cr_assert_eq(bitsolve_review_position(review, 7)->result, BITSOLVE_LOSS);
    bitsolve_review_free(review);

    bitsolve_solver_cancel(solver);
    cr_assert_eq(bitsolve_review_new(solver, record, NULL, &review, NULL), BITSOLVE_CANCELLED);
    cr_assert_not(bitsolve_review_finding(review, 0)->judged);
    bitsolve_review_free(review);
    options.first_ply = 8;
    cr_assert_eq(bitsolve_review_new(solver, record, &options, &review, NULL), BITSOLVE_BAD_OPTION);
}

Test(api_play, few_moves_are_searched_for_a_rating_after_the_limit)
{
    begin("mnk:10x10x5", "e5");
    test_set(solver, BITSOLVE_THREADS, 1);
    test_set(solver, BITSOLVE_SECONDS, 1e-9);
    assert_ok(bitsolve_player_rate(player, bitsolve_record_position(record, 0), NULL));
    cr_assert_not_null(bitsolve_player_rating(player, 99));
    cr_assert_lt(bitsolve_player_nodes(player), 12000);
}
