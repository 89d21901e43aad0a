#include "solver/api/query.h"

#include <assert.h>
#include <math.h>

#include "solver/database/beyond.h"
#include "solver/platform/error.h"
#include "solver/platform/system.h"

/* The part of a time limit that is kept for the result, which may be far quicker than the score. */
static const double RESULT_SHARE = 0.1;

static const char FROM_TABLE[] = "table", FROM_BOOK[] = "book", FROM_SEARCH[] = "search";

query query_begin(bitsolve_solver *solver, const score_range *proven, bitsolve_error *error)
{
    assert(solver->reference != NULL || solver->fast != NULL || solver->kept != NULL);
    bitsolve_limits *limits = &solver->limits;
    limits_begin(limits);
    limits->lower = &proven->lower;
    limits->upper = &proven->upper;
    /* Out of time, a position that needs no search is still answered. */
    bool cancelled = false;
    for (const bitsolve_limits *own = limits; own != NULL; own = own->parent) {
        cancelled |= own->cancelled;
    }
    return (query){.solver = solver,
                   .board = &solver->game->board,
                   .limits = limits,
                   .nodes_before = limits->nodes,
                   .status = cancelled ? BITSOLVE_CANCELLED : BITSOLVE_OK,
                   .error = error};
}

bitsolve_status query_end(query *q)
{
    limits_explain(q->limits, q->status, q->error);
    return limits_end(q->limits, game_vouch(q->solver->game, NULL, q->status, q->error));
}

static void learn(score_proof *proof, score_range range)
{
    proof_raise(proof, range.lower, MOVE_NONE);
    proof->range.upper = score_min(proof->range.upper, range.upper);
}

static void note_source(query *q, const char *source)
{
    if (q->source == NULL || q->source == FROM_TABLE || source == FROM_SEARCH) {
        q->source = source;
    }
}

static bool look_up(query *q, bitsolve_table *t, const void *position, score_proof *proof)
{
    int score = TABLE_NOT_HELD;
    if (t == NULL || !query_answers(q->status)) {
        return false;
    }
    board_move best = MOVE_NONE;
    bitsolve_status status = table_look_up(t, position, &score, q->error);
    if (status == BITSOLVE_OK && score != TABLE_NOT_HELD && table_is_book(t)) {
        status = table_look_up_move(t, position, &best, q->error);
    } else if (status == BITSOLVE_OK && table_is_book(t)) {
        score_range bounds = WINDOW_EXACT;
        status = beyond_book(t, position, &bounds, q->error);
        learn(proof, bounds);
    }
    if (status != BITSOLVE_OK) {
        q->status = status;
    } else if (score != TABLE_NOT_HELD) {
        proof_raise(proof, score, best);
        proof->range.upper = score;
        note_source(q, table_is_book(t) ? FROM_BOOK : FROM_TABLE);
    }
    return status == BITSOLVE_OK && score != TABLE_NOT_HELD;
}

/* Adds what is known without searching. */
static void recall(query *q, const void *position, score_proof *proof)
{
    const bitsolve_solver *solver = q->solver;
    score_range range = solver->game->adapter->scoring->range(q->board, position);
    learn(proof, range);
    if (range.lower < range.upper && !look_up(q, solver->table, position, proof)) {
        look_up(q, solver->options.book ? solver->book : NULL, position, proof);
    }
}

static void ask_own_engine(query *q, const void *position, score_proof *proof)
{
    const bitsolve_solver *solver = q->solver;
    bitsolve_limits *limits = q->limits;
    engine_request request = {solver->options.engine, limits, .outermost = limits};
    while (request.outermost->parent != NULL) {
        request.outermost = request.outermost->parent;
    }
    const int *lower = limits->lower, *upper = limits->upper;
    score_range shown = lower != NULL ? (score_range){*lower, *upper} : proof->range;
    shown = range_shown(solver->game, shown);
    limits->lower = &shown.lower;
    limits->upper = &shown.upper;
    bitsolve_status status =
        solver->game->adapter->engine->prove(solver->kept, position, proof, &request, q->error);
    limits->lower = lower;
    limits->upper = upper;
    note_source(q, request.from_table ? FROM_TABLE : FROM_SEARCH);
    q->status = q->status == BITSOLVE_OK || !query_answers(status) ? status : q->status;
}

static void search(query *q, const void *position, score_proof *proof)
{
    bitsolve_solver *solver = q->solver;
    if (proof_settled(proof) || !query_answers(q->status)) {
        return;
    }
    if (solver->kept != NULL) {
        ask_own_engine(q, position, proof);
        return;
    }
    note_source(q, FROM_SEARCH);
    bitsolve_status status = solver->fast != NULL
                                 ? fast_search(solver->fast, position, proof, q->limits)
                                 : reference_search(solver->reference, position, proof, q->limits);
    if (status == BITSOLVE_NO_MEMORY && solver->reference != NULL) {
        q->status = error_set(q->error, status,
                              "the reference solver's table does not fit in %zu MiB of memory",
                              solver->engine_memory >> 20);
    } else if (status == BITSOLVE_NO_MEMORY) {
        q->status = error_no_memory(q->error);
    } else if (q->status == BITSOLVE_OK) {
        q->status = status;
    }
}

