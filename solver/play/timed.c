#include "solver/play/timed.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solver/api/query.h"
#include "solver/platform/error.h"
#include "solver/platform/limits.h"
#include "solver/platform/system.h"

static bitsolve_status prepare(timed_call *call, const bitsolve_game *game)
{
    if (game->board.ops != call->board->ops || strcmp(game->name, call->game->name) != 0) {
        return error_set(&call->error, BITSOLVE_BAD_POSITION,
                         "the position is of %s, but the solver is for %s", game->name,
                         call->game->name);
    }
    call->child = board_new_positions(call->board, 2);
    if (call->child == NULL) {
        return error_no_memory(&call->error);
    }
    call->scratch = board_position_at(call->board, call->child, 1);
    limits_allow(call->limits, INFINITY);
    return solver_prepare(call->solver, &call->error);
}

bitsolve_status timed_begin(timed_call *call, bitsolve_solver *solver, const bitsolve_game *game)
{
    bitsolve_limits *limits = &solver->limits;
    limits_begin(limits);
    *call = (timed_call){.solver = solver,
                         .game = solver->game,
                         .board = &solver->game->board,
                         .limits = limits,
                         .start = limits->started,
                         .seconds = limits->seconds > 0 ? limits->seconds : INFINITY};
    call->status = prepare(call, game);
    return call->status;
}

bitsolve_status timed_end(timed_call *call, bitsolve_error *error)
{
    free(call->child);
    /* An estimate that is cancelled still gives what it has, and so does not fail. */
    if (call->status == BITSOLVE_OK && limits_status(call->limits) == BITSOLVE_CANCELLED) {
        call->status = BITSOLVE_CANCELLED;
    }
    call->status = game_vouch(call->game, NULL, call->status, &call->error);
    if (call->status != BITSOLVE_OK) {
        error_write(error, "%s", call->error.message);
    }
    return limits_end(call->limits, limits_explain(call->limits, call->status, error));
}

score_proof timed_start_proof(const timed_call *call, const void *position)
{
    return (score_proof){WINDOW_RESULT, call->game->adapter->scoring->range(call->board, position),
                         MOVE_NONE};
}

/* Even when the deadline has passed, a search visits a few hundred positions. */
static query begin_search(timed_call *call, const score_proof *proof, double deadline)
{
    const game_engine *engine = call->game->adapter->engine;
    bool untimed = engine != NULL && engine->untimed_in_play;
    limits_allow(call->limits, untimed ? INFINITY : deadline - system_seconds());
    call->nodes -= call->limits->nodes;
    return query_begin(call->solver, &proof->range, &call->error);
}

static bool end_search(timed_call *call, query *q)
{
    call->nodes += call->limits->nodes;
    bitsolve_status status = query_end(q);
    call->status = status == BITSOLVE_TIME_LIMIT ? BITSOLVE_OK : status;
    return status == BITSOLVE_OK;
}

bool timed_prove(timed_call *call, const void *position, score_proof *proof, double deadline)
{
    if (call->status != BITSOLVE_OK) {
        return false;
    }
    query q = begin_search(call, proof, deadline);
    query_prove(&q, position, proof);
    return end_search(call, &q);
}

bool timed_solve(timed_call *call, const void *position, score_proof *proof, double deadline)
{
    proof->window = WINDOW_RESULT;
    bool has_result = timed_prove(call, position, proof, deadline);
    proof->window = score_widest(call->game);
    return has_result && timed_prove(call, position, proof, deadline);
}

/* Leaves the position after the move in call->child. */
static score_step step_to_child(timed_call *call, const void *position, board_move move)
{
    board_child(call->board, call->child, position, move);
    return step_between(call->game, position, call->child);
}

bool timed_prove_move(timed_call *call, const void *position, play_value *move, score_range window,
                      double deadline)
{
    if (proof_settled(&(score_proof){window, move->range, MOVE_NONE})) {
        return true;
    }
    bool late = system_seconds() >= deadline;
    if (late && call->late_nodes >= QUERY_LATE_NODES) {
        return false;
    }
    uint64_t before = call->nodes;
    score_step step = step_to_child(call, position, move->move);
    score_proof reply = {range_on(step, window), range_on(step, move->range), MOVE_NONE};
    bool settled = timed_prove(call, call->child, &reply, deadline);
    move->range = range_back(step, reply.range);
    call->late_nodes += late && !settled ? call->nodes - before : 0;
    return settled;
}

board_move timed_find_move(timed_call *call, const void *position, const score_proof *proof,
                           double deadline)
{
    if (proof->best != MOVE_NONE || call->status != BITSOLVE_OK) {
        return proof->best;
    }
    score_proof reached = {window_at(proof->range.lower), proof->range, MOVE_NONE};
    query q = begin_search(call, &reached, deadline);
    board_move move = query_best(&q, position, &reached, call->scratch);
    end_search(call, &q);
    return move;
}

play_value timed_bound_move(timed_call *call, const void *position, board_move move)
{
    score_step step = step_to_child(call, position, move);
    return (play_value){.move = move,
                        .range = range_back(step, timed_start_proof(call, call->child).range)};
}

int timed_list_moves(timed_call *call, const void *position, play_value moves[TIMED_MOVES])
{
    board_move legal[BOARD_MAX_MOVES];
    int count = call->board->ops->moves(call->board, position, legal);
    assert(count <= TIMED_MOVES);
    call->late_nodes = 0;
    for (int i = 0; i < count; i++) {
        moves[i] = timed_bound_move(call, position, legal[i]);
    }
    return count;
}

static board_key key_after(timed_call *call, const void *position, board_move move)
{
    board_child(call->board, call->child, position, move);
    return board_canonical_key(call->board, call->child, call->scratch, NULL);
}

bool timed_moves_alike(timed_call *call, const void *position, board_move one, board_move other)
{
    if (call->game->adapter->engine != NULL) {
        return one == other;
    }
    board_key first = key_after(call, position, one);
    board_key second = key_after(call, position, other);
    return key_compare(&first, &second) == 0;
}

bool timed_estimate(timed_call *call, const void *position, play_value *value, double seconds)
{
    const game_scoring *scoring = call->game->adapter->scoring;
    if (scoring->estimate == NULL || call->status != BITSOLVE_OK) {
        return false;
    }
    double estimate;
    limits_allow(call->limits, seconds);
    if (!scoring->estimate(call->board, position, call->limits, &estimate, &value->move)) {
        call->status = error_no_memory(&call->error);
        return false;
    }
    value_set_estimate(value, estimate);
    return true;
}

void timed_estimate_move(timed_call *call, const void *position, play_value *move, double seconds)
{
    score_step step = step_to_child(call, position, move->move);
    play_value after = {.range = range_on(step, move->range)};
    if (!value_is_exact(move) && timed_estimate(call, call->child, &after, seconds)) {
        *move = value_of_move(move->move, step, &after);
    }
}
