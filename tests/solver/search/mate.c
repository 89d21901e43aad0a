/* The mate search against plain minimax on the array boards, and on known problems. */
#include <stdlib.h>
#include <string.h>

#include "board/chess/array.h"
#include "board/chess/chess.h"
#include "board/shogi/array.h"
#include "board/shogi/shogi.h"
#include "solver/bitsolve.h"
#include "solver/search/mate.h"
#include "tests/board/pieces.h"

typedef union {
    chess_setup chess;
    shogi_setup shogi;
} array_position;

static bool array_in_check(const board *b, const array_position *p)
{
    return b->game == &chess_game ? chess_array_checkers(&p->chess, p->chess.side) != 0
                                  : shogi_array_checkers(&p->shogi, p->shogi.side) != 0;
}

/* Whether the attacker, who moves when `plies` is odd, mates within that many. */
static bool plain_mates(const board *b, const void *position, int plies)
{
    bool attacking = plies % 2 == 1;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position, moves);
    if (count == 0 || plies == 0) {
        return !attacking && count == 0 && b->ops->judge(b, position) == VERDICT_LOST;
    }
    for (int i = 0; i < count; i++) {
        array_position child;
        board_child(b, &child, position, moves[i]);
        bool must_check = attacking && (b->game == &shogi_game || plies == 1);
        if ((!must_check || array_in_check(b, &child)) &&
            plain_mates(b, &child, plies - 1) == attacking) {
            return attacking;
        }
    }
    return !attacking;
}

/* The plies to the shortest mate, or -1. */
static int plain_distance(const bitsolve_position *position, int moves)
{
    for (int plies = 0; plies <= 2 * moves; plies++) {
        if (plain_mates(&position->game->board, position->state, plies)) {
            return plies;
        }
    }
    return -1;
}

typedef struct {
    bitsolve_mate_outcome outcome;
    int none_within, plies;
    bitsolve_move line[128];
} mate_result;

static mate_result search(const bitsolve_position *position, int moves)
{
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = moves};
    cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK);
    mate_result result = {mate->outcome, mate->none_within, .plies = (int)mate->plies};
    memcpy(result.line, mate->line, mate->plies * sizeof *mate->line);
    bitsolve_mate_free(mate);
    return result;
}

/* Checks the line too: it is legal, and each move brings the mate exactly one ply nearer. */
static int distance(const bitsolve_game *game, const char *text, int moves)
{
    bitsolve_position *position = test_position(game, text);
    mate_result result = search(position, moves);
    if (result.outcome == BITSOLVE_MATE_NONE) {
        cr_assert_eq(result.none_within, moves);
        return -1;
    }
    cr_assert_eq(result.outcome, result.plies % 2 == 1 ? BITSOLVE_MATE_WIN : BITSOLVE_MATE_LOSS);
    for (int ply = 0; ply < result.plies; ply++) {
        char move[BOARD_MOVE_TEXT];
        game->board.game->write_move(&game->board, result.line[ply], move);
        cr_assert_eq(bitsolve_position_play(position, move, NULL), BITSOLVE_OK, "%s", text);
        mate_result rest = search(position, moves);
        cr_assert(rest.outcome != BITSOLVE_MATE_NONE && rest.plies == result.plies - ply - 1, "%s",
                  text);
    }
    return result.plies;
}

static void assert_agrees_with_minimax(const char *name, int positions, int pieces)
{
    enum { MOVES = 2 };
    const bitsolve_game *array = test_game_on(name, "array", CPU_BASELINE);
    const bitsolve_game *game = test_game(name);
    random_state random = {11};
    int mates = 0;
    for (int n = 0; n < positions; n++) {
        const char *text = pieces_scatter(array, pieces, &random);
        int expected = plain_distance(test_position(array, text), MOVES);
        cr_assert_eq(distance(game, text, MOVES), expected, "%s", text);
        mates += expected > 1;
    }
    cr_assert_geq(mates, 5, "too few mates to be a test: %d", mates);
}

Test(mate, chess_agrees_with_minimax)
{
    assert_agrees_with_minimax("chess", 120, 9);
}

Test(mate, shogi_agrees_with_minimax)
{
    assert_agrees_with_minimax("shogi", 120, 14);
}

