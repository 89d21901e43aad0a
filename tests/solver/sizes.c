/* The line games at every small size and K, at the extreme sizes, and on boards as typed. */
#include "tests/support/agreement.h"
#include "tests/support/support.h"

static void check_size(const char *name, int positions, int back)
{
    agreement a = {name, positions, .seed = strlen(name), back, {1}, {.eager = true}};
    if (agreement_check(&a) <= 0) {
        cr_assert_fail("%s: %s", name, a.fault);
    }
}

Test(sizes, every_small_size_and_k_agrees_with_the_reference)
{
    enum { MNK_CELLS = 10, CONNECT4_CELLS = 12 };
    for (int width = 1; width <= CONNECT4_CELLS; width++) {
        for (int height = 1; width * height <= CONNECT4_CELLS; height++) {
            int cells = width * height;
            for (int k = 1; k <= score_max(width, height) + 1; k++) {
                const char *size = test_format("%dx%dx%d", width, height, k);
                check_size(test_format("connect4:%s", size), 4, cells);
                if (cells <= MNK_CELLS) {
                    check_size(test_format("mnk:%s", size), 4, cells);
                    check_size(test_format("mnk:%s:misere", size), 4, cells);
                }
            }
        }
    }
}

/* These fill a word, or come to the edge of an instance, so a shift that is too wide would show. */
Test(sizes, the_extreme_sizes_agree_with_the_reference)
{
    const char *const sizes[] = {"connect4:1x127", "connect4:1x63", "connect4:64x1",
                                 "connect4:32x1",  "connect4:2x31", "connect4:2x63",
                                 "connect4:4x13",  "connect4:11x4", "connect4:8x15",
                                 "connect4:8x7",   "mnk:8x8",       "mnk:10x10"};
    const int lengths[] = {1, 4, 8, 10, 32, 63, 64, 100};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        for (size_t j = 0; j < sizeof lengths / sizeof lengths[0]; j++) {
            check_size(test_format("%sx%d", sizes[i], lengths[j]), 4, 5);
        }
    }
}

/* False if the text is refused as a position. */
static bool score_text(const bitsolve_game *game, bitsolve_solver *solver, const char *text,
                       int *score)
{
    bitsolve_position *position;
    score_proof proof = proof_new(WINDOW_EXACT);
    bool solved = bitsolve_position_parse(game, text, &position, NULL) == BITSOLVE_OK &&
                  solver_prove(solver, position->state, &proof, NULL, NULL) == BITSOLVE_OK;
    bitsolve_position_free(position);
    *score = proof.range.lower;
    return solved;
}

/* The oracle is the reference solver on the array board, so the two share no rule. */
static void check_typed_boards(const char *name, int expected)
{
    bitsolve_game *game = test_game(name);
    bitsolve_game *plain = test_game_on(name, "array", cpu_choose());
    /* Users are offered no solver on it, but the line games' scoring serves any board. */
    plain->info.abilities = game->info.abilities;
    bitsolve_solver *fast = test_solver(game);
    bitsolve_solver *oracle = test_solver(plain);
    test_set(fast, BITSOLVE_ENGINE, BITSOLVE_ENGINE_FAST);
    test_set(oracle, BITSOLVE_SYMMETRY, 0);
    int cells = game->board.shape.width * game->board.shape.height;
    int accepted = 0;
    for (int number = 0;; number++) {
        char text[BOARD_TEXT] = "";
        int digits = number / 2;
        for (int cell = 0; cell < cells; cell++, digits /= 3) {
            text[cell] = ".XO"[digits % 3];
        }
        if (digits != 0) {
            break;
        }
        text[cells] = ' ';
        text[cells + 1] = "XO"[number % 2];
        int score;
        int truth;
        bool solved = score_text(game, fast, text, &score);
        if (solved != score_text(plain, oracle, text, &truth) || score != truth) {
            cr_assert_fail("%s '%s': %d, not %d", name, text, score, truth);
        }
        accepted += solved;
    }
    cr_assert_geq(accepted, expected, "%s: %d boards", name, accepted);
}

/* Either side may have begun, and some Connect Four boards can't be reached by taking turns. */
Test(sizes, every_typed_board_gets_its_true_score)
{
    check_typed_boards("tictactoe", 2 * 5478);
    check_typed_boards("mnk:3x3x3:misere", 2 * 5478);
    check_typed_boards("mnk:4x2x2", 100);
    check_typed_boards("connect4:3x3x3", 1000);
    check_typed_boards("connect4:2x4x3", 100);
}
