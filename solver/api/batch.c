/*
 * An array of positions, answered into the caller's arrays. All are checked first. Then workers
 * draw runs of them; nothing is allocated, timed or written as text for a position.
 */
#include <stdalign.h>

#include "solver/api/position.h"
#include "solver/api/query.h"
#include "solver/api/workers.h"
#include "solver/platform/error.h"
#include "solver/platform/pool.h"
#include "solver/platform/sized.h"

enum { CHECKED_RUN = 4096, LONGEST_RUN = 64, RUNS_PER_WORKER = 256 };

typedef struct {
    bitsolve_batch arrays;
    bitsolve_solver *solver;
    const bitsolve_game *game;
    bool analysis;

    atomic_size_t first_bad; /* the count, until one is found */
    size_t run_length;
    atomic_int busy; /* workers that have a run */
    bitsolve_solver *workers[SYSTEM_MAX_THREADS];
} batch_run;

/* The board's position at this index, which may be made in `room`. NULL if it is bad. */
static const void *position_at(const batch_run *run, size_t index, void *room,
                               board_reading *reading)
{
    const bitsolve_batch *arrays = &run->arrays;
    const bitsolve_game *game = run->game;
    if (arrays->positions == NULL) {
        size_t cells = (size_t)game->info.width * (size_t)game->info.height;
        int side = arrays->sides != NULL ? arrays->sides[index] : -1;
        return position_load_cells(game, room, arrays->cells + index * cells, side, reading) ? room
                                                                                             : NULL;
    }
    const bitsolve_position *position = arrays->positions[index];
    if (position == NULL || position->game != game) {
        reading_fail(reading, "it was not made with this solver's game");
        return NULL;
    }
    return position->state;
}

static size_t run_end(const batch_run *run, size_t start, size_t length)
{
    return run->arrays.count - start > length ? start + length : run->arrays.count;
}

static bitsolve_status check_run(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker, (void)error;
    batch_run *run = context;
    alignas(BOARD_ALIGNMENT) char room[GAME_KEYED_POSITION];
    board_reading reading = {0};
    size_t index = (size_t)task * CHECKED_RUN;
    for (size_t end = run_end(run, index, CHECKED_RUN); index < end; index++) {
        size_t first = run->first_bad;
        if (index > first) {
            break;
        }
        if (position_at(run, index, room, &reading) == NULL) {
            while (index < first && !atomic_compare_exchange_weak(&run->first_bad, &first, index)) {
            }
        }
    }
    return BITSOLVE_OK;
}

static bitsolve_status check_positions(batch_run *run, bitsolve_error *error)
{
    size_t count = run->first_bad = run->arrays.count;
    pool_tasks tasks = {(count + CHECKED_RUN - 1) / CHECKED_RUN,
                        .run = check_run,
                        .context = run,
                        .stage = "checking",
                        .share = (double)count,
                        .total = (double)count};
    bitsolve_status status = pool_run_tasks(&tasks, &run->solver->limits, error);
    if (status != BITSOLVE_OK || run->first_bad == count) {
        return status;
    }
    alignas(BOARD_ALIGNMENT) char room[GAME_KEYED_POSITION];
    board_reading reading = {0};
    position_at(run, run->first_bad, room, &reading);
    return error_set(error, BITSOLVE_BAD_POSITION, "the position at index %zu: %s",
                     (size_t)run->first_bad, reading.error);
}

/* Either array may be NULL. */
static void write_score(int8_t *results, int32_t *scores, size_t index, score_range range,
                        bool weak)
{
    if (results != NULL) {
        results[index] = (int8_t)range_result(range);
    }
    if (scores != NULL) {
        scores[index] = !weak && range.lower == range.upper ? range.lower : BITSOLVE_NO_SCORE;
    }
}

static void write_unknown(const batch_run *run)
{
    const bitsolve_batch *arrays = &run->arrays;
    for (size_t i = 0; i < arrays->count; i++) {
        write_score(arrays->results, arrays->scores, i, WINDOW_EXACT, true);
        if (arrays->best != NULL) {
            arrays->best[i] = BITSOLVE_NO_MOVE;
        }
    }
    for (size_t i = 0; run->analysis && i < arrays->count * (size_t)run->game->info.moves; i++) {
        write_score(arrays->move_results, arrays->move_scores, i, WINDOW_EXACT, true);
    }
}

typedef struct {
    const batch_run *run;
    size_t first; /* the entry of move 0 */
} move_row;

static void write_move(void *context, const query *q, board_move move, const void *child,
                       score_range worth, score_range reply)
{
    (void)child, (void)reply;
    const move_row *row = context;
    const bitsolve_batch *arrays = &row->run->arrays;
    write_score(arrays->move_results, arrays->move_scores,
                row->first + (size_t)move_to_number(row->run->game, move), worth,
                q->solver->options.weak);
}

