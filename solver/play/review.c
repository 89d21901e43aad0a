/* Judging a game from its end back, where each position's score helps to prove the one before. */
#include <stdlib.h>

#include "solver/api/query.h"
#include "solver/platform/error.h"
#include "solver/platform/limits.h"
#include "solver/platform/sized.h"
#include "solver/platform/system.h"
#include "solver/play/record.h"
#include "solver/play/timed.h"
#include "solver/search/numbering.h"

/* After time has run out, these shares of it go to each earlier position. */
static const double MOMENT_SHARE = 1.0 / 300, ESTIMATE_SHARE = 1.0 / 100;

/* An estimated loss of this many points is more than the estimates' own noise. */
static const double LIKELY_MISTAKE = 6;

typedef struct {
    play_value value;  /* its move is the best that is known or estimated, if any */
    play_value played; /* of the move that was made here */
    size_t best_count; /* 0 when not all of the best moves are known */
    bitsolve_move best_moves[TIMED_MOVES];
    bool played_best;

    /* What callers see of it. */
    bitsolve_evaluation of_position, of_played;
    bitsolve_finding finding;
} judged_position;

struct bitsolve_review {
    int first, last; /* plies */
    judged_position positions[];
};

/* The least score that keeps a position's result. */
static int result_floor(const bitsolve_game *game, const play_value *value)
{
    bitsolve_result result = value_result(value);
    return result == BITSOLVE_LOSS ? score_widest(game).lower + 1 : result == BITSOLVE_WIN;
}

/* A move ties with the best if it reaches `score`, which one narrow search tells. */
static bool list_best_moves(timed_call *call, const void *position, judged_position *here,
                            const play_value *played, int score, double deadline)
{
    play_value moves[TIMED_MOVES];
    int count = timed_list_moves(call, position, moves);
    size_t found = 0;
    bool played_best = false;
    for (int i = 0; i < count; i++) {
        play_value *move = &moves[i];
        if (move->move == here->value.move) {
            move->range = here->value.range;
        } else if (move->move == played->move) {
            move->range = played->range;
        }
        if (!timed_prove_move(call, position, move, window_at(score), deadline)) {
            return false;
        }
        if (move->range.lower >= score) {
            here->best_moves[found++] = move_to_number(call->game, move->move);
            played_best |= move->move == played->move;
        }
    }
    here->best_count = found;
    here->played_best = played_best;
    return true;
}

/* `played` is NULL for the last position. Tells whether there was time for everything. */
static bool judge(timed_call *call, const void *position, judged_position *here,
                  const play_value *played, bool weak, double seconds)
{
    const board *b = call->board;
    double deadline = system_seconds() + seconds;
    board_move moves[BOARD_MAX_MOVES];
    score_proof proof = timed_start_proof(call, position);
    if (played != NULL) {
        proof_raise(&proof, played->range.lower, played->move);
        if (b->ops->moves(b, position, moves) == 1) {
            proof.range = range_meet(proof.range, played->range);
        }
    }
    bool solved = (weak ? timed_prove : timed_solve)(call, position, &proof, deadline);
    here->value = (play_value){.move = proof.best, .range = proof.range};
    int best = weak ? result_floor(call->game, &here->value) : proof.range.lower;
    return solved &&
           (played == NULL || list_best_moves(call, position, here, played, best, deadline));
}

/*
 * Estimates swing from one ply to the next. So the move that was played is not compared with its
 * position's estimate, but with the favoured move's, which is made in the same way as its own.
 */
static void estimate_best(timed_call *call, const void *position, judged_position *here,
                          board_move favoured, double seconds)
{
    play_value best = here->played;
    if (!timed_moves_alike(call, position, favoured, best.move)) {
        play_value rival = timed_bound_move(call, position, favoured);
        timed_estimate_move(call, position, &rival, seconds);
        best = value_rank(&rival) > value_rank(&best) ? rival : best;
    }
    /* The search may have proven more of another move than is estimated of either. */
    if (value_rank(&best) >= here->value.range.lower || here->value.move == MOVE_NONE) {
        here->value.move = best.move;
    }
    value_set_estimate(&here->value, value_rank(&best));
}

static void judge_game(timed_call *call, const game_history *history, bitsolve_review *review,
                       bool weak)
{
    bool in_time = true;
    double guessing = call->seconds * ESTIMATE_SHARE;
    for (int ply = review->last; ply >= review->first; ply--) {
        const void *position = history_at(history, ply);
        judged_position *here = &review->positions[ply - review->first];
        const play_value *played = ply < review->last ? &here->played : NULL;
        limits_report(call->limits, "reviewing", review->last - ply,
                      review->last - review->first + 1);
        in_time &=
            judge(call, position, here, played, weak, call->seconds * (in_time ? 1 : MOMENT_SHARE));
        /* Of a game of chess only the ending can be judged. The rest is as if too deep. */
        if (call->status == BITSOLVE_UNSUPPORTED && ply < review->last - 1) {
            call->status = BITSOLVE_OK;
        }
        play_value own = here->value;
        if (!weak && !value_is_exact(&own) && timed_estimate(call, position, &own, guessing)) {
            if (played != NULL) {
                estimate_best(call, position, here, own.move, guessing);
            } else {
                here->value = own;
            }
        }
        if (ply > review->first) {
            score_step step = step_between(call->game, history_at(history, ply - 1), position);
            here[-1].played = value_of_move(history->moves[ply - 1], step, &own);
        }
    }
}

