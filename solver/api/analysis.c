/* Solving and analysis: runs a query, and writes down what it proved as an answer. */
#include <stdlib.h>

#include "solver/api/answer.h"
#include "solver/api/query.h"
#include "solver/api/workers.h"
#include "solver/platform/error.h"
#include "solver/platform/system.h"

/* Proves the root's score, and for an analysis its moves'. `child` is room for one position. */
typedef void root_prover(query *q, const void *root, score_proof *proof, bitsolve_answer *answer,
                         void *child);

static void write_score(const query *q, const void *position, score_range range,
                        bitsolve_answer *answer)
{
    const game_scoring *scoring = q->solver->game->adapter->scoring;
    answer->range = range;
    answer->weak = q->solver->options.weak;
    answer->source = q->source != NULL ? q->source : "search";
    answer->plies = -1;
    if (!answer->weak && range.lower == range.upper && scoring->plies != NULL) {
        answer->plies = scoring->plies(q->board, position, range.lower);
    }
}

static void prove_position(query *q, const void *root, score_proof *proof, bitsolve_answer *answer,
                           void *child)
{
    (void)answer;
    query_prove(q, root, proof);
    proof->best = query_best(q, root, proof, child);
}

static void prove_move(query *q, const void *child, score_range window, bitsolve_answer *answer)
{
    uint64_t nodes = q->limits->nodes;
    double started = system_seconds();
    score_proof reply = proof_new(range_negate(window));
    query_prove(q, child, &reply);
    write_score(q, child, reply.range, answer);
    answer->range = range_negate(reply.range);
    answer->plies += answer->plies >= 0;
    answer->nodes = q->limits->nodes - nodes;
    answer->seconds = system_seconds() - started;
}

static void prove_moves(query *q, const void *root, score_proof *proof, bitsolve_answer *answer,
                        void *child)
{
    const board *b = q->board;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, root, moves);
    score_range rules = q->solver->game->adapter->scoring->range(b, root);
    proof->range = rules;
    int upper = rules.lower;
    int best_lower = -SCORE_LIMIT;
    for (int i = 0; i < count; i++) {
        bitsolve_answer *move = &answer->moves[i];
        board_child(b, child, root, moves[i]);
        b->game->write_move(b, moves[i], move->best);
        prove_move(q, child, proof->window, move);
        upper = score_max(upper, move->range.upper);
        int lower = score_min(move->range.lower, proof->window.upper);
        proof->best = lower > best_lower ? moves[i] : proof->best;
        best_lower = score_max(best_lower, lower);
        proof->range.lower = score_max(proof->range.lower, move->range.lower);
    }
    proof->range.upper = score_min(upper, rules.upper);
    proof->best = proof_settled(proof) ? proof->best : MOVE_NONE;
}

/* Plays best moves to the end. A limit leaves the answer without a line. */
static void find_line(query *q, const void *root, score_proof proof, bitsolve_answer *answer,
                      void *scratch)
{
    const board *b = q->board;
    void *position = board_position_at(b, scratch, 1);
    board_move line[GAME_MAX_PLIES];
    int length = 0;
    board_copy(b, position, root);
    while (proof.best != MOVE_NONE && q->status == BITSOLVE_OK && length < GAME_MAX_PLIES) {
        line[length++] = proof.best;
        b->ops->play(b, position, proof.best);
        /* A move that keeps only the result may give some of the score away. */
        score_range known = answer->weak ? WINDOW_EXACT : range_negate(proof.range);
        proof = (score_proof){proof.window, known, MOVE_NONE};
        query_prove(q, position, &proof);
        proof.best = query_best(q, position, &proof, scratch);
    }
    if (q->status != BITSOLVE_OK) {
        return;
    }
    answer->line = malloc((size_t)length * BOARD_MOVE_TEXT + 1);
    if (answer->line == NULL) {
        q->status = error_no_memory(q->error);
        return;
    }
    board_write_moves(b, line, length, answer->line);
}

static bitsolve_status run_query(bitsolve_solver *solver, const void *root, root_prover *prove,
                                 bitsolve_answer *answer, void *scratch, bitsolve_error *error)
{
    const board *b = &solver->game->board;
    score_proof proof = proof_new(solver->options.weak ? WINDOW_RESULT : WINDOW_EXACT);
    query q = query_begin(solver, &proof.range, error);
    prove(&q, root, &proof, answer, scratch);
    write_score(&q, root, proof.range, answer);
    if (proof.best != MOVE_NONE) {
        b->game->write_move(b, proof.best, answer->best);
    }
    if (solver->options.line) {
        find_line(&q, root, proof, answer, scratch);
    }
    answer->nodes = q.limits->nodes;
    answer->seconds = limits_elapsed(q.limits);
    return query_end(&q);
}

static bitsolve_status ask(bitsolve_solver *solver, const bitsolve_position *position,
                           root_prover *prove, int move_count, bitsolve_answer **answer,
                           bitsolve_error *error)
{
    *answer = NULL;
    if (position->game != solver->game) {
        return error_set(error, BITSOLVE_BAD_POSITION,
                         "the position was not parsed with this solver's game");
    }
    bitsolve_status status = solver_prepare(solver, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    bitsolve_answer *made = answer_new(move_count);
    void *scratch = board_new_positions(&solver->game->board, 2);
    status = made != NULL && scratch != NULL
                 ? run_query(solver, position->state, prove, made, scratch, error)
                 : error_no_memory(error);
    free(scratch);
    if (query_answers(status)) {
        *answer = made;
    } else {
        bitsolve_answer_free(made);
    }
    return status;
}

bitsolve_status bitsolve_solve(bitsolve_solver *solver, const bitsolve_position *position,
                               bitsolve_answer **answer, bitsolve_error *error)
{
    return ask(solver, position, prove_position, 0, answer, error);
}

bitsolve_status bitsolve_analyze(bitsolve_solver *solver, const bitsolve_position *position,
                                 bitsolve_answer **answer, bitsolve_error *error)
{
    const board *b = &position->game->board;
    board_move moves[BOARD_MAX_MOVES];
    int count = b->ops->moves(b, position->state, moves);
    return ask(solver, position, prove_moves, count, answer, error);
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
        *nodes += q.limits->nodes;
    }
    return query_end(&q);
}
