#include "cli/advice/advisor.h"

#include <math.h>
#include <stdlib.h>

#include "cli/output/interrupt.h"
#include "solver/api/query.h"
#include "solver/api/workers.h"
#include "solver/platform/system.h"

/* A limit of 0 would mean none. With this one a search still visits a few hundred positions. */
static const double LEAST_SECONDS = 1e-9;

exit_status advisor_open(game_advisor *advisor, const cli_arguments *arguments, const char *name)
{
    *advisor = (game_advisor){0};
    exit_status status = options_open_game(arguments, name, &advisor->game);
    if (status == STATUS_DONE && advisor->game->adapter->scoring == NULL) {
        status = report(STATUS_USAGE, "%s is for the games that can be solved, and %s is not one",
                        arguments->command->name, advisor->game->name);
    }
    if (status == STATUS_DONE) {
        status = options_new_solver(arguments, advisor->game, &advisor->solver);
    }
    if (status == STATUS_DONE) {
        advisor->board = &advisor->game->board;
        advisor->child = board_new_positions(advisor->board, 1);
        advisor->scratch = board_new_positions(advisor->board, 1);
        if (advisor->child == NULL || advisor->scratch == NULL) {
            status = report_no_memory();
        }
    }
    return advisor->status = status;
}

static void cancel(void *solver)
{
    bitsolve_solver_cancel(solver);
}

void advisor_heed_interrupt(game_advisor *advisor)
{
    interrupt_listen(cancel, advisor->solver);
}

void advisor_close(game_advisor *advisor)
{
    interrupt_forget();
    free(advisor->child);
    free(advisor->scratch);
    bitsolve_solver_free(advisor->solver);
    bitsolve_game_close(advisor->game);
    *advisor = (game_advisor){0};
}

double advisor_seconds(const cli_arguments *arguments, const cli_option *option, double otherwise)
{
    double seconds = option_number(arguments, option, otherwise);
    return seconds > 0 ? seconds : INFINITY;
}

static void set_deadline(game_advisor *advisor, double deadline)
{
    double seconds = isinf(deadline) ? 0 : fmax(deadline - system_seconds(), LEAST_SECONDS);
    bitsolve_solver_set(advisor->solver, BITSOLVE_SECONDS, seconds, NULL);
}

static bool succeeded(game_advisor *advisor, bitsolve_status status, const bitsolve_error *error)
{
    if (status == BITSOLVE_CANCELLED) {
        advisor->status = STATUS_INTERRUPTED;
    } else if (status != BITSOLVE_TIME_LIMIT) {
        advisor->status = report_library(status, error);
    }
    return status == BITSOLVE_OK;
}

bool advisor_prove(game_advisor *advisor, const void *position, score_proof *proof, double deadline)
{
    if (advisor->status != STATUS_DONE) {
        return false;
    }
    bitsolve_error error;
    set_deadline(advisor, deadline);
    return succeeded(
        advisor, solver_prove(advisor->solver, position, proof, &advisor->nodes, &error), &error);
}

bool advisor_solve(game_advisor *advisor, const void *position, score_proof *proof, double deadline)
{
    proof->window = WINDOW_RESULT;
    bool has_result = advisor_prove(advisor, position, proof, deadline);
    proof->window = WINDOW_EXACT;
    return has_result && advisor_prove(advisor, position, proof, deadline);
}

bool advisor_prove_move(game_advisor *advisor, const void *position, score_opinion *move,
                        score_range window, double deadline)
{
    score_proof reply = {range_negate(window), range_negate(move->range), MOVE_NONE};
    if (proof_settled(&reply)) {
        return true;
    }
    board_child(advisor->board, advisor->child, position, move->move);
    bool settled = advisor_prove(advisor, advisor->child, &reply, deadline);
    move->range = range_negate(reply.range);
    return settled;
}

board_move advisor_find_move(game_advisor *advisor, const void *position, const score_proof *proof,
                             double deadline)
{
    if (proof->best != MOVE_NONE || advisor->status != STATUS_DONE) {
        return proof->best;
    }
    bitsolve_error error;
    score_proof reached = {window_at(proof->range.lower), proof->range, MOVE_NONE};
    set_deadline(advisor, deadline);
    query q = query_begin(advisor->solver, &reached.range, &error);
    board_move move = query_best(&q, position, &reached, advisor->scratch);
    advisor->nodes += q.limits->nodes;
    succeeded(advisor, query_end(&q), &error);
    return move;
}

score_opinion advisor_glance(game_advisor *advisor, const void *position, board_move move)
{
    board_child(advisor->board, advisor->child, position, move);
    score_range after = advisor->game->adapter->scoring->range(advisor->board, advisor->child);
    return (score_opinion){.move = move, .range = range_negate(after)};
}

int advisor_list_moves(game_advisor *advisor, const void *position,
                       score_opinion moves[ADVISOR_MOVES])
{
    board_move legal[BOARD_MAX_MOVES];
    int count = advisor->board->ops->moves(advisor->board, position, legal);
    for (int i = 0; i < count; i++) {
        moves[i] = advisor_glance(advisor, position, legal[i]);
    }
    return count;
}

static board_key key_after(game_advisor *advisor, const void *position, board_move move)
{
    board_child(advisor->board, advisor->child, position, move);
    return board_canonical_key(advisor->board, advisor->child, advisor->scratch, NULL);
}

bool advisor_moves_alike(game_advisor *advisor, const void *position, board_move one,
                         board_move other)
{
    board_key first = key_after(advisor, position, one);
    board_key second = key_after(advisor, position, other);
    return key_compare(&first, &second) == 0;
}

bool advisor_estimate(game_advisor *advisor, const void *position, score_opinion *opinion,
                      double seconds)
{
    const game_scoring *scoring = advisor->game->adapter->scoring;
    double estimate;
    if (scoring->estimate == NULL || advisor->status != STATUS_DONE ||
        !scoring->estimate(advisor->board, position, fmax(seconds, LEAST_SECONDS), &estimate,
                           &opinion->move)) {
        return false;
    }
    opinion_set_estimate(opinion, estimate);
    return true;
}

void advisor_estimate_move(game_advisor *advisor, const void *position, score_opinion *move,
                           double seconds)
{
    score_opinion after = {.range = range_negate(move->range)};
    board_child(advisor->board, advisor->child, position, move->move);
    if (!opinion_is_exact(move) && advisor_estimate(advisor, advisor->child, &after, seconds)) {
        *move = opinion_of_move(move->move, &after);
    }
}