void query_prove(query *q, const void *position, score_proof *proof)
{
    recall(q, position, proof);
    if (q->late_nodes < QUERY_LATE_NODES) {
        bool late = q->status != BITSOLVE_OK;
        uint64_t before = query_nodes(q);
        search(q, position, proof);
        q->late_nodes += late ? query_nodes(q) - before : 0;
    }
}

bool query_shares_time(const query *q)
{
    return q->limits->deadline < INFINITY && q->solver->kept == NULL;
}

void query_prove_by(query *q, const void *position, score_proof *proof, double deadline)
{
    double limit = q->limits->deadline;
    bool early = deadline < limit && q->status == BITSOLVE_OK;
    q->limits->deadline = fmin(deadline, limit);
    query_prove(q, position, proof);
    q->limits->deadline = limit;
    q->status = early && q->status == BITSOLVE_TIME_LIMIT ? BITSOLVE_OK : q->status;
}

void query_prove_in_time(query *q, const void *position, score_proof *proof)
{
    score_range window = proof->window;
    if (query_shares_time(q) && !q->solver->options.weak) {
        double limit = q->limits->deadline;
        query_prove_by(q, position, proof, limit - (limit - system_seconds()) * RESULT_SHARE);
        proof->window = WINDOW_RESULT;
        search(q, position, proof);
        proof->window = window;
        search(q, position, proof);
    } else {
        query_prove(q, position, proof);
    }
}

/* Removes the moves that are known to score less than `goal`, or finds one known to reach it. */
static board_move sift_moves(query *q, const void *position, int goal, board_move *moves,
                             int *count, void *child)
{
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        score_proof reply = proof_begin(q->solver->game, false);
        board_child(q->board, child, position, moves[i]);
        recall(q, child, &reply);
        score_range worth = range_back(step_between(q->solver->game, position, child), reply.range);
        if (worth.lower >= goal) {
            return moves[i];
        }
        moves[kept] = moves[i];
        kept += worth.upper >= goal;
    }
    *count = kept;
    return MOVE_NONE;
}

static bool reaches(query *q, const void *position, board_move move, int goal, void *child)
{
    const bitsolve_game *game = q->solver->game;
    board_child(q->board, child, position, move);
    score_step step = step_between(game, position, child);
    score_proof reply = {range_on(step, window_at(goal)), score_widest(game), MOVE_NONE};
    query_prove(q, child, &reply);
    return range_back(step, reply.range).lower >= goal;
}

/* Some move reaches `goal`, so the last one left needs no proof. */
static board_move find_move(query *q, const void *position, int goal, void *child)
{
    board_move moves[BOARD_MAX_MOVES];
    int count = q->board->ops->moves(q->board, position, moves);
    bool playing = count > 0;
    board_move best = sift_moves(q, position, goal, moves, &count, child);
    if (best != MOVE_NONE || !playing) {
        return best;
    }
    if (count == 0) {
        q->status = error_set(q->error, BITSOLVE_BAD_TABLE,
                              "the table gives a position a score that none of its moves has");
        return MOVE_NONE;
    }
    /* The engine's own move order is the quickest way, unless it knows the score at a glance. */
    score_proof proof = {
        window_at(goal), {goal - 1, score_widest(q->solver->game).upper}, MOVE_NONE};
    if (count > 1) {
        search(q, position, &proof);
    }
    best = proof.range.lower >= goal ? proof.best : MOVE_NONE;
    for (int i = 0; best == MOVE_NONE && q->status == BITSOLVE_OK && i < count; i++) {
        best = i == count - 1 || reaches(q, position, moves[i], goal, child) ? moves[i] : MOVE_NONE;
    }
    return best;
}

board_move query_best(query *q, const void *position, const score_proof *proof, void *scratch)
{
    if (!proof_settled(proof) || !query_answers(q->status)) {
        return MOVE_NONE;
    }
    if (proof->best != MOVE_NONE) {
        return proof->best;
    }
    bool exact = proof->range.lower == proof->range.upper;
    int goal = exact ? proof->range.lower : score_min(proof->range.lower, proof->window.upper);
    const char *source = q->source;
    board_move best = find_move(q, position, goal, scratch);
    q->source = source;
    return best;
}

bitsolve_status solver_prove(bitsolve_solver *solver, const void *position, score_proof *proof,
                             uint64_t *nodes, bitsolve_error *error)
{
    bitsolve_status status = solver_prepare(solver, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    query q = query_begin(solver, &proof->range, error);
    query_prove(&q, position, proof);
    if (nodes != NULL) {
        *nodes += query_nodes(&q);
    }
    return query_end(&q);
}
