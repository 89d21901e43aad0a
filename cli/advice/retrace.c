#include "cli/advice/retrace.h"

#include "solver/platform/system.h"

/* After time has run out, these shares of it go to each earlier position. */
static const double MOMENT_SHARE = 1.0 / 300, ESTIMATE_SHARE = 1.0 / 100;

/* The least score that keeps a position's result. */
static int result_floor(const score_opinion *opinion)
{
    bitsolve_result result = opinion_result(opinion);
    return result == BITSOLVE_LOSS ? 1 - SCORE_LIMIT : result == BITSOLVE_WIN;
}

/* A move ties with the best if it reaches `score`, which one narrow search tells. */
static bool list_best_moves(game_advisor *advisor, const void *position, retraced_position *here,
                            const score_opinion *played, int score, double deadline)
{
    score_opinion moves[ADVISOR_MOVES];
    int count = advisor_list_moves(advisor, position, moves), found = 0;
    for (int i = 0; i < count; i++) {
        score_opinion *move = &moves[i];
        if (move->move == here->opinion.move) {
            move->range = here->opinion.range;
        } else if (move->move == played->move) {
            move->range = played->range;
        }
        if (!advisor_prove_move(advisor, position, move, window_at(score), deadline)) {
            return false;
        }
        if (move->range.lower >= score) {
            here->best_moves[found++] = move->move;
        }
    }
    here->best_count = found;
    return true;
}

/* `played` is NULL for the last position. Tells whether there was time for everything. */
static bool judge(game_advisor *advisor, const void *position, retraced_position *here,
                  const score_opinion *played, bool weak, double seconds)
{
    const board *b = advisor->board;
    double deadline = system_seconds() + seconds;
    board_move moves[BOARD_MAX_MOVES];
    score_proof proof = {.window = WINDOW_RESULT,
                         .range = advisor->game->adapter->scoring->range(b, position),
                         .best = MOVE_NONE};
    if (played != NULL) {
        proof_raise(&proof, played->range.lower, played->move);
        if (b->ops->moves(b, position, moves) == 1) {
            proof.range = range_meet(proof.range, played->range);
        }
    }
    bool solved = (weak ? advisor_prove : advisor_solve)(advisor, position, &proof, deadline);
    here->opinion = (score_opinion){.move = proof.best, .range = proof.range};
    here->best_count = 0;
    int best = weak ? result_floor(&here->opinion) : proof.range.lower;
    return solved &&
           (played == NULL || list_best_moves(advisor, position, here, played, best, deadline));
}

/*
 * Estimates swing from one ply to the next. So the move that was played is not compared with its
 * position's estimate, but with the favoured move's, which is made in the same way as its own.
 */
static void estimate_best(game_advisor *advisor, const void *position, retraced_position *here,
                          board_move favoured, double seconds)
{
    score_opinion best = here->played;
    if (!advisor_moves_alike(advisor, position, favoured, best.move)) {
        score_opinion rival = advisor_glance(advisor, position, favoured);
        advisor_estimate_move(advisor, position, &rival, seconds);
        best = opinion_value(&rival) > opinion_value(&best) ? rival : best;
    }
    /* The search may have proven more of another move than is estimated of either. */
    if (opinion_value(&best) >= here->opinion.range.lower || here->opinion.move == MOVE_NONE) {
        here->opinion.move = best.move;
    }
    opinion_set_estimate(&here->opinion, opinion_value(&best));
}

void retrace_game(game_advisor *advisor, const game_history *history, int first, double seconds,
                  retraced_game *game)
{
    bool in_time = true;
    double guessing = seconds * ESTIMATE_SHARE;
    game->first = first;
    for (int ply = history->plies; ply >= first; ply--) {
        const void *position = history_at(history, ply);
        retraced_position *here = &game->positions[ply];
        const score_opinion *played = ply < history->plies ? &here->played : NULL;
        report_progress("judging move %d", history_move_number(history, ply));
        in_time &= judge(advisor, position, here, played, game->weak,
                         seconds * (in_time ? 1 : MOMENT_SHARE));
        score_opinion own = here->opinion;
        if (!game->weak && !opinion_is_exact(&own) &&
            advisor_estimate(advisor, position, &own, guessing)) {
            if (played != NULL) {
                estimate_best(advisor, position, here, own.move, guessing);
            } else {
                here->opinion = own;
            }
        }
        if (ply > first) {
            game->positions[ply - 1].played = opinion_of_move(history->moves[ply - 1], &own);
        }
    }
}
