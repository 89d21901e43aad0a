#include "solver/games/othello/stability.h"
#include "tests/solver/games/othello/support.h"

static const char *const sizes[] = {"othello", "othello:6x6", "othello:4x4", "othello:8x4",
                                    "othello:6x8"};
enum { SIZES = sizeof sizes / sizeof *sizes };

/* Plain alpha-beta, with no table, order or bound. */
static int plain_score(const board *b, const othello_position *position, int alpha, int beta)
{
    board_move moves[OTHELLO_SQUARES];
    int count = b->ops->moves(b, position, moves);
    int best = count == 0 ? othello_score(b->tables, position->discs) : -SCORE_LIMIT;
    for (int i = 0; i < count && best < beta; i++) {
        othello_position child;
        board_child(b, &child, position, moves[i]);
        best = score_max(best, -plain_score(b, &child, -beta, -score_max(alpha, best)));
    }
    return best;
}

/* Asks on both sides of the score, near it and far from it, each way that flips are found. */
static bool bounds_hold(othello_worker *worker, othello_discs discs, int score, int variant)
{
    static const int offsets[] = {-23, 14, -2, 1, -7, 40, 0, -1};
    cpu_path cpu = variant % 3 == 0 ? CPU_BASELINE : cpu_choose();
    worker->quick_pext = variant % 3 == 1;
    bool hold = true;
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        int alpha = score + offsets[i];
        int bound = othello_searches_on(cpu)->endgame(worker, discs, alpha);
        hold &= score > alpha ? alpha < bound && bound <= score : score <= bound && bound <= alpha;
    }
    return hold;
}

Test(othello_endgame, gives_true_bounds_at_every_number_of_empties)
{
    random_state random = {1};
    for (int size = 0; size < SIZES; size++) {
        const board *b = &test_game(sizes[size])->board;
        othello_worker *worker = test_othello_worker(b);
        for (int empties = 1; empties <= 12; empties++) {
            int wanted = empties <= 6 ? 300 : empties <= 9 ? 24 : 3;
            int held = 0;
            for (int i = 0; i < wanted; i++) {
                othello_position p = test_othello_position(b, empties, &random);
                held +=
                    bounds_hold(worker, p.discs, plain_score(b, &p, -SCORE_LIMIT, SCORE_LIMIT), i);
            }
            cr_assert_eq(held, wanted, "%s with %d empties", sizes[size], empties);
        }
    }
}

/* A position from a game, in which the mover is given the edges and most other discs. */
static othello_position lopsided_position(const othello_worker *worker, const board *b, int empties,
                                          random_state *random)
{
    othello_position p = test_othello_position(b, empties, random);
    othello_set kept = random_next(random);
    kept &= random_next(random);
    kept &= random_next(random) & ~worker->line_ends[OTHELLO_DIAGONAL];
    p.discs.mover |= p.discs.opponent & ~kept;
    p.discs.opponent &= kept;
    return p;
}

Test(othello_endgame, finds_just_the_wipe_outs_that_there_are)
{
    random_state random = {3};
    for (int size = 0; size < SIZES; size++) {
        const board *b = &test_game(sizes[size])->board;
        othello_worker *worker = test_othello_worker(b);
        int cells = worker->tables.cells;
        int counts[2] = {0};
        for (int i = 0; i < 100; i++) {
            othello_position p = lopsided_position(worker, b, 9 + i % 3, &random);
            board_move moves[OTHELLO_SQUARES];
            if (b->ops->moves(b, &p, moves) == 0 || moves[0] == MOVE_PASS) {
                continue;
            }
            board_move move = CPU_NAME(othello_wipe_out)(worker, p.discs, INT32_MAX);
            bool found = move != MOVE_NONE;
            counts[found]++;
            cr_assert_eq(plain_score(b, &p, cells - 1, cells) == cells, found, "%s", sizes[size]);
            if (found) {
                b->ops->play(b, &p, move);
                cr_assert_eq(plain_score(b, &p, -cells, 1 - cells), -cells, "%s", sizes[size]);
            }
        }
        cr_assert(counts[false] > 0 && counts[true] > 0, "%s: %d, %d", sizes[size], counts[false],
                  counts[true]);
    }
}

/* Any squares may be empty here, the centre among them, and one side may have nearly all. */
Test(othello_endgame, gives_true_bounds_on_boards_that_no_game_reaches)
{
    random_state random = {2};
    for (int size = 0; size < SIZES; size++) {
        const board *b = &test_game(sizes[size])->board;
        othello_worker *worker = test_othello_worker(b);
        int held = 0;
        for (int i = 0; i < 900; i++) {
            othello_set discs = worker->tables.inside;
            for (int hole = i % 8; hole > 0; hole--) {
                discs &= ~othello_bit((int)random_below(&random, OTHELLO_SQUARES));
            }
            othello_set few = discs;
            for (int thinning = i % 5; thinning >= 0; thinning--) {
                few &= random_next(&random);
            }
            othello_position p = {{few, discs ^ few}, SIDE_FIRST};
            p.discs = random_below(&random, 2) == 0 ? p.discs : othello_pass(p.discs);
            held += bounds_hold(worker, p.discs, plain_score(b, &p, -SCORE_LIMIT, SCORE_LIMIT), i);
        }
        cr_assert_eq(held, 900, "%s", sizes[size]);
    }
}

Test(othello_endgame, stable_discs_are_never_flipped)
{
    random_state random = {3};
    for (int size = 0; size < SIZES; size++) {
        const board *b = &test_game(sizes[size])->board;
        const othello_worker *worker = test_othello_worker(b);
        int found = 0;
        othello_set lost = 0;
        for (int game = 0; game < 300; game++) {
            othello_position p = test_othello_position(b, OTHELLO_SQUARES, &random);
            othello_set stable[2] = {0, 0};
            while (test_play_random(b, &p, 1, &random) == 1) {
                lost |= stable[p.side] & ~p.discs.mover;
                stable[p.side] |=
                    othello_stable(worker, p.discs.mover, othello_empties(b->tables, p.discs));
            }
            found += bits_count(stable[0] | stable[1]);
        }
        cr_assert_eq(lost, 0, "%s", sizes[size]);
        cr_assert_gt(found, 300 * worker->tables.cells / 2, "%s", sizes[size]);
    }
}
