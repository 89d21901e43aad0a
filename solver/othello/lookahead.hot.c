/*
 * The depth-limited search: principal-variation alpha-beta over the evaluation, made selective by
 * Buro's ProbCut, in which a shallow search far outside the window stands for the deep one.
 */
#include "solver/othello/kernels.h"
#include "solver/othello/searches.h"

enum {
    MOST_SOLVED = 6,    /* with so few empties the endgame is as quick as looking ahead */
    LEAST_POLLED = 6,   /* the depth at which the worker asks whether to stop */
    LEAST_SELECTIVE = 3 /* the depth at which ProbCut pays */
};

typedef struct {
    othello_features features;
    othello_discs discs;
    int empties;
} node;

typedef struct {
    int square;
    int value; /* for the order */
} candidate;

static int search(othello_worker *worker, const node *n, int depth, int alpha, int beta,
                  board_move *best_move);

static inline void make_child(const othello_worker *worker, const node *n, int square, node *child)
{
    othello_set flips = othello_flips(worker, n->discs, square);
    child->discs = othello_play(n->discs, square, flips);
    child->empties = n->empties - 1;
    othello_features_play(&worker->evaluator, &n->features, square, flips, &child->features);
}

static inline int evaluate(othello_worker *worker, const node *n)
{
    worker->nodes++;
    return othello_evaluate(&worker->evaluator, &n->features, n->empties);
}

/* The exact score where it is inside the window, by null-window steps up from alpha. */
static int solve(othello_worker *worker, othello_discs discs, int alpha, int beta)
{
    int lower = -worker->tables.cells * OTHELLO_DISC;
    int upper = -lower;
    while (lower < upper && lower < beta && upper > alpha) {
        int middle = (score_max(lower, alpha) + score_min(upper, beta) - 1) >> 1;
        int probe = middle >> 3;
        int bound = CPU_NAME(othello_endgame)(worker, discs, probe);
        *(bound > probe ? &lower : &upper) = bound * OTHELLO_DISC;
    }
    return upper <= alpha ? upper : lower;
}

static int search_pass(othello_worker *worker, const node *n, int depth, int alpha, int beta,
                       board_move *best_move)
{
    node passed = {.discs = othello_pass(n->discs), .empties = n->empties};
    bool finished = othello_moves(worker, passed.discs) == 0;
    if (best_move != NULL) {
        *best_move = finished ? MOVE_NONE : MOVE_PASS;
    }
    if (finished) {
        return othello_score(&worker->tables, n->discs) * OTHELLO_DISC;
    }
    othello_features_pass(&n->features, &passed.features);
    return -search(worker, &passed, depth, -beta, -alpha, NULL);
}

/* Depths 1 and 2, where sorting costs more than it saves. Corners go first, their neighbours last.
 */
static int search_unsorted(othello_worker *worker, const node *n, othello_set moves, int depth,
                           int alpha, int beta)
{
    int best = -OTHELLO_INFINITE;
    while (moves != 0 && best < beta) {
        othello_set safe = moves & ~worker->beside_corners;
        othello_set corners = moves & worker->corners;
        int square = bits_lowest(corners != 0 ? corners : safe != 0 ? safe : moves);
        moves ^= othello_bit(square);
        node child;
        make_child(worker, n, square, &child);
        int value = depth == 1 ? -evaluate(worker, &child)
                               : -search(worker, &child, 1, -beta, -score_max(alpha, best), NULL);
        best = score_max(best, value);
    }
    return best;
}

/* Whether a shallow search shows the value to be outside the window. If so, sets *value. */
static bool probably_cuts(othello_worker *worker, const node *n, int depth, int alpha, int beta,
                          int *value)
{
    int shallow = depth / 4 * 2 + depth % 2 - (depth == 3 ? 1 : 0);
    int margin = worker->caution * (12 + score_min(depth, 12)) / 16;
    int guess = evaluate(worker, n);
    if (guess >= beta &&
        search(worker, n, shallow, beta + margin - 1, beta + margin, NULL) >= beta + margin) {
        *value = beta;
        return true;
    }
    if (guess <= alpha &&
        search(worker, n, shallow, alpha - margin, alpha - margin + 1, NULL) <= alpha - margin) {
        *value = alpha;
        return true;
    }
    return false;
}