static void assert_keeps_checks(const bitsolve_position *position)
{
    const board *b = &position->game->board;
    const mate_game *mate = position->game->adapter->mate;
    board_move moves[BOARD_MAX_MOVES];
    void *child = board_new_positions(b, 1);
    for (int i = 0, count = b->ops->moves(b, position->state, moves); i < count; i++) {
        board_child(b, child, position->state, moves[i]);
        if (mate->in_check(b, child) &&
            mate->keep_likely_checks(b, position->state, &moves[i], 1) == 0) {
            cr_assert_fail("a check is lost in %s", pieces_text(position));
        }
    }
    free(child);
}

Test(mate, no_check_is_ruled_out)
{
    const bitsolve_game *chess = test_game("chess");
    const bitsolve_game *shogi = test_game("shogi");
    random_state random = {3};
    for (int n = 0; n < 1000; n++) {
        assert_keeps_checks(test_position(chess, pieces_scatter(chess, 10, &random)));
        assert_keeps_checks(test_position(shogi, pieces_scatter(shogi, 10, &random)));
    }
    /* By castling, and by the removal of a pawn that is taken en passant. */
    assert_keeps_checks(test_position(chess, "5k2/8/8/8/8/8/8/4K2R w K -"));
    assert_keeps_checks(test_position(chess, "8/8/8/R2pP2k/8/8/8/4K3 w - d6"));
}

Test(mate, known_chess_problems)
{
    const bitsolve_game *game = test_game("chess");
    /* Morphy's problem starts with a quiet move; Legall's mate, with a check. */
    cr_assert_eq(distance(game, "kbK5/pp6/1P6/8/8/8/8/R7 w - -", 4), 3);
    cr_assert_eq(distance(game, "kbK5/pp6/1P6/8/8/8/8/R7 w - -", 1), -1);
    cr_assert_eq(
        distance(game, "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq -", 2), 3);
    cr_assert_eq(distance(game, "f2f3 e7e5 g2g4 d8h4", 1), 0);
    /* Stalemate is no mate, now or after the queen's promotion: the pawn must become a rook. */
    cr_assert_eq(distance(game, "7k/5Q2/8/8/8/8/8/K7 b - -", 2), -1);
    cr_assert_eq(distance(game, "8/5P1k/5K2/8/8/8/8/8 w - -", 2), 3);
    /* The 50-move rule is ignored. */
    cr_assert_eq(distance(game, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 100 200", 2), 3);
}

Test(mate, known_shogi_problems)
{
    const bitsolve_game *game = test_game("shogi");
    /* A gold on the king's head; the classic with three silvers; two longer ones. */
    cr_assert_eq(distance(game, "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p", 3), 1);
    cr_assert_eq(distance(game, "3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p", 3), 3);
    cr_assert_eq(distance(game, "7nl/7k1/6p2/6S1p/9/9/9/9/9 b GS2r2b3g2s3n3l16p", 3), 5);
    cr_assert_eq(distance(game, "4k4/9/PPPPPPPPP/9/9/9/9/9/9 b B4L2rb4g4s4n9p", 6), 11);
    /* The only mate would be by a pawn drop. */
    cr_assert_eq(distance(game, "9/9/5lp2/5lk2/5l3/9/5N3/7L1/9 b P2r2b4g4s3n16p", 5), -1);
    /* Any other first move than a check is not looked at, though G*5c would win. */
    cr_assert_eq(distance(game, "4k4/9/9/9/9/9/9/9/9 b 2G", 2), -1);
}

Test(mate, a_stopped_search_claims_nothing)
{
    const bitsolve_game *game = test_game("chess");
    bitsolve_limits *limits;
    cr_assert_eq(bitsolve_limits_new(&limits, NULL), BITSOLVE_OK);
    bitsolve_limits_cancel(limits);
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, .moves = 64};
    cr_assert_eq(bitsolve_mate_find(test_position(game, "start"), &options, limits, &mate, NULL),
                 BITSOLVE_CANCELLED);
    cr_assert(mate->outcome == BITSOLVE_MATE_UNKNOWN && mate->plies == 0 && mate->none_within < 4);
    bitsolve_mate_free(mate);
    bitsolve_limits_free(limits);
}
