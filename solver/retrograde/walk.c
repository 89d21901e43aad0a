#include "solver/retrograde/walk.h"

#include <string.h>

#include "solver/database/budget.h"
#include "solver/platform/error.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/solver_group.h"
#include "solver/retrograde/sweep.h"

/* Games with keys this short are the reference solver's. */
enum { SMALL_KEY_BITS = 18 };

/* Enough to find out in a moment whether a large board has few positions, as with K = 1. */
enum { TRIAL_MEMORY = 64 << 20 };

static bitsolve_status try_sets(game_walk *walk, bitsolve_error *error)
{
    size_t allowed = walk->limits->memory;
    walk->limits->memory = allowed > 0 && allowed < TRIAL_MEMORY ? allowed : TRIAL_MEMORY;
    bitsolve_status status = walk_sets(walk, NULL, NULL, error);
    walk->limits->memory = allowed;
    return status;
}

static bitsolve_status open_dense(game_walk *walk, bitsolve_error *error)
{
    bool solves = walk->has_scores && walk->table == NULL;
    double needed =
        walk_dense_bytes(walk) +
        (solves ? retrograde_solve_bytes(walk->game, &walk->index) + SWEEP_THREAD_MEMORY : 0);
    double available = (double)limits_memory(walk->limits);
    walk->dense = needed <= available;
    if (!walk->dense) {
        bitsolve_status status = try_sets(walk, error);
        return status == BITSOLVE_NO_MEMORY
                   ? budget_refuse(walk->game->name, needed, available, "memory", error)
                   : status;
    }
    if (!solves) {
        return BITSOLVE_OK;
    }
    bitsolve_status status = retrograde_solve(walk->game, walk->limits, &walk->solved, error);
    walk->table = walk->solved;
    if (status != BITSOLVE_OK) {
        return status;
    }
    needed = walk_dense_bytes(walk) + (double)walk->solved->file.size;
    return needed > available ? budget_refuse(walk->game->name, needed, available, "memory", error)
                              : BITSOLVE_OK;
}

bitsolve_status walk_open(game_walk *walk, bitsolve_error *error)
{
    const bitsolve_game *game = walk->game;
    const game_adapter *adapter = game->adapter;
    if (adapter->scoring == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "the positions of %s cannot be listed",
                         game->name);
    }
    if (walk->solver != NULL && strcmp(walk->solver->game->name, game->name) != 0) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the solver is for another game");
    }
    bitsolve_status status = table_check_board(game, error);
    if (status == BITSOLVE_OK && walk->table != NULL) {
        status = table_check_game(walk->table, game, error);
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    bool has_book = walk->table != NULL && table_is_book(walk->table);
    if (has_book && !table_has_layer(walk->table, walk->last_layer)) {
        walk->table = NULL;
        has_book = false;
    }
    walk->has_scores = walk->table != NULL || walk->solver != NULL;

    status = index_open(&walk->index, game, error);
    if (status == BITSOLVE_OK && kernel_of(game)->reach != NULL && !walk->plain && !has_book &&
        adapter->scoring->key_bits(&game->board.shape) > SMALL_KEY_BITS) {
        return open_dense(walk, error);
    }
    /* A first walk makes sure that the positions fit, before any is searched. */
    return status == BITSOLVE_NO_MEMORY ? status
           : walk->solver != NULL       ? walk_sets(walk, NULL, NULL, error)
                                        : BITSOLVE_OK;
}

void walk_close(game_walk *walk)
{
    bitsolve_solver_free(walk->worker);
    table_reader_free(walk->reader);
    table_close(walk->solved);
    index_close(&walk->index);
}

bitsolve_status walk_count(game_walk *walk, walk_counts *counts, bitsolve_error *error)
{
    *counts = (walk_counts){0};
    bitsolve_status status = BITSOLVE_OK;
    /*
     * The dense walk reads results from layers in full, which a stored table does not have. Solving
     * again is much quicker than looking each position up, unless only the first plies are wanted.
     */
    if (walk->dense && walk->has_scores && walk->solved == NULL) {
        walk->dense = false;
        if (walk->last_layer == WALK_WHOLE) {
            walk->table = NULL;
            status = open_dense(walk, error);
        }
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    return (walk->dense ? walk_dense : walk_sets)(walk, counts, NULL, error);
}

bitsolve_status walk_list(game_walk *walk, const walk_visitor *visitor, bitsolve_error *error)
{
    return (walk->dense ? walk_dense : walk_sets)(walk, NULL, visitor, error);
}

static bitsolve_status look_up(game_walk *walk, const void *position, int *score,
                               bitsolve_error *error)
{
    if (walk->reader == NULL &&
        (walk->reader = table_reader_new(walk->table, CURSOR_SMALL_CACHE)) == NULL) {
        return error_no_memory(error);
    }
    board_move move;
    return table_reader_look_up(walk->reader, position, score, &move, error);
}

static bitsolve_status search(game_walk *walk, const void *position, int *score,
                              bitsolve_error *error)
{
    score_proof proof = proof_new(WINDOW_EXACT);
    bitsolve_status status = walk->worker != NULL
                                 ? BITSOLVE_OK
                                 : group_new_worker(walk->solver, 1, 0, &walk->worker, error);
    status =
        status == BITSOLVE_OK ? solver_prove(walk->worker, position, &proof, NULL, error) : status;
    *score = proof.range.lower;
    return status;
}

bitsolve_status walk_score(game_walk *walk, const void *position, int *score, bitsolve_error *error)
{
    *score = TABLE_NOT_HELD;
    bitsolve_status status =
        walk->table != NULL ? look_up(walk, position, score, error) : BITSOLVE_OK;
    return status == BITSOLVE_OK && *score == TABLE_NOT_HELD && walk->solver != NULL
               ? search(walk, position, score, error)
               : status;
}
