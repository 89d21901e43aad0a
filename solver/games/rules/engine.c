#include "solver/games/rules/engine.h"

#include <stdlib.h>

#include "solver/platform/error.h"

static bitsolve_status open_solver(const bitsolve_game *game, size_t table_memory, void **kept,
                                   bitsolve_error *error)
{
    rules_solver *solver = *kept = calloc(1, sizeof *solver);
    if (solver == NULL) {
        return error_no_memory(error);
    }
    solver->r = rules_of(game);
    solver->table_memory = table_memory;
    mutex_init(&solver->mutex);
    solution_open(&solver->solution, solver->r);
    return BITSOLVE_OK;
}

static void close_solver(void *kept)
{
    rules_solver *solver = kept;
    solution_clear(&solver->solution);
    bounds_close(&solver->table);
    mutex_destroy(&solver->mutex);
    free(solver);
}

static void settle(score_proof *proof, int score)
{
    proof_raise(proof, score, MOVE_NONE);
    proof->range.upper = score;
}

/* Settles the proof if that is known already. Otherwise it makes the table, if one is wanted. */
static bitsolve_status recall(rules_solver *solver, const uint64_t *state, score_proof *proof,
                              bool searches, bitsolve_error *error)
{
    mutex_lock(&solver->mutex);
    int score = solution_score(&solver->solution, state);
    bool fits = score != DISTANCE_NONE || !searches || solver->table.buckets != NULL ||
                bounds_open(&solver->table, solver->r, solver->table_memory);
    mutex_unlock(&solver->mutex);
    if (score != DISTANCE_NONE) {
        settle(proof, score);
    }
    return fits ? BITSOLVE_OK : error_no_memory(error);
}

/* The other workers of a batch wait meanwhile, so this one takes their threads and memory. */
static bitsolve_status analyze_backwards(rules_solver *solver, const uint64_t *state,
                                         score_proof *proof, const engine_request *request,
                                         bitsolve_error *error)
{
    bitsolve_limits *limits = request->limits;
    int threads = limits->threads, (*claim_threads)(void *) = limits->claim_threads;
    size_t memory = limits->memory;
    limits->threads = request->outermost->threads;
    limits->memory = request->outermost->memory;
    limits->claim_threads = NULL;
    mutex_lock(&solver->mutex);
    uint64_t before = solver->solution.positions.count;
    bitsolve_status status = solution_score(&solver->solution, state) == DISTANCE_NONE
                                 ? solution_extend(&solver->solution, state, limits, error)
                                 : BITSOLVE_OK;
    if (status == BITSOLVE_OK) {
        settle(proof, solution_score(&solver->solution, state));
        limits->nodes += solver->solution.positions.count - before;
    }
    mutex_unlock(&solver->mutex);
    limits->stage = "searching";
    limits->threads = threads;
    limits->memory = memory;
    limits->claim_threads = claim_threads;
    return status;
}

static bitsolve_status search(rules_solver *solver, const uint64_t *state, score_proof *proof,
                              const engine_request *request, bitsolve_error *error)
{
    const game_rules *r = solver->r;
    bool may_switch = request->choice == BITSOLVE_ENGINE_DEFAULT;
    alphabeta_call call = {r, &solver->table, request->limits, error, .root = state};
    if (!solver->has_cycle || !may_switch) {
        bitsolve_status status = alphabeta_prove(&call, proof);
        if (status != BITSOLVE_OK || proof_settled(proof)) {
            return status;
        }
        if (!r->scoring.by_distance) {
            solution_blame_cycle(r, call.repeated.words);
            return rules_status(r, error);
        }
        if (!may_switch) {
            char text[BOARD_TEXT];
            rules_write_state(r, call.repeated.words, text);
            return error_set(
                error, BITSOLVE_UNSUPPORTED,
                "%s needs the retrograde engine: play can return to the position %.80s",
                r->game.name, text);
        }
        solver->has_cycle = true;
    }
    return alphabeta_prove_short(&call, proof);
}

static bitsolve_status prove(void *kept, const void *position, score_proof *proof,
                             engine_request *request, bitsolve_error *error)
{
    rules_solver *solver = kept;
    rules_state state = state_load(solver->r, position);
    bool searches = request->choice != BITSOLVE_ENGINE_RETROGRADE;
    bitsolve_status status = recall(solver, state.words, proof, searches, error);
    if (status == BITSOLVE_OK && searches && !proof_settled(proof)) {
        status = search(solver, state.words, proof, request, error);
    }
    if (status == BITSOLVE_OK && !proof_settled(proof)) {
        status = analyze_backwards(solver, state.words, proof, request, error);
    }
    return status;
}

const game_engine rules_engine = {open_solver, close_solver, prove, .count = rules_count,
                                  .label = rules_label};
