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

/* After `defence` from `before`, if that is not NULL. */
static bool mates(const shogi_setup *p, const shogi_setup *before, board_move defence, int left)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = shogi_array.moves(&array, p, moves); i < count; i++) {
        bool futile = before != NULL && shogi_is_drop(defence) &&
                      shogi_to(moves[i]) == shogi_to(defence) &&
                      gives_check(*before, shogi_from(moves[i]));
        if (left < 1 && !futile) {
            continue;
        }
        shogi_setup child = *p;
        shogi_array.play(&array, &child, moves[i]);
        if (shogi_array_checkers(&child, child.side) == 0) {
            continue;
        }
        if (left >= 1 && is_mated(&child, left - 1)) {
            return true;
        }
        if (futile) {
            child.hands[p->side][shogi_dropped_kind(defence)]--;
            child.hands[child.side][shogi_dropped_kind(defence)]++;
            if (is_mated(&child, left + 1)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_mated(const shogi_setup *p, int left)
{
    board_move moves[BOARD_MAX_MOVES];
    for (int i = 0, count = shogi_array.moves(&array, p, moves); i < count; i++) {
        shogi_setup child = *p;
        shogi_array.play(&array, &child, moves[i]);
        if (!mates(&child, p, moves[i], left - 1)) {
            return false;
        }
    }
    return true;
}

Test(mate_twin, tsume)
{
    const bitsolve_game *game = test_game("shogi");
    random_state random = {21};
    int futile_endings = 0;
    for (int n = 0; n < 400; n++) {
        const char *text = pieces_scatter(game, 16, &random);
        const bitsolve_position *position = test_position(game, text);
        shogi_setup setup;
        game->board.ops->store(&game->board, position->state, &setup);
        shogi_deal_spare_pieces(&setup, !setup.side);
        int expected = mates(&setup, NULL, MOVE_NONE, 1)   ? 1
                       : mates(&setup, NULL, MOVE_NONE, 3) ? 3
                                                           : 0;
        const bitsolve_mate *mate;
        bitsolve_mate_options options = {sizeof options, .moves = 2, .tsume = 1};
        cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK);
        cr_assert_eq(mate->within, expected, "%s", text);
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
