/* The mate search against its twin, and on problems that are beyond the twin. */
#include <stdlib.h>
#include <string.h>

#include "solver/bitsolve.h"
#include "solver/search/mate.h"
#include "solver/search/mate/checker.h"
#include "solver/search/mate/node.h"
#include "tests/board/pieces.h"

enum { SMALLEST = 1 << 20 };

static bitsolve_solver *new_solver(const bitsolve_game *game, bitsolve_engine engine, int threads)
{
    bitsolve_solver *solver;
    cr_assert_eq(bitsolve_solver_new(game, &solver, NULL), BITSOLVE_OK);
    bitsolve_solver_set(solver, BITSOLVE_ENGINE, engine, NULL);
    bitsolve_solver_set(solver, BITSOLVE_MEMORY, SMALLEST, NULL);
    bitsolve_solver_set(solver, BITSOLVE_THREADS, threads, NULL);
    return solver;
}

/* Its line must be legal, and end in mate. */
static bitsolve_mate find(bitsolve_solver *solver, const bitsolve_position *position, int moves,
                          int tsume)
{
    const bitsolve_mate *mate;
    bitsolve_mate_options options = {sizeof options, moves, tsume, solver};
    cr_assert_eq(bitsolve_mate_find(position, &options, NULL, &mate, NULL), BITSOLVE_OK, "%s",
                 pieces_text(position));
    bitsolve_position *end = bitsolve_position_copy(mate->position);
    for (size_t ply = 0; ply < mate->plies; ply++) {
        cr_assert_eq(bitsolve_move_play(end, mate->line[ply], NULL), BITSOLVE_OK);
    }
    cr_assert(mate->plies == 0 || tsume || bitsolve_position_result(end) == BITSOLVE_LOSS);
    cr_assert(!mate->shortest || tsume || mate->plies == (size_t)mate->within);
    bitsolve_mate copy = *mate;
    bitsolve_position_free(end);
    bitsolve_mate_free(mate);
    return copy;
}

/* MATE_ROUNDS multiplies the positions, for `make check-mates`. */
static void assert_agrees_with_twin(const char *name, int positions, int moves)
{
    const bitsolve_game *game = test_game(name);
    bitsolve_solver *fast = new_solver(game, BITSOLVE_ENGINE_FAST, 1);
    bitsolve_solver *plain = new_solver(game, BITSOLVE_ENGINE_REFERENCE, 1);
    const char *rounds = getenv("MATE_ROUNDS");
    random_state random = {18};
    int mates = 0;
    for (long n = positions * (rounds != NULL ? strtol(rounds, NULL, 10) : 1); n > 0; n--) {
        const char *text = pieces_scatter(game, 4 + (int)(n % 12), &random);
        const bitsolve_position *position = test_position(game, text);
        bitsolve_mate expected = find(plain, position, moves, 0);
        bitsolve_mate found = find(fast, position, moves, 0);
        cr_assert(found.outcome == expected.outcome && found.within == expected.within &&
                      found.plies == expected.plies,
                  "%s", text);
        mates += expected.within > 2;
    }
    cr_assert_geq(mates, positions / 50, "too few mates to be a test: %d", mates);
    bitsolve_solver_free(fast);
    bitsolve_solver_free(plain);
}

Test(mate_twin, chess)
{
    assert_agrees_with_twin("chess", 60, 3);
}

Test(mate_twin, shogi)
{
    assert_agrees_with_twin("shogi", 200, 3);
}

static void stop_soon(void *limits, const bitsolve_report *report)
{
    (void)report;
    bitsolve_limits_cancel(limits);
}

