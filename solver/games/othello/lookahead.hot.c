/*
 * The depth-limited search: principal-variation alpha-beta over the evaluation, made selective by
 * Buro's ProbCut, in which a shallow search far outside the window stands for the deep one.
 */
#include "solver/games/othello/guess.h"
#include "solver/games/othello/searches.h"

enum {
    LEAST_POLLED = 4, /* the depth at which the worker asks whether to stop */
    /* How far a shallow value must be outside the window to stand for a deep one, at depth 4. */
    CAUTION = 5 * OTHELLO_DISC,
    REPLY = OTHELLO_DISC / 2, /* in sorting, what each reply takes off a move's value */
};

typedef struct {
    int square;
    int value;
} candidate;

static int search(othello_worker *worker, const othello_view *view, int depth, int alpha, int beta,
                  board_move *best_move);

/* A bound where the score is outside the window, and otherwise the score. */
static int solve(othello_worker *worker, othello_discs discs, int alpha, int beta)
{
    int lower = -worker->tables.cells * OTHELLO_DISC;
    int upper = -lower;
    while (lower < upper && lower < beta && upper > alpha) {
        int middle = (score_max(lower, alpha) + score_min(upper, beta) - 1) >> 1;
        int probe = (middle + OTHELLO_INFINITE) / OTHELLO_DISC - OTHELLO_INFINITE / OTHELLO_DISC;
        int bound = CPU_NAME(othello_endgame)(worker, discs, probe);
        *(bound > probe ? &lower : &upper) = bound * OTHELLO_DISC;
    }
    return upper <= alpha ? upper : lower;
}

static int search_pass(othello_worker *worker, const othello_view *view, int depth, int alpha,
                       int beta, board_move *best_move)
{
    othello_view passed;
    othello_view_pass(worker, view, &passed);
    if (best_move != NULL) {
        *best_move = passed.moves == 0 ? MOVE_NONE : MOVE_PASS;
    }
    return passed.moves == 0 ? othello_score(&worker->tables, view->discs) * OTHELLO_DISC
                             : -search(worker, &passed, depth, -beta, -alpha, NULL);
}

/* One move deep, where sorting would be the whole search. Corners go first. */
static int search_last_move(othello_worker *worker, const othello_view *view, int beta)
{
    int best = -OTHELLO_INFINITE;
    for (othello_set moves = view->moves; moves != 0 && best < beta;) {
        int square = bits_lowest(
            othello_prefer(othello_prefer(moves, worker->corners), ~worker->beside_corners));
        moves ^= othello_bit(square);
        othello_view child;
        othello_view_play(worker, view, square, &child);
        best = score_max(best, -othello_guess_at(worker, &child).score);
    }
    return best;
}

/* Whether a shallow search shows the value to be outside the window. If so, sets *value. */
static bool probably_cuts(othello_worker *worker, const othello_view *view, int depth, int alpha,
                          int beta, int *value)
{
    int shallow = depth <= 3 ? 0 : depth / 4 * 2 + depth % 2;
    int margin = CAUTION * (12 + score_min(depth, 12)) / 16;
    int guess = othello_guess_at(worker, view).score;
    int high = beta + margin;
    int low = alpha - margin;
    *value = guess >= beta ? beta : alpha;
    if (guess >= beta) {
        return (shallow == 0 ? guess : search(worker, view, shallow, high - 1, high, NULL)) >= high;
    }
    return guess <= alpha &&
           (shallow == 0 ? guess : search(worker, view, shallow, low, low + 1, NULL)) <= low;
}

/* Lists the moves, the most promising first. */
static int sort_moves(othello_worker *worker, const othello_view *view, othello_set moves,
                      int depth, int alpha, candidate *list)
{
    int count = 0;
    int sorting_depth = depth >= 12 ? 2 : depth >= 8 ? 1 : 0;
    for (; moves != 0; moves &= moves - 1) {
        candidate move = {bits_lowest(moves), 0};
        othello_view child;
        othello_view_play(worker, view, move.square, &child);
        int value = sorting_depth == 0 ? -othello_guess_at(worker, &child).score
                                       : -search(worker, &child, sorting_depth, -OTHELLO_INFINITE,
                                                 12 * OTHELLO_DISC - alpha, NULL);
        move.value = value - REPLY * bits_count(child.moves);
        int place = count++;
        for (; place > 0 && list[place - 1].value < move.value; place--) {
            list[place] = list[place - 1];
        }
        list[place] = move;
    }
    return count;
}

