#include <math.h>

#include "solver/games/othello/estimate.h"
#include "solver/games/othello/guess.h"
#include "solver/platform/limits.h"
#include "tests/solver/games/othello/support.h"

Test(othello_evaluation, the_weights_fit_their_models_and_four_megabytes)
{
    size_t total = 0;
    for (int side = 6; side <= 8; side += 2) {
        size_t size;
        test_read_file(
            test_source(test_format("solver/games/othello/weights-%dx%d.bin", side, side)), &size);
        size_t rows =
            othello_model_rows(othello_model_for(&(board_shape){.width = side, .height = side}));
        cr_assert_eq(size, sizeof(othello_weights) + rows * sizeof(othello_row));
        total += size;
    }
    cr_assert_leq(total, 4000000);
}

Test(othello_evaluation, features_follow_the_moves_and_both_cpu_paths_guess_alike)
{
    static const char *const sizes[] = {"othello", "othello:6x6", "othello:4x8", "othello:6x4"};
    random_state random = {1};
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        const board *b = &test_game(sizes[size])->board;
        othello_worker *worker = test_othello_worker(b);
        for (int i = 0; i < 100; i++) {
            othello_view view;
            othello_view played;
            othello_view fresh;
            othello_view_of(worker, test_othello_position(b, 8 + i % 40, &random).discs, &view);
            if (view.moves == 0) {
                othello_view_pass(worker, &view, &played);
            } else {
                othello_view_play(worker, &view, bits_lowest(view.moves), &played);
            }
            othello_view_of(worker, played.discs, &fresh);
            cr_assert_arr_eq(played.features.index, fresh.features.index, sizeof fresh.features);
            int guess =
                othello_searches_on(cpu_choose())
                    ->lookahead(worker, fresh.discs, 0, -OTHELLO_INFINITE, OTHELLO_INFINITE, NULL);
            cr_assert(fresh.moves == 0 || guess == othello_guess_at(worker, &fresh).score);
        }
    }
}

static int saturated(int sum)
{
    return score_max(INT8_MIN, score_min(sum, INT8_MAX));
}

static int plain_output(const othello_inputs *inputs, const othello_stage *stage, int output)
{
    int total = 0;
    for (int lane = 0; lane < OTHELLO_LANES; lane++) {
        int squares = 0;
        for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
            int sum = saturated(stage->row[lane] + inputs->mobility[lane]);
            for (int input = 0; input < OTHELLO_INPUTS; input++) {
                sum = saturated(sum + inputs->rotated[r][input][lane]);
            }
            sum = score_max(saturated(sum + OTHELLO_HEADROOM), 0);
            squares += sum * sum;
        }
        total += squares / 2 * stage->output[output][lane];
    }
    return total;
}

Test(othello_evaluation, lanes_saturate_as_plain_arithmetic_says)
{
    const board *b = &test_game("othello")->board;
    const othello_stage *stage = &othello_model_for(&b->shape)->weights->stages[12];
    random_state random = {4};
    for (int spread = 1; spread <= INT8_MAX; spread++) {
        _Alignas(OTHELLO_LANES) othello_row rows[OTHELLO_ROTATIONS][OTHELLO_INPUTS];
        othello_inputs inputs = {.mobility = rows[0][0]};
        for (int r = 0; r < OTHELLO_ROTATIONS; r++) {
            for (int input = 0; input < OTHELLO_INPUTS; input++) {
                inputs.rotated[r][input] = rows[r][input];
                for (int lane = 0; lane < OTHELLO_LANES; lane++) {
                    rows[r][input][lane] =
                        (int8_t)((int)random_below(&random, 2 * spread + 1) - spread);
                }
            }
        }
        int outputs[OTHELLO_OUTPUTS];
        othello_weigh(&inputs, stage, outputs);
        for (int output = 0; output < OTHELLO_OUTPUTS; output++) {
            cr_assert_eq(outputs[output], plain_output(&inputs, stage, output));
        }
    }
}

/* The root mean square of the error against exact scores, in discs. */
static double error_on(const char *name)
{
    enum { POSITIONS = 300, EMPTIES = 10 };
    const board *b = &test_game(name)->board;
    othello_worker *worker = test_othello_worker(b);
    random_state random = {2};
    double squares = 0;
    for (int i = 0; i < POSITIONS; i++) {
        othello_view view;
        othello_view_of(worker, test_othello_position(b, EMPTIES, &random).discs, &view);
        int guess = othello_guess_at(worker, &view).score;
        squares += pow((double)guess / OTHELLO_DISC - othello_solve(worker, view.discs, guess), 2);
    }
    return sqrt(squares / POSITIONS);
}

Test(othello_evaluation, is_near_the_exact_score)
{
    /* Random games make wild positions, and the weights err more on them than on sound ones. */
    cr_assert_lt(error_on("othello"), 8.5);
    cr_assert_lt(error_on("othello:6x6"), 5.7);
}

static bool estimate_in(const board *b, const void *position, double seconds, double *score,
                        board_move *move)
{
    bitsolve_limits limits;
    limits_init(&limits);
    limits_begin(&limits);
    limits_allow(&limits, seconds);
    return othello_estimate(b, position, &limits, score, move);
}

Test(othello_estimate, gives_a_legal_move_and_is_exact_at_the_end)
{
    const board *b = &test_game("othello")->board;
    othello_worker *worker = test_othello_worker(b);
    random_state random = {3};
    for (int i = 0; i < 72; i++) {
        int empties = 1 + i % 12;
        othello_position p = test_othello_position(b, empties, &random);
        double score = NAN;
        board_move move = MOVE_NONE;
        cr_assert(estimate_in(b, &p, INFINITY, &score, &move));
        board_move moves[OTHELLO_SQUARES];
        bool legal = false;
        for (int count = b->ops->moves(b, &p, moves); count > 0; count--) {
            legal |= moves[count - 1] == move;
        }
        cr_assert(legal && fabs(score) <= OTHELLO_SQUARES);
        cr_assert(empties > OTHELLO_FEWEST_JUDGED + 1 ||
                  score == othello_solve(worker, p.discs, 0));
    }
}

Test(othello_estimate, finds_the_opening_even_with_no_time_at_all)
{
    static const char *const openings[] = {"start", "f5", "d3", "c4", "e6", "f5d6", "f5f6e6"};
    const bitsolve_game *game = test_game("othello");
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        double score = NAN;
        board_move move = MOVE_NONE;
        cr_assert(
            estimate_in(&game->board, test_position(game, openings[i])->state, 0, &score, &move));
        cr_assert(fabs(score) < 4 && move >= 0, "%s: %f", openings[i], score);
    }
}
