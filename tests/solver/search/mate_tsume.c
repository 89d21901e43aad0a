/* --tsume against its definition, written out on the array board. */
#include "board/shogi/array.h"
#include "board/shogi/validate.h"
#include "solver/bitsolve.h"
#include "tests/board/pieces.h"

static const board array = {.ops = &shogi_array};

static bool is_mated(const shogi_setup *p, int left);

static bool gives_check(shogi_setup p, int from)
{
    int checkers = shogi_array_checkers(&p, p.side);
    p.cells[from] = shogi_piece(p.side, SHOGI_GOLD);
    return shogi_array_checkers(&p, p.side) < checkers;
}

static bool checks_and_mates(shogi_setup p, board_move move, int returned, int left)
{
    shogi_array.play(&array, &p, move);
    if (returned != SHOGI_EMPTY) {
        p.hands[!p.side][returned]--;
        p.hands[p.side][returned]++;
    }
    return shogi_array_checkers(&p, p.side) != 0 && is_mated(&p, left);
}

static bool mates(const shogi_setup *p, int left)
{
    board_move moves[BOARD_MAX_MOVES];
    int count = left > 0 ? shogi_array.moves(&array, p, moves) : 0;
    while (count > 0 && !checks_and_mates(*p, moves[count - 1], SHOGI_EMPTY, left - 1)) {
        count--;
    }
    return count > 0;
}

static bool can_be_taken_back(shogi_setup p, board_move capture)
{
    board_move moves[BOARD_MAX_MOVES];
    shogi_array.play(&array, &p, capture);
    int count = shogi_array.moves(&array, &p, moves);
    while (count > 0 && shogi_to(moves[count - 1]) != shogi_to(capture)) {
        count--;
    }
    return count > 0;
}

static bool is_futile(const shogi_setup *before, const shogi_setup *p, board_move drop, int left)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = shogi_array.moves(&array, p, moves); i < count; i++) {
        if (shogi_to(moves[i]) == shogi_to(drop) && gives_check(*before, shogi_from(moves[i])) &&
            !can_be_taken_back(*p, moves[i]) &&
            checks_and_mates(*p, moves[i], shogi_dropped_kind(drop), left)) {
            return true;
        }
    }
    return false;
}

static bool is_mated(const shogi_setup *p, int left)
{
    board_move moves[BOARD_MAX_MOVES];
    /* A piece that is given back leaves the same position, whatever its kind. */
    bool futile[SHOGI_SQUARES] = {false};
    for (int i = 0, count = shogi_array.moves(&array, p, moves); i < count; i++) {
        shogi_setup child = *p;
        shogi_array.play(&array, &child, moves[i]);
        bool *known = &futile[shogi_to(moves[i])];
        if (shogi_is_drop(moves[i]) && (*known || is_futile(p, &child, moves[i], left))) {
            *known = true;
        } else if (!mates(&child, left - 1)) {
            return false;
        }
    }
    return true;
}

/* A king in a crowded corner, with a far rook and a bishop in hand against it. */
static shogi_setup corner(random_state *random)
{
    shogi_setup setup;
    do {
        setup = (shogi_setup){.hands = {{[SHOGI_BISHOP] = 1}}, .move_number = 1};
        setup.cells[SHOGI_SQUARES - 4 - random_next(random) % 4] = SHOGI_ROOK;
        setup.cells[SHOGI_SIZE + 6] = SHOGI_GOLD;
        setup.cells[SHOGI_SIZE + 7] = setup.cells[SHOGI_SIZE + 8] = SHOGI_WHITE + SHOGI_PAWN;
        for (int n = 0; n < 3; n++) {
            int square = (int)(random_next(random) % 3 * SHOGI_SIZE + 6 + random_next(random) % 3);
            setup.cells[square] = shogi_piece(n % 2, SHOGI_PAWN + (int)(random_next(random) % 7));
        }
        setup.cells[SHOGI_SIZE - 1] = shogi_piece(SIDE_SECOND, SHOGI_KING);
    } while (!shogi_validate(&setup, &(board_reading){0}));
    return setup;
}

Test(mate_twin, tsume)
{
    const bitsolve_game *game = test_game("shogi");
    random_state random = {21};
    int futile_endings = 0;
    for (int n = 0; n < 25; n++) {
        bitsolve_position *position = test_position(game, "start");
        shogi_setup setup = corner(&random);
        game->board.ops->load(&game->board, position->state, &setup);
        shogi_deal_spare_pieces(&setup, !setup.side);
        int expected = mates(&setup, 1) ? 1 : mates(&setup, 3) ? 3 : 0;
        const bitsolve_mate *mate;
        bitsolve_mate_options options = {sizeof options, .moves = 2, .tsume = 1};
        cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK);
        cr_assert_eq(mate->within, expected, "%s", pieces_text(position));
        for (size_t ply = 0; ply < mate->plies; ply++) {
            shogi_array.play(&array, &setup, mate->line[ply]);
        }
        futile_endings += expected > 0 && shogi_array.judge(&array, &setup) == VERDICT_PLAYING;
        bitsolve_mate_free(mate);
    }
    cr_assert_gt(futile_endings, 0);
}

Test(mate_search, a_printed_problem_has_its_printed_length)
{
    /* Zukou 5. `make check-mates` has the long ones. */
    const bitsolve_game *game = test_game("shogi");
    const char *text = "n+B1sS4/1R1g5/1Ls6/2k6/2n6/3L5/R8/9/9 b B2P";
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = BITSOLVE_MATE_ANY, .tsume = 1};
    cr_assert_eq(bitsolve_mate_find(test_position(game, text), &options, NULL, &mate, NULL),
                 BITSOLVE_OK);
    cr_assert_eq(mate->plies, 21);
    bitsolve_mate_free(mate);
}

Test(mate_search, an_interposition_that_costs_the_checking_piece_counts)
{
    /* After 6d5e P*4d 5e4d, the bishop is taken back. The mate comes, but two plies later. */
    const bitsolve_position *position =
        test_position(test_game("shogi"), "8k/9/3R+p4/3+B2b2/7Ln/9/9/9/9 b 2N");
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = 9, .tsume = 1};
    cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK);
    cr_assert(mate->within == 7 && mate->plies == 7);
    bitsolve_mate_free(mate);
}

Test(mate_search, a_printed_problem_needs_a_king_to_mate)
{
    const bitsolve_position *position =
        test_position(test_game("shogi"), "4k4/4G4/9/9/9/9/9/9/9 w -");
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = BITSOLVE_MATE_ANY, .tsume = 1};
    cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_BAD_POSITION);
}

Test(mate_search, the_line_of_any_mate_lasts_as_long_as_its_bound)
{
    /* Zukou 69, in which a defence that seems the longest turns out not to be. */
    const bitsolve_position *position =
        test_position(test_game("shogi"), "9/9/9/9/5l3/p2+rb4/1pG3+R2/S3S4/1+bk6 b 3GSs4n3l16p");
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = BITSOLVE_MATE_ANY};
    cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK);
    cr_assert(mate->within >= 19 && mate->plies == (size_t)mate->within);
    bitsolve_mate_free(mate);
}