/* The value of one move. After the first, a null window is enough to show most of them worse. */
static int search_move(othello_worker *worker, const othello_view *view, int square, bool first,
                       int depth, int alpha, int beta)
{
    othello_view child;
    othello_view_play(worker, view, square, &child);
    if (!first && beta - alpha > 1 && depth > 2) {
        int value = -search(worker, &child, depth - 1, -alpha - 1, -alpha, NULL);
        if (value <= alpha || value >= beta) {
            return value;
        }
    }
    return -search(worker, &child, depth - 1, -beta, -alpha, NULL);
}

/* Tries `remembered`, unless it is MOVE_NONE, before it pays for sorting the rest. */
static candidate search_sorted(othello_worker *worker, const othello_view *view,
                               board_move remembered, int depth, int alpha, int beta)
{
    candidate best = {remembered, -OTHELLO_INFINITE};
    othello_set moves = view->moves;
    if (remembered != MOVE_NONE) {
        best.value = search_move(worker, view, remembered, true, depth, alpha, beta);
        moves ^= othello_bit(remembered);
    }
    candidate list[OTHELLO_SQUARES];
    int count = best.value < beta ? sort_moves(worker, view, moves, depth, alpha, list) : 0;
    for (int i = 0; i < count && best.value < beta; i++) {
        int value = search_move(worker, view, list[i].square, best.square == MOVE_NONE, depth,
                                score_max(alpha, best.value), beta);
        if (value > best.value) {
            best = (candidate){list[i].square, value};
        }
    }
    return best;
}

static int search_remembering(othello_worker *worker, const othello_view *view, int depth,
                              int alpha, int beta, board_move *best_move)
{
    othello_memo *memo = &worker->lookahead[othello_memo_slot(view->discs, OTHELLO_LOOKAHEAD_BITS)];
    if (best_move == NULL && othello_memo_is_of(memo, view->discs) && memo->depth >= depth) {
        if (memo->lower >= beta || memo->lower == memo->upper) {
            return memo->lower;
        }
        if (memo->upper <= alpha) {
            return memo->upper;
        }
    }
    board_move remembered = othello_memo_is_of(memo, view->discs) ? memo->move : MOVE_NONE;
    int cut = 0;
    if (best_move == NULL && probably_cuts(worker, view, depth, alpha, beta, &cut)) {
        return cut;
    }
    candidate best = search_sorted(worker, view, remembered, depth, alpha, beta);
    if (!worker->stopped) {
        *memo = (othello_memo){
            .discs = view->discs,
            .lower = (int16_t)(best.value > alpha ? best.value : -OTHELLO_INFINITE),
            .upper = (int16_t)(best.value < beta ? best.value : OTHELLO_INFINITE),
            .move = (int8_t)(best.value > alpha ? best.square : remembered),
            .depth = (uint8_t)depth,
        };
    }
    if (best_move != NULL) {
        *best_move = best.square;
    }
    return best.value;
}

static int search(othello_worker *worker, const othello_view *view, int depth, int alpha, int beta,
                  board_move *best_move)
{
    if (view->empties <= OTHELLO_FEWEST_JUDGED && best_move == NULL) {
        return solve(worker, view->discs, alpha, beta);
    }
    if (view->moves == 0) {
        return search_pass(worker, view, depth, alpha, beta, best_move);
    }
    if (depth == 0) {
        return othello_guess_at(worker, view).score;
    }
    if (depth >= LEAST_POLLED && !worker->stopped) {
        worker->stopped = worker->should_stop(worker->context);
    }
    if (worker->stopped) {
        return 0;
    }
    worker->nodes++;
    return depth == 1 && best_move == NULL
               ? search_last_move(worker, view, beta)
               : search_remembering(worker, view, depth, alpha, beta, best_move);
}

int CPU_NAME(othello_lookahead)(othello_worker *worker, othello_discs discs, int depth, int alpha,
                                int beta, board_move *best)
{
    othello_view root;
    othello_view_of(worker, discs, &root);
    return search(worker, &root, depth, alpha, beta, best);
}

const othello_searches CPU_NAME(othello_searches) = {CPU_NAME(othello_endgame),
                                                     CPU_NAME(othello_lookahead)};
