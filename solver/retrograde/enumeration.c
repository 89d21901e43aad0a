#include "solver/retrograde/enumeration.h"

#include "solver/database/reader.h"
#include "solver/platform/error.h"
#include "solver/retrograde/build.h"
#include "solver/retrograde/searches.h"
#include "solver/retrograde/sweep.h"
#include "solver/retrograde/walk.h"

/* Games with keys this short are the reference solver's. */
enum { SMALL_KEY_BITS = 18 };

/* Enough to find out in a moment whether a large board has few positions, as with K = 1. */
enum { TRIAL_MEMORY = 64 << 20 };

static bitsolve_status try_sets(enumeration *survey, bitsolve_error *error)
{
    const job_plan *job = survey->job;
    job_plan trial = *job;
    trial.memory = job_memory(job) < TRIAL_MEMORY ? job_memory(job) : TRIAL_MEMORY;
    survey->job = &trial;
    bitsolve_status status = walk_sets(survey, NULL, NULL, error);
    survey->job = job;
    return status;
}

static bitsolve_status open_dense(enumeration *survey, bitsolve_error *error)
{
    bool solves = survey->has_scores && survey->table == NULL;
    double needed =
        walk_dense_bytes(survey) +
        (solves ? retrograde_solve_bytes(survey->game, &survey->index) + SWEEP_THREAD_MEMORY : 0);
    double available = (double)job_memory(survey->job);
    survey->dense = needed <= available;
    if (!survey->dense) {
        bitsolve_status status = try_sets(survey, error);
        return status == BITSOLVE_NO_MEMORY
                   ? job_refuse(survey->game->name, needed, available, "memory", error)
                   : status;
    }
    if (!solves) {
        return BITSOLVE_OK;
    }
    bitsolve_status status = retrograde_solve(survey->game, survey->job, &survey->solved, error);
    survey->table = survey->solved;
    if (status != BITSOLVE_OK) {
        return status;
    }
    needed = walk_dense_bytes(survey) + (double)survey->solved->file.size;
    return needed > available ? job_refuse(survey->game->name, needed, available, "memory", error)
                              : BITSOLVE_OK;
}

bitsolve_status enumeration_open(enumeration *survey, bitsolve_error *error)
{
    const bitsolve_game *game = survey->game;
    const game_adapter *adapter = game->adapter;
    if (adapter->scoring == NULL) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "the positions of %s cannot be listed",
                         game->name);
    }
    bool has_book = survey->table != NULL && table_is_book(survey->table);
    if (has_book && !table_has_layer(survey->table, survey->last_layer)) {
        survey->table = NULL;
        has_book = false;
    }
    survey->has_scores = survey->table != NULL || survey->solver != NULL;

    bitsolve_status status = index_open(&survey->index, game, error);
    if (status == BITSOLVE_OK && kernel_of(game)->reach != NULL && !survey->plain && !has_book &&
        adapter->scoring->key_bits(&game->board.shape) > SMALL_KEY_BITS) {
        return open_dense(survey, error);
    }
    /* A first walk makes sure that the positions fit, before any is searched. */
    return status == BITSOLVE_NO_MEMORY ? status
           : survey->solver != NULL     ? walk_sets(survey, NULL, NULL, error)
                                        : BITSOLVE_OK;
}

void enumeration_close(enumeration *survey)
{
    table_close(survey->solved);
    index_close(&survey->index);
}

bitsolve_status enumeration_count(enumeration *survey, game_census *census, bitsolve_error *error)
{
    *census = (game_census){0};
    bitsolve_status status = BITSOLVE_OK;
    /*
     * The dense walk reads results from layers in full, which a stored table does not have. Solving
     * again is much quicker than looking each position up, unless only the first plies are wanted.
     */
    if (survey->dense && survey->has_scores && survey->solved == NULL) {
        survey->dense = false;
        if (survey->last_layer == ENUMERATION_WHOLE) {
            survey->table = NULL;
            status = open_dense(survey, error);
        }
    }
    if (status != BITSOLVE_OK) {
        return status;
    }
    return (survey->dense ? walk_dense : walk_sets)(survey, census, NULL, error);
}

bitsolve_status enumeration_list(enumeration *survey, const enumeration_visitor *visitor,
                                 bitsolve_error *error)
{
    return (survey->dense ? walk_dense : walk_sets)(survey, NULL, visitor, error);
}

bitsolve_status enumeration_score(enumeration *survey, const void *position, int *score,
                                  bitsolve_error *error)
{
    *score = TABLE_NOT_HELD;
    bitsolve_status status =
        survey->table != NULL ? table_look_up(survey->table, position, score, error) : BITSOLVE_OK;
    if (status == BITSOLVE_OK && *score == TABLE_NOT_HELD && survey->solver != NULL) {
        score_proof proof;
        status = search_prove(survey->solver, survey->job, position, WINDOW_EXACT, &proof, error);
        *score = proof.range.lower;
    }
    return status;
}
