/* Solving and analysis: runs a query, and writes down what it proved as an answer. */
#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>

#include "solver/api/answer.h"
#include "solver/api/query.h"
#include "solver/platform/error.h"
#include "solver/platform/system.h"
#include "solver/search/numbering.h"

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

static void write_best(const query *q, board_move move, bitsolve_answer *answer)
{
    answer->best_move = move_to_number(q->solver->game, move);
    if (move != MOVE_NONE) {
        q->board->game->write_move(q->board, move, answer->best);
    }
}

/* The moves' answers still to be written, and the nodes and time when the last one was. */
typedef struct {
    bitsolve_answer *next;
    uint64_t nodes;
    double seconds;
} move_answers;

static void write_move(void *context, const query *q, board_move move, const void *child,
                       score_range reply)
{
    move_answers *moves = context;
    bitsolve_answer *answer = moves->next++;
    double now = system_seconds();
    write_best(q, move, answer);
    write_score(q, child, reply, answer);
    answer->range = range_negate(reply);
    answer->plies += answer->plies >= 0;
    answer->nodes = query_nodes(q) - moves->nodes;
    answer->seconds = now - moves->seconds;
    moves->nodes = query_nodes(q);
    moves->seconds = now;
}

/* Plays best moves to the end. A limit leaves the answer without a line. */
static void find_line(query *q, const void *root, score_proof proof, bitsolve_answer *answer,
                      void *scratch)
{
    const board *b = q->board;
    alignas(BOARD_ALIGNMENT) char position[GAME_KEYED_POSITION];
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

static bitsolve_status run_query(bitsolve_solver *solver, const void *root, bool analysis,
                                 bitsolve_answer *answer, bitsolve_error *error)
{
    alignas(BOARD_ALIGNMENT) char scratch[GAME_KEYED_POSITION];
    score_proof proof = proof_new(solver->options.weak ? WINDOW_RESULT : WINDOW_EXACT);
    query q = query_begin(solver, &proof.range, error);
    double started = q.limits->depth == 1 ? q.limits->started : system_seconds();
    if (analysis) {
        move_answers moves = {answer->moves, .seconds = started};
        query_prove_moves(&q, root, &proof, write_move, &moves);
        assert(moves.next == answer->moves + answer->move_count);
    } else {
        query_prove(&q, root, &proof);
        proof.best = query_best(&q, root, &proof, scratch);
    }
    write_score(&q, root, proof.range, answer);
    write_best(&q, proof.best, answer);
    if (solver->options.line) {
        find_line(&q, root, proof, answer, scratch);
    }
    answer->nodes = query_nodes(&q);
    answer->seconds = system_seconds() - started;
    return query_end(&q);
}

static bitsolve_status ask(bitsolve_solver *solver, const bitsolve_position *position,
                           bool analysis, bitsolve_answer **answer, bitsolve_error *error)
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
    bitsolve_answer *made = answer_new(analysis ? (int)bitsolve_move_list(position, NULL, 0) : 0);
    status = made != NULL ? run_query(solver, position->state, analysis, made, error)
                          : error_no_memory(error);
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
    return ask(solver, position, false, answer, error);
}

bitsolve_status bitsolve_analyze(bitsolve_solver *solver, const bitsolve_position *position,
                                 bitsolve_answer **answer, bitsolve_error *error)
{
    return ask(solver, position, true, answer, error);
}