/* "No mate of any length" rests on repetition, so the twin looks as deep as it can afford. */
Test(mate_twin, no_shogi_mate_of_any_length)
{
    const bitsolve_game *game = test_game("shogi");
    bitsolve_solver *fast = new_solver(game, BITSOLVE_ENGINE_FAST, 1);
    bitsolve_solver *plain = new_solver(game, BITSOLVE_ENGINE_REFERENCE, 1);
    bitsolve_limits_on_report(bitsolve_solver_limits(fast), stop_soon,
                              bitsolve_solver_limits(fast));
    const char *rounds = getenv("MATE_ROUNDS");
    random_state random = {19};
    int refuted = 0;
    for (long n = 60 * (rounds != NULL ? strtol(rounds, NULL, 10) : 1); n > 0; n--) {
        const bitsolve_position *position = test_position(game, pieces_scatter(game, 5, &random));
        const bitsolve_mate *mate;
        bitsolve_mate_options options = {sizeof options, BITSOLVE_MATE_ANY, 0, fast};
        cr_assert_neq(bitsolve_mate_find(position, &options, NULL, &mate, NULL),
                      BITSOLVE_UNSUPPORTED, "%s", pieces_text(position));
        if (mate->outcome == BITSOLVE_MATE_NONE) {
            cr_assert_neq(find(plain, position, 4, 0).outcome, BITSOLVE_MATE_WIN, "%s",
                          pieces_text(position));
            refuted++;
        }
        bitsolve_mate_free(mate);
    }
    cr_assert_geq(refuted, 10);
    bitsolve_solver_free(fast);
    bitsolve_solver_free(plain);
}

static int compare_moves(const void *a, const void *b)
{
    return *(const board_move *)a - *(const board_move *)b;
}

Test(mate_twin, shogi_lists_every_check_and_every_reply)
{
    const bitsolve_game *game = test_game("shogi");
    const board *b = &game->board;
    const mate_game *rules = game->adapter->mate;
    random_state random = {20};
    for (int n = 0; n < 1000; n++) {
        const char *text = pieces_scatter(game, 6 + n % 11, &random);
        mate_node node = {.attacking = n % 2 == 0}, child;
        board_copy(b, node.position, test_position(game, text)->state);
        board_move all[BOARD_MAX_MOVES], listed[BOARD_MAX_MOVES];
        int kept = 0;
        for (int i = 0, count = b->ops->moves(b, node.position, all); i < count; i++) {
            board_child(b, child.position, node.position, all[kept] = all[i]);
            kept += !node.attacking || rules->in_check(b, child.position);
        }
        cr_assert_eq(rules->hooks[b->cpu]->moves(b, &node, listed), kept, "%s", text);
        for (int i = 0; i < kept; i++) {
            listed[i] &= ~MATE_FOLLOWS;
        }
        qsort(listed, kept, sizeof *listed, compare_moves);
        cr_assert_eq(memcmp(listed, all, kept * sizeof *all), 0, "%s", text);
    }
}

static bitsolve_mate solve(const char *name, const char *text, int moves, int tsume)
{
    const bitsolve_game *game = test_game(name);
    bitsolve_solver *solver = new_solver(game, BITSOLVE_ENGINE_FAST, 2);
    bitsolve_mate mate = find(solver, test_position(game, text), moves, tsume);
    bitsolve_solver_free(solver);
    return mate;
}

Test(mate_search, long_problems_fit_the_smallest_table)
{
    /* Zukou 5 and Musou 55. */
    const char *zukou = "n+B1sS4/1R1g5/1Ls6/2k6/2n6/3L5/R8/9/9 b B2P3gs2n2l16p";
    const char *musou = "1l7/s8/p+Pg6/3p5/+pP1B5/kp7/2R+p5/S8/9 b GNrb2g2s3n3l11p";
    cr_assert_eq(solve("shogi", zukou, BITSOLVE_MATE_ANY, 0).outcome, BITSOLVE_MATE_WIN);
    cr_assert_eq(solve("shogi", zukou, 1000, 0).plies, 21);
    bitsolve_mate mate = solve("shogi", musou, 1000, 0);
    cr_assert(mate.shortest && mate.within == 15 && mate.plies == 15 && mate.none_within == 7);
}

