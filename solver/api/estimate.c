/* Estimates for the moves that an analysis left open. They stand apart from what it proved. */
#include <math.h>
#include <stdalign.h>

#include "solver/api/answer.h"
#include "solver/api/query.h"
#include "solver/bitsolve_play.h"
#include "solver/platform/error.h"
#include "solver/platform/limits.h"
#include "solver/search/numbering.h"

static bool is_open(const bitsolve_answer *move)
{
    return move->weak ? range_result(move->range) == BITSOLVE_UNKNOWN
                      : move->range.lower < move->range.upper;
}

/* Makes `child` the position after a move, and gives its canonical key. */
static board_key play(const bitsolve_position *position, const bitsolve_answer *move, void *child)
{
    alignas(BOARD_ALIGNMENT) char scratch[GAME_KEYED_POSITION];
    const board *b = &position->game->board;
    board_child(b, child, position->state, move_from_number(position->game, move->best_move));
    return board_canonical_key(b, child, scratch, NULL);
}

/* Moves that a symmetry makes alike get the same estimate. False when memory runs out. */
static bool estimate_move(const bitsolve_position *position, bitsolve_answer *moves, int index,
                          double seconds)
{
    alignas(BOARD_ALIGNMENT) char child[GAME_KEYED_POSITION], other[GAME_KEYED_POSITION];
    bitsolve_answer *move = &moves[index];
    board_key key = play(position, move, child);
    double reply = NAN;
    for (int i = 0; i < index; i++) {
        board_key twin = play(position, &moves[i], other);
        reply = moves[i].estimated && key_compare(&key, &twin) == 0 ? -moves[i].estimate : reply;
    }
    const bitsolve_game *game = position->game;
    bitsolve_limits limits;
    board_move favoured;
    limits_init(&limits);
    limits_begin(&limits);
    limits_allow(&limits, seconds);
    move->estimated = !isnan(reply) || game->adapter->scoring->estimate(&game->board, child,
                                                                        &limits, &reply, &favoured);
    move->estimate = fmax(move->range.lower, fmin(0 - reply, move->range.upper));
    return move->estimated;
}

bitsolve_status bitsolve_answer_add_estimates(bitsolve_answer *analysis,
                                              const bitsolve_position *position, double seconds,
                                              bitsolve_error *error)
{
    if ((position->game->info.abilities & BITSOLVE_CAN_ESTIMATE) == 0) {
        return error_set(error, BITSOLVE_UNSUPPORTED, "%s has no estimates", position->game->name);
    }
    if (!(seconds >= 0 && isfinite(seconds))) {
        return error_set(error, BITSOLVE_BAD_OPTION, "the time must be 0 or more seconds");
    }
    bitsolve_move legal[BOARD_MAX_MOVES];
    int count = (int)bitsolve_move_list(position, legal, BOARD_MAX_MOVES), open = 0;
    bool matches = count == analysis->move_count;
    for (int i = 0; matches && i < count; i++) {
        matches = legal[i] == analysis->moves[i].best_move;
        open += is_open(&analysis->moves[i]);
    }
    if (!matches) {
        return error_set(error, BITSOLVE_BAD_POSITION, "that is no analysis of this position");
    }
    double best = analysis->range.lower;
    for (int i = 0; i < count; i++) {
        bitsolve_answer *move = &analysis->moves[i];
        if (is_open(move) && !estimate_move(position, analysis->moves, i, seconds / open)) {
            return error_no_memory(error);
        }
        best = move->estimated ? fmax(best, move->estimate) : best;
    }
    analysis->estimated = is_open(analysis);
    analysis->estimate = best;
    return BITSOLVE_OK;
}

bool bitsolve_answer_estimate(const bitsolve_answer *answer, double *estimate)
{
    if (answer->estimated) {
        *estimate = answer->estimate;
    }
    return answer->estimated;
}
