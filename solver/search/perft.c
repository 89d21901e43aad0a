/*
 * The tree is cut at two levels. The nodes on the upper cut are shares: every thread walks the
 * tree above them in the same order, and enters those whose number it draws. The nodes on the
 * lower cut are pieces, which board_perft counts in one call; the limits are looked at in between.
 */
#include "solver/search/perft.h"

#include <pthread.h>
#include <stdlib.h>

#include "board/bits/random.h"
#include "solver/platform/system.h"

enum {
    SHARES_PER_THREAD = 64,
    PIECE_LEAVES = 1 << 24, /* about the most that one call should count */
    SHALLOWEST_PIECE = 2,
    DEEPEST_PIECE = 8,
    SAMPLED_LINES = 16,
};

typedef struct {
    const board *b;
    const void *root;
    const perft_result *result; /* for its moves */
    int depth, threads;
    int share_depth, piece_depth; /* the plies left at the two cuts */
    atomic_uint_fast64_t next_share, leaves, below[BOARD_MAX_MOVES];
    _Atomic bitsolve_status status;
} perft_run;

typedef struct {
    perft_run *run;
    void *positions; /* one for each ply */
    search_limits limits;
    int first_move;        /* the index of the move at the root that is being followed */
    uint64_t share, drawn; /* the next share that the walk will meet, and the one to enter */
    pthread_t thread;
} perft_worker;

/* The most moves in any position on a few random lines. The root alone may be in check. */
static int widest_position(const perft_run *run, void *position)
{
    const board *b = run->b;
    board_move moves[BOARD_MAX_MOVES];
    random_state random = {0};
    int widest = 1;
    for (int line = 0; line < SAMPLED_LINES; line++) {
        board_copy(b, position, run->root);
        for (int ply = 0; ply < run->depth; ply++) {
            int count = b->ops->moves(b, position, moves);
            if (count == 0) {
                break;
            }
            widest = count > widest ? count : widest;
            b->ops->play(b, position, moves[random_below(&random, count)]);
        }
    }
    return widest;
}

static void choose_cuts(perft_run *run, void *scratch)
{
    run->piece_depth = SHALLOWEST_PIECE;
    run->share_depth = run->depth - 1;
    if (run->share_depth <= SHALLOWEST_PIECE) {
        return;
    }
    uint64_t width = widest_position(run, scratch);
    for (uint64_t leaves = width * width * width;
         leaves <= PIECE_LEAVES && run->piece_depth < DEEPEST_PIECE; leaves *= width) {
        run->piece_depth++;
    }
    /* Lines of forced moves can keep a tree narrow for long, so this too is bounded. */
    uint64_t wanted = (uint64_t)SHARES_PER_THREAD * run->threads;
    for (int ply = 1; run->share_depth > run->piece_depth && ply < DEEPEST_PIECE &&
                      board_perft(run->b, run->root, ply, scratch) < wanted;
         ply++) {
        run->share_depth--;
    }
}

static bool may_go_on(perft_worker *worker)
{
    perft_run *run = worker->run;
    worker->limits.nodes = run->leaves;
    bitsolve_status status = search_limits_check(&worker->limits);
    if (status != BITSOLVE_OK) {
        run->status = status;
    }
    return run->status == BITSOLVE_OK;
}

/* `position` is one of the worker's, and those after it are free. */
static void walk(perft_worker *worker, void *position, int depth)
{
    perft_run *run = worker->run;
    const board *b = run->b;
    bool is_share = depth == run->share_depth;
    if ((is_share && worker->share++ != worker->drawn) || !may_go_on(worker)) {
        return;
    }
    void *child = board_position_at(b, position, 1);
    if (depth <= run->piece_depth) {
        uint64_t leaves = board_perft(b, position, depth, child);
        run->below[worker->first_move] += leaves;
        run->leaves += leaves;
    } else {
        board_move moves[BOARD_MAX_MOVES];
        for (int i = 0, count = b->ops->moves(b, position, moves); i < count; i++) {
            board_child(b, child, position, moves[i]);
            walk(worker, child, depth - 1);
        }
    }
    if (is_share) {
        worker->drawn = run->next_share++;
    }
}

static void *work(void *context)
{
    perft_worker *worker = context;
    perft_run *run = worker->run;
    worker->drawn = run->next_share++;
    for (; worker->first_move < run->result->move_count; worker->first_move++) {
        board_child(run->b, worker->positions, run->root, run->result->moves[worker->first_move]);
        walk(worker, worker->positions, run->depth - 1);
    }
    return NULL;
}

/* If a thread cannot be started, the others draw its shares. */
static void run_workers(perft_run *run, void *positions, const search_limits *limits)
{
    perft_worker workers[SYSTEM_MAX_THREADS];
    workers[0] = (perft_worker){run, positions, .limits = *limits};
    int wanted = run->depth > SHALLOWEST_PIECE ? run->threads : 1;
    int count = 1;
    for (; count < wanted && count < SYSTEM_MAX_THREADS; count++) {
        perft_worker *worker = &workers[count];
        *worker = (perft_worker){run, board_new_positions(run->b, run->depth), .limits = *limits};
        worker->limits.progress = NULL;
        if (worker->positions == NULL || !system_start_thread(&worker->thread, work, worker)) {
            free(worker->positions);
            break;
        }
    }
    work(&workers[0]);
    while (--count > 0) {
        pthread_join(workers[count].thread, NULL);
        free(workers[count].positions);
    }
}

bitsolve_status perft_count(const board *b, const void *position, int depth, int threads,
                            const search_limits *limits, perft_result *result)
{
    result->leaves = depth == 0;
    result->move_count = 0;
    if (depth == 0) {
        return BITSOLVE_OK;
    }
    void *positions = board_new_positions(b, depth);
    if (positions == NULL) {
        return BITSOLVE_NO_MEMORY;
    }
    result->move_count = b->ops->moves(b, position, result->moves);
    perft_run run = {b, position, result, .depth = depth, .threads = threads};
    choose_cuts(&run, positions);
    run_workers(&run, positions, limits);
    free(positions);

    result->leaves = run.leaves;
    for (int i = 0; i < result->move_count; i++) {
        result->below[i] = run.below[i];
    }
    return run.status;
}
