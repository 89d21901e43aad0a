/* Solving and analysis: runs a query, and writes down what it proved as an answer. */
#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "board/history.h"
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
    answer->shown = range_shown(q->solver->game, range);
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

/* The moves' answers, and the nodes and time when one was last written. */
typedef struct {
    bitsolve_answer *analysis;
    uint64_t nodes;
    double seconds;
} move_answers;

static void write_move(void *context, const query *q, const query_move *move)
{
    move_answers *moves = context;
    assert(move->index < moves->analysis->move_count);
    bitsolve_answer *answer = &moves->analysis->moves[move->index];
    double now = system_seconds();
    write_best(q, move->move, answer);
    write_score(q, move->child, move->reply, answer);
    answer->range = move->worth;
    answer->shown = range_shown(q->solver->game, move->worth);
    answer->plies += answer->plies >= 0;
    answer->nodes += query_nodes(q) - moves->nodes;
    answer->seconds += now - moves->seconds;
    moves->nodes = query_nodes(q);
    moves->seconds = now;
}

/* A key leaves out the clocks that a position of chess has. */
static bool is_same(const board *b, const void *one, const void *other)
{
    if (b->ops->key == NULL) {
        return memcmp(one, other, b->ops->position_size) == 0;
    }
    board_key keys[2] = {b->ops->key(b, one), b->ops->key(b, other)};
    return key_compare(&keys[0], &keys[1]) == 0;
}

/* Where play can cycle, a draw may never end. */
static bool line_is_long_enough(const bitsolve_game *game, const game_history *line, bool drawn)
{
    if (!drawn || !game->adapter->scoring->by_distance) {
        return line->plies >= DISTANCE_WON;
    }
    for (int ply = 0; ply < line->plies; ply++) {
        if (is_same(&game->board, history_at(line, ply), history_now(line))) {
            return true;
        }
    }
    return line->plies >= GAME_MAX_PLIES;
}

/* Plays best moves to the end. False when memory runs out. */
static bool play_line(query *q, score_proof proof, game_history *line, void *scratch)
{
    const bitsolve_game *game = q->solver->game;
    bool drawn = range_result(proof.range) == BITSOLVE_DRAW;
    while (proof.best != MOVE_NONE && q->status == BITSOLVE_OK &&
           !line_is_long_enough(game, line, drawn)) {
        if (!history_play(line, proof.best)) {
            return false;
        }
        const void *position = history_now(line);
        score_step step = step_between(game, history_at(line, line->plies - 1), position);
        /* A move that keeps only the result may give some of the score away. */
        score_range known =
            q->solver->options.weak ? score_widest(game) : range_on(step, proof.range);
        proof = (score_proof){proof.window, known, MOVE_NONE};
        query_prove(q, position, &proof);
        proof.best = query_best(q, position, &proof, scratch);
    }
    return true;
}

/* A limit leaves the answer without a line. */
static void find_line(query *q, const void *root, score_proof proof, bitsolve_answer *answer,
                      void *scratch)
{
    game_history line;
    bool fits = history_open(&line, q->board);
    if (fits) {
        board_copy(q->board, history_now(&line), root);
        fits = play_line(q, proof, &line, scratch);
    }
    if (fits && q->status == BITSOLVE_OK) {
        answer->line = malloc((size_t)line.plies * BOARD_MOVE_TEXT + 1);
        fits = answer->line != NULL;
    }
    if (!fits) {
        q->status = error_no_memory(q->error);
    } else if (answer->line != NULL) {
        board_write_moves(q->board, line.moves, line.plies, answer->line);
    }
    history_close(&line);
}

static bitsolve_status run_query(bitsolve_solver *solver, const void *root, bool analysis,
                                 bitsolve_answer *answer, bitsolve_error *error)
{
    alignas(BOARD_ALIGNMENT) char scratch[GAME_KEYED_POSITION];
    score_proof proof = proof_begin(solver->game, solver->options.weak);
    query q = query_begin(solver, &proof.range, error);
    double started = q.limits->depth == 1 ? q.limits->started : system_seconds();
    if (analysis) {
        move_answers moves = {answer, .seconds = started};
        query_prove_moves(&q, root, &proof, write_move, &moves);
    } else {
        query_prove_in_time(&q, root, &proof);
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
    bitsolve_status status =
        game_vouch(solver->game, position->state, solver_prepare(solver, error), error);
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