/* Lists the moves, the most promising first. */
static int sort_moves(othello_worker *worker, const node *n, othello_set moves, int depth,
                      int alpha, candidate *list)
{
    int count = 0;
    int sorting_depth = depth >= 12 ? 2 : depth >= 8 ? 1 : 0;
    for (; moves != 0; moves &= moves - 1) {
        candidate move = {bits_lowest(moves), 0};
        node child;
        make_child(worker, n, move.square, &child);
        move.value = -search(worker, &child, sorting_depth, -OTHELLO_INFINITE,
                             12 * OTHELLO_DISC - alpha, NULL) -
                     6 * bits_count(othello_moves(worker, child.discs));
        int place = count++;
        for (; place > 0 && list[place - 1].value < move.value; place--) {
            list[place] = list[place - 1];
        }
        list[place] = move;
    }
    return count;
}

/* The value of one move. After the first, a null window is enough to show most of them worse. */
static int search_move(othello_worker *worker, const node *n, int square, bool first, int depth,
                       int alpha, int beta)
{
    node child;
    make_child(worker, n, square, &child);
    if (!first && beta - alpha > 1) {
        int value = -search(worker, &child, depth - 1, -alpha - 1, -alpha, NULL);
        if (value <= alpha || value >= beta) {
            return value;
        }
    }
    return -search(worker, &child, depth - 1, -beta, -alpha, NULL);
}

/* Tries `remembered`, unless it is MOVE_NONE, before it pays for sorting the rest. */
static candidate search_sorted(othello_worker *worker, const node *n, othello_set moves,
                               board_move remembered, int depth, int alpha, int beta)
{
    candidate best = {remembered, -OTHELLO_INFINITE};
    if (remembered != MOVE_NONE) {
        best.value = search_move(worker, n, remembered, true, depth, alpha, beta);
        moves ^= othello_bit(remembered);
    }
    candidate list[OTHELLO_SQUARES];
    int count = best.value < beta ? sort_moves(worker, n, moves, depth, alpha, list) : 0;
    for (int i = 0; i < count && best.value < beta; i++) {
        int value = search_move(worker, n, list[i].square, best.square == MOVE_NONE, depth,
                                score_max(alpha, best.value), beta);
        if (value > best.value) {
            best = (candidate){list[i].square, value};
        }
    }
    return best;
}

static int search_remembering(othello_worker *worker, const node *n, othello_set moves, int depth,
                              int alpha, int beta, board_move *best_move)
{
    othello_memo *memo = &worker->lookahead[othello_memo_slot(n->discs, OTHELLO_LOOKAHEAD_BITS)];
    if (best_move == NULL && othello_memo_is_of(memo, n->discs) && memo->depth >= depth) {
        if (memo->lower >= beta || memo->lower == memo->upper) {
            return memo->lower;
        }
        if (memo->upper <= alpha) {
            return memo->upper;
        }
    }
    board_move remembered = othello_memo_is_of(memo, n->discs) ? memo->move : MOVE_NONE;
    int cut;
    if (best_move == NULL && worker->caution != 0 && depth >= LEAST_SELECTIVE &&
        probably_cuts(worker, n, depth, alpha, beta, &cut)) {
        return cut;
    }
    candidate best = search_sorted(worker, n, moves, remembered, depth, alpha, beta);
    if (!worker->stopped) {
        *memo = (othello_memo){
            .discs = n->discs,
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

static int search(othello_worker *worker, const node *n, int depth, int alpha, int beta,
                  board_move *best_move)
{
    if (n->empties <= MOST_SOLVED && best_move == NULL) {
        return solve(worker, n->discs, alpha, beta);
    }
    if (depth == 0) {
        return evaluate(worker, n);
    }
    if (depth >= LEAST_POLLED && worker->should_stop != NULL && !worker->stopped) {
        worker->stopped = worker->should_stop(worker->context);
    }
    if (worker->stopped) {
        return 0;
    }
    worker->nodes++;
    othello_set moves = othello_moves(worker, n->discs);
    if (moves == 0) {
        return search_pass(worker, n, depth, alpha, beta, best_move);
    }
    if (depth < LEAST_SELECTIVE && best_move == NULL && n->empties > MOST_SOLVED + 1) {
        return search_unsorted(worker, n, moves, depth, alpha, beta);
    }
    return search_remembering(worker, n, moves, depth, alpha, beta, best_move);
}

int CPU_NAME(othello_lookahead)(othello_worker *worker, othello_discs discs, int depth, int alpha,
                                int beta, board_move *best)
{
    node root = {.discs = discs, .empties = bits_count(othello_empties(&worker->tables, discs))};
    othello_features_of(&worker->evaluator, discs, &root.features);
    return search(worker, &root, depth, alpha, beta, best);
}

const othello_searches CPU_NAME(othello_searches) = {CPU_NAME(othello_endgame),
                                                     CPU_NAME(othello_lookahead)};