Test(mate_search, perpetual_check_is_no_mate)
{
    /* A lone dragon or rook can check for ever. */
    cr_assert_eq(solve("shogi", "4k4/9/9/9/9/9/9/9/+R8 b -", BITSOLVE_MATE_ANY, 0).outcome,
                 BITSOLVE_MATE_NONE);
    cr_assert_eq(solve("shogi", "4k4/9/9/9/9/9/9/9/9 b R", 1000, 1).outcome, BITSOLVE_MATE_NONE);
    /* Neither king can pass the pawns. */
    cr_assert_eq(
        solve("chess", "k7/8/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/K7 w - -", BITSOLVE_MATE_ANY, 0)
            .outcome,
        BITSOLVE_MATE_NONE);
}

Test(mate_search, tsume_deals_the_spare_pieces_and_skips_futile_ones)
{
    /* A rook mates along the back rank. Each piece that is put in its way is simply taken. */
    const char *back_rank = "8k/7pp/9/9/9/9/9/9/4R4 b -";
    const char *guarded = "8k/6Gpp/9/9/9/9/9/9/4R4 b -";
    cr_assert_eq(solve("shogi", back_rank, 4, 0).within, 1);
    cr_assert_eq(solve("shogi", back_rank, 4, 1).outcome, BITSOLVE_MATE_NONE);
    bitsolve_mate mate = solve("shogi", guarded, 4, 1);
    cr_assert(mate.within == 1 && mate.plies == 1);
    cr_assert_gt(solve("shogi", "8k/6Gpp/9/9/9/9/9/9/4R4 b r2b3g4s4n4l16p", 8, 0).within, 1);
}

typedef struct {
    const board *b;
    const char *const *moves;
} script;

/* Advises the first of its moves that is legal. */
static bool advise(void *context, const void *setup, bool attacking, board_move interposed,
                   int plies, checker_advice *advice)
{
    (void)attacking, (void)interposed;
    const script *s = context;
    *advice = (checker_advice){.plies = plies, .kept = UINT64_MAX};
    for (const char *const *move = s->moves; *move != NULL; move++) {
        const char *text = *move;
        if (s->b->game->read_move(s->b, setup, &text, &advice->move, &(board_reading){0})) {
            break;
        }
    }
    return true;
}

static checker_verdict check(const char *name, const char *text, int plies,
                             const char *const *moves)
{
    const bitsolve_game *game = test_game_on(name, "array", CPU_BASELINE);
    script s = {&game->board, moves};
    checker_task task = {game->adapter->mate->rules, false, SMALLEST, advise, &s};
    checker_setup setup = {{0}};
    board_copy(s.b, &setup, test_position(game, text)->state);
    return checker_walk(&task, &setup, true, plies);
}

#define MOVES(...) ((const char *const[]){__VA_ARGS__, NULL})

Test(mate_search, the_checker_refuses_a_proof_with_a_hole)
{
    const char *morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";
    cr_assert_eq(check("chess", morphy, 3, MOVES("a1a6", "b6b7")), CHECKER_UNPROVEN);
    cr_assert_eq(check("chess", "k7/8/2K5/8/8/8/8/7R w - -", 3, MOVES("c6c7", "h1a1")),
                 CHECKER_MATE);
    cr_assert_eq(check("chess", "k7/8/2K5/8/8/8/8/7R w - -", 1, MOVES("c6c7", "h1a1")),
                 CHECKER_UNPROVEN);
    /* Stalemate; a pawn drop; and a win without a check. */
    cr_assert_eq(check("chess", "7k/8/8/5Q2/8/8/8/K7 w - -", 1, MOVES("f5f7")), CHECKER_UNPROVEN);
    cr_assert_eq(check("shogi", "8k/6G2/8G/9/9/9/9/9/9 b P", 1, MOVES("P*1b")), CHECKER_UNPROVEN);
    cr_assert_eq(check("shogi", "8k/6G2/8G/9/9/9/9/9/9 b L", 1, MOVES("L*1b")), CHECKER_MATE);
    cr_assert_eq(check("shogi", "8k/6G2/8G/9/9/9/9/9/9 b L", 1, MOVES("L*5e")), CHECKER_UNPROVEN);
}