static bitsolve_change change_between(score_range best, score_range played)
{
    if (score_result(played.upper) < score_result(best.lower)) {
        return BITSOLVE_CHANGE_FOR_WORSE;
    }
    return score_result(played.lower) >= score_result(best.upper) ? BITSOLVE_CHANGE_NONE
                                                                  : BITSOLVE_CHANGE_UNKNOWN;
}

static void write_finding(judged_position *here, const bitsolve_record *record, int ply, bool weak)
{
    const play_value *best = &here->value;
    play_value played = here->played;
    /* No move is worth more than its position, and a best one is worth as much. */
    played.range.upper = score_min(played.range.upper, best->range.upper);
    played.range = here->played_best ? best->range : played.range;
    if (played.estimated) {
        value_set_estimate(&played, played.estimate);
    }
    bitsolve_result had = value_result(best), left = value_result(&played);
    bool judged = weak ? had != BITSOLVE_UNKNOWN && left != BITSOLVE_UNKNOWN
                       : value_is_exact(&played) && value_is_exact(best);
    int lost = weak ? had - left
                    : score_shown(record->game, best->range.lower) -
                          score_shown(record->game, played.range.lower);
    bool as_good = weak ? lost == 0 : best->range.lower == played.range.lower;
    here->of_played =
        value_publish(record->game, history_at(&record->history, ply), &played, judged && as_good);
    here->finding = (bitsolve_finding){.ply = ply,
                                       .played = &here->of_played,
                                       .position = &here->of_position,
                                       .best_count = here->best_count,
                                       .best_moves = here->best_moves,
                                       .judged = judged,
                                       .lost = judged ? lost : 0,
                                       .change = change_between(best->range, played.range)};
    here->finding.likely_mistake = !weak && !judged && (best->estimated || value_is_exact(best)) &&
                                   (played.estimated || value_is_exact(&played)) &&
                                   value_rank(best) - value_rank(&played) >= LIKELY_MISTAKE;
}

/*
 * The last move that is proven to change the result. Failing that, the estimates blame the side
 * that went on to lose: for the last move that put it behind, or else for its worst likely mistake.
 */
static bitsolve_finding *find_decisive(bitsolve_review *review, const game_history *history)
{
    bitsolve_finding *worst = NULL;
    double most = 0;
    int loser = -1;
    for (int ply = review->last; ply >= review->first; ply--) {
        judged_position *here = &review->positions[ply - review->first];
        const bitsolve_evaluation *best = &here->of_position, *played = &here->of_played;
        int side = history_side(history, ply);
        bool suspect = side == loser && best->estimated && best->upper >= 0;
        if (here->finding.change == BITSOLVE_CHANGE_FOR_WORSE ||
            (suspect && best->value >= 0 && played->value < 0)) {
            return &here->finding;
        }
        if (suspect && here->finding.likely_mistake && best->value - played->value > most) {
            most = best->value - played->value;
            worst = &here->finding;
        }
        if (best->result != BITSOLVE_UNKNOWN) {
            loser = best->result == BITSOLVE_DRAW ? -1 : side ^ (best->result == BITSOLVE_WIN);
        }
    }
    return worst;
}

static void publish(bitsolve_review *review, const bitsolve_record *record, bool weak)
{
    for (int ply = review->first; ply <= review->last; ply++) {
        judged_position *here = &review->positions[ply - review->first];
        here->of_position =
            value_publish(record->game, history_at(&record->history, ply), &here->value, false);
        if (ply < review->last) {
            write_finding(here, record, ply, weak);
        }
    }
    bitsolve_finding *decisive = find_decisive(review, &record->history);
    if (decisive != NULL) {
        decisive->decisive = true;
    }
}

bitsolve_status bitsolve_review_new(bitsolve_solver *solver, const bitsolve_record *record,
                                    const bitsolve_review_options *options,
                                    bitsolve_review **review, bitsolve_error *error)
{
    *review = NULL;
    bitsolve_review_options own;
    bitsolve_status status = sized_copy(&own, sizeof own, options, error);
    int last = record->history.plies;
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (own.first_ply < 0 || own.first_ply > last || own.reserved != 0) {
        return error_set(error, BITSOLVE_BAD_OPTION,
                         "first_ply must be from 0 to %d, and reserved must be 0", last);
    }
    bitsolve_review *made =
        calloc(1, sizeof *made + (last - own.first_ply + 1) * sizeof(judged_position));
    if (made == NULL) {
        return error_no_memory(error);
    }
    made->first = own.first_ply;
    made->last = last;
    timed_call call;
    if (query_answers(timed_begin(&call, solver, record->game))) {
        judge_game(&call, &record->history, made, solver->options.weak);
    }
    status = timed_end(&call, error);
    if (!query_answers(status)) {
        free(made);
        return status;
    }
    publish(made, record, solver->options.weak);
    *review = made;
    return status;
}

void bitsolve_review_free(bitsolve_review *review)
{
    free(review);
}

const bitsolve_finding *bitsolve_review_finding(const bitsolve_review *review, int index)
{
    return index >= 0 && index < review->last - review->first ? &review->positions[index].finding
                                                              : NULL;
}

const bitsolve_evaluation *bitsolve_review_position(const bitsolve_review *review, int ply)
{
    return ply >= review->first && ply <= review->last
               ? &review->positions[ply - review->first].of_position
               : NULL;
}
