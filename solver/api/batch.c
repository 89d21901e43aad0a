/*
 * An array of positions, answered into the caller's arrays. All are checked first. Then workers
 * draw runs of them; nothing is allocated, timed or written as text for a position. Boards from
 * play repeat, so a worker copies the answer that it gave to the same one before.
 */
#include <stdalign.h>
#include <stdlib.h>
#include <xxhash.h>

#include "solver/api/position.h"
#include "solver/api/query.h"
#include "solver/api/workers.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"

enum { CHECKED_RUN = 4096, LONGEST_RUN = 256, RUNS_PER_WORKER = 256, MOST_RECENT = 1 << 16 };
/* In a game as small as tic-tac-toe, a thread costs as much as this many answers. */
enum { TINY_KEY_BITS = 18, TINY_ANSWERS_PER_THREAD = 1024 };

typedef struct {
    bitsolve_batch arrays;
    bitsolve_solver *solver;
    const bitsolve_game *game;
    bool analysis;

    char *states; /* the board's positions, packed; NULL where the caller gave positions */
    size_t state_size;
    atomic_size_t first_bad; /* the count, until one is found */

    size_t run_length;
    worker_group workers;
    /* For each worker, by a hash of the state: 1 more than an index that it has answered. */
    size_t *recent, recent_count;
} batch_run;

static const void *state_at(const batch_run *run, size_t index)
{
    return run->states != NULL ? run->states + index * run->state_size
                               : run->arrays.positions[index]->state;
}

/* Checks the position at this index, and keeps the state that its cells make. */
static bool load_position(const batch_run *run, size_t index, board_reading *reading)
{
    const bitsolve_batch *arrays = &run->arrays;
    const bitsolve_game *game = run->game;
    if (arrays->positions != NULL) {
        const bitsolve_position *position = arrays->positions[index];
        return (position != NULL && position->game == game) ||
               reading_fail(reading, "it was not made with this solver's game");
    }
    alignas(BOARD_ALIGNMENT) char room[GAME_KEYED_POSITION];
    memset(room, 0, run->state_size);
    size_t cells = (size_t)game->info.width * (size_t)game->info.height;
    int side = arrays->sides != NULL ? arrays->sides[index] : -1;
    bool sound = position_load_cells(game, room, arrays->cells + index * cells, side, reading);
    memcpy(run->states + index * run->state_size, room, run->state_size);
    return sound;
}

static size_t run_end(const batch_run *run, size_t start, size_t length)
{
    return run->arrays.count - start > length ? start + length : run->arrays.count;
}

static bitsolve_status check_run(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    (void)worker, (void)error;
    batch_run *run = context;
    board_reading reading = {0};
    size_t index = (size_t)task * CHECKED_RUN;
    for (size_t end = run_end(run, index, CHECKED_RUN); index < end; index++) {
        size_t first = run->first_bad;
        if (index > first) {
            break;
        }
        if (!load_position(run, index, &reading)) {
            while (index < first && !atomic_compare_exchange_weak(&run->first_bad, &first, index)) {
            }
        }
    }
    return BITSOLVE_OK;
}

static bitsolve_status check_positions(batch_run *run, bitsolve_error *error)
{
    size_t count = run->arrays.count;
    run->first_bad = count;
    run->state_size = run->game->board.ops->position_size;
    if (run->arrays.cells != NULL && (run->states = calloc(count, run->state_size)) == NULL) {
        return error_no_memory(error);
    }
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
    board_reading reading = {0};
    load_position(run, run->first_bad, &reading);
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

static void write_move(void *context, const query *q, const query_move *move)
{
    const move_row *row = context;
    const bitsolve_batch *arrays = &row->run->arrays;
    write_score(arrays->move_results, arrays->move_scores,
                row->first + (size_t)move_to_number(row->run->game, move->move), move->worth,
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

/* Copies `size` bytes from one row of an array, which may be NULL, to another. */
static void copy_row(void *array, size_t to, size_t from, size_t size)
{
    if (array != NULL) {
        memcpy((char *)array + to * size, (char *)array + from * size, size);
    }
}

static void copy_answer(const batch_run *run, size_t to, size_t from)
{
    const bitsolve_batch *arrays = &run->arrays;
    size_t moves = (size_t)run->game->info.moves;
    copy_row(arrays->results, to, from, sizeof *arrays->results);
    copy_row(arrays->scores, to, from, sizeof *arrays->scores);
    copy_row(arrays->best, to, from, sizeof *arrays->best);
    copy_row(arrays->move_results, to, from, moves * sizeof *arrays->move_results);
    copy_row(arrays->move_scores, to, from, moves * sizeof *arrays->move_scores);
}

static bitsolve_status answer_run(void *context, int worker, uint64_t task, bitsolve_error *error)
{
    batch_run *run = context;
    size_t *recent = run->recent + (size_t)worker * run->recent_count;
    alignas(BOARD_ALIGNMENT) char room[GAME_KEYED_POSITION];
    bitsolve_status status = BITSOLVE_OK;
    size_t index = (size_t)task * run->run_length;
    for (size_t end = run_end(run, index, run->run_length); index < end && status == BITSOLVE_OK;
         index++) {
        const void *state = state_at(run, index);
        size_t *seen = &recent[XXH3_64bits(state, run->state_size) % run->recent_count];
        if (*seen != 0 && memcmp(state_at(run, *seen - 1), state, run->state_size) == 0) {
            copy_answer(run, index, *seen - 1);
            continue;
        }
        state = run->states != NULL ? memcpy(room, state, run->state_size) : state;
        status = answer_one(run, run->workers.solvers[worker], index, state, error);
        *seen = status == BITSOLVE_OK ? index + 1 : 0;
    }
    return status;
}

static bitsolve_status answer_all(batch_run *run, bitsolve_error *error)
{
    size_t count = run->arrays.count;
    int key_bits = run->game->info.key_bits;
    bool tiny = key_bits > 0 && key_bits <= TINY_KEY_BITS;
    bitsolve_status status = workers_open(
        &run->workers, run->solver, tiny ? 1 + count / TINY_ANSWERS_PER_THREAD : count, error);
    size_t workers = (size_t)run->workers.count;
    size_t length = count / (workers * RUNS_PER_WORKER);
    run->run_length = length < 1 ? 1 : length < LONGEST_RUN ? length : LONGEST_RUN;
    run->recent_count = count < MOST_RECENT ? count : MOST_RECENT;
    run->recent = calloc(workers * run->recent_count, sizeof *run->recent);
    if (status == BITSOLVE_OK) {
        pool_tasks tasks = {(count + run->run_length - 1) / run->run_length,
                            .run = answer_run,
                            .context = run,
                            .stage = "solving",
                            .share = (double)count,
                            .total = (double)count};
        status =
            run->recent != NULL ? workers_run(&run->workers, tasks, error) : error_no_memory(error);
    }
    free(run->recent);
    workers_close(&run->workers);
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
    free(run.states);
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