static bitsolve_status answer_one(const batch_run *run, bitsolve_solver *solver, size_t index,
                                  const void *position, bitsolve_error *error)
{
    const bitsolve_batch *arrays = &run->arrays;
    bitsolve_status status = solver_prepare(solver, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    alignas(BOARD_ALIGNMENT) char child[GAME_KEYED_POSITION];
    score_proof proof = proof_begin(run->game, solver->options.weak);
    query q = query_begin(solver, &proof.range, error);
    if (run->analysis) {
        move_row row = {run, index * (size_t)run->game->info.moves};
        query_prove_moves(&q, position, &proof, write_move, &row);
    } else {
        query_prove(&q, position, &proof);
        proof.best = arrays->best != NULL ? query_best(&q, position, &proof, child) : MOVE_NONE;
    }
    write_score(arrays->results, arrays->scores, index, range_shown(run->game, proof.range),
                solver->options.weak);
    if (arrays->best != NULL) {
        arrays->best[index] = move_to_number(run->game, proof.best);
    }
    return query_end(&q);
}

/* At the end of a batch, the last positions share the threads that have fallen idle. */
static int claim_threads(void *context)
{
    const batch_run *run = context;
    return run->solver->limits.threads / run->busy;
}

static bitsolve_status answer_run(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    batch_run *run = context;
    bitsolve_solver *solver = run->workers[worker];
    alignas(BOARD_ALIGNMENT) char room[GAME_KEYED_POSITION];
    board_reading reading = {0};
    bitsolve_status status = BITSOLVE_OK;
    size_t index = (size_t)task * run->run_length;
    run->busy++;
    solver->limits.threads = 1;
    limits_begin(&solver->limits);
    for (size_t end = run_end(run, index, run->run_length); index < end && status == BITSOLVE_OK;
         index++) {
        status = answer_one(run, solver, index, position_at(run, index, room, &reading), error);
    }
    run->busy--;
    return limits_end(&solver->limits, status);
}

static bitsolve_status answer_all(batch_run *run, bitsolve_error *error)
{
    size_t count = run->arrays.count;
    int limit = solver_worker_limit(run->solver);
    int workers = count < (size_t)limit ? (int)count : limit;
    size_t length = count / ((size_t)limit * RUNS_PER_WORKER);
    run->run_length = length < 1 ? 1 : length < LONGEST_RUN ? length : LONGEST_RUN;
    bitsolve_status status = BITSOLVE_OK;
    for (int i = 0; i < workers && status == BITSOLVE_OK; i++) {
        status = solver_new_worker(run->solver, workers, &run->workers[i], error);
        if (status == BITSOLVE_OK) {
            bitsolve_limits *limits = &run->workers[i]->limits;
            limits->seconds = 0;
            limits->on_parents_thread = i == 0;
            limits->claim_threads = claim_threads;
            limits->claim_context = run;
        }
    }
    if (status == BITSOLVE_OK) {
        pool_tasks tasks = {(count + run->run_length - 1) / run->run_length,
                            workers,
                            answer_run,
                            run,
                            .stage = "solving",
                            .share = (double)count,
                            .total = (double)count};
        status = pool_run_tasks(&tasks, &run->solver->limits, error);
    }
    for (int i = 0; i < workers; i++) {
        bitsolve_solver_free(run->workers[i]);
    }
    return status;
}

static bitsolve_status check_arrays(const batch_run *run, bitsolve_error *error)
{
    const bitsolve_batch *arrays = &run->arrays;
    bool by_move = arrays->move_results != NULL || arrays->move_scores != NULL;
    if (arrays->count > 0 && (arrays->positions != NULL) == (arrays->cells != NULL)) {
        return error_set(error, BITSOLVE_BAD_OPTION, "a batch needs either positions or cells");
    }
    if (by_move && !run->analysis) {
        return error_set(error, BITSOLVE_BAD_OPTION, "only an analysis gives every move's score");
    }
    if ((by_move || arrays->cells != NULL) && run->game->adapter->stones == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no numbered cells and moves",
                         run->game->name);
    }
    return BITSOLVE_OK;
}

static bitsolve_status run_batch(bitsolve_solver *solver, const bitsolve_batch *batch,
                                 bool analysis, bitsolve_error *error)
{
    batch_run run = {.solver = solver, .game = solver->game, .analysis = analysis};
    bitsolve_status status = sized_copy(&run.arrays, sizeof run.arrays, batch, error);
    if (status != BITSOLVE_OK || (status = check_arrays(&run, error)) != BITSOLVE_OK ||
        run.arrays.count == 0) {
        return status;
    }
    limits_begin(&solver->limits);
    write_unknown(&run);
    status = check_positions(&run, error);
    if (status == BITSOLVE_OK) {
        status = answer_all(&run, error);
    }
    return limits_end(&solver->limits, status);
}

bitsolve_status bitsolve_solve_batch(bitsolve_solver *solver, const bitsolve_batch *batch,
                                     bitsolve_error *error)
{
    return run_batch(solver, batch, false, error);
}

bitsolve_status bitsolve_analyze_batch(bitsolve_solver *solver, const bitsolve_batch *batch,
                                       bitsolve_error *error)
{
    return run_batch(solver, batch, true, error);
}
