#include "cli/advice/choice.h"

#include <math.h>

#include "cli/advice/guess.h"
#include "cli/records/empties.h"
#include "solver/system.h"

/* The shares of the time by whose end the proof and the guess must be done. */
static const double PROOF_SHARE = 0.7, HOPELESS_PROOF_SHARE = 0.02, GUESS_SHARE = 0.95;

/* Few Othello positions with more empty squares are solved in a second; each one more doubles it.
 */
enum { EMPTIES_IN_A_SECOND = 28 };

enum { USUAL_SECONDS = 2 };

const cli_option option_move_time = {
    "time-limit", OPTION_NUMBER, "SECONDS", .most = 1e9,
    .help = "the time for a move, after which it is a guess; 2 by default, 0 is no limit"};

double choice_seconds(const cli_arguments *arguments)
{
    return advisor_seconds(arguments, &option_move_time, USUAL_SECONDS);
}

/* Where a proof is hopeless and an estimate gains from time, only a stored table gets a chance. */
static double proof_share(const game_advisor *advisor, const void *position, double seconds)
{
    bool hopeless = advisor->game->adapter->scoring->estimate != NULL &&
                    empties_count(advisor->board, position) > EMPTIES_IN_A_SECOND + log2(seconds);
    return hopeless ? HOPELESS_PROOF_SHARE : PROOF_SHARE;
}

static score_opinion guess(game_advisor *advisor, const void *position, score_range range,
                           double deadline)
{
    score_opinion whole = {.range = range};
    if (!advisor_estimate(advisor, position, &whole, deadline - system_seconds())) {
        return guess_line_move(advisor, position, deadline);
    }
    score_opinion move = advisor_glance(advisor, position, whole.move);
    opinion_set_estimate(&move, whole.estimate);
    return move;
}

move_choice choice_make(game_advisor *advisor, const void *position, double seconds)
{
    double start = system_seconds(), deadline = start + seconds;
    score_range given = advisor->game->adapter->scoring->range(advisor->board, position);
    score_proof proof = {.range = given, .best = MOVE_NONE};
    bool solved = advisor_solve(advisor, position, &proof,
                                start + seconds * proof_share(advisor, position, seconds));
    if (solved || proof.range.lower > given.lower) {
        proof.best = advisor_find_move(advisor, position, &proof, deadline);
    }
    score_opinion proven = {.move = proof.best, .range = proof.range};
    if (solved && proof.best != MOVE_NONE) {
        return (move_choice){.opinion = proven};
    }

    score_opinion chosen = guess(advisor, position, proof.range, start + seconds * GUESS_SHARE);
    bool estimated = chosen.estimated;
    if (proof.best != MOVE_NONE && chosen.move != proof.best) {
        advisor_prove_move(advisor, position, &chosen, advisor_window_at(proof.range.lower),
                           deadline);
    }
    if (proof.best != MOVE_NONE && chosen.range.lower < proof.range.lower) {
        chosen.move = proven.move;
        chosen.range = proven.range;
    }
    chosen.range.upper = score_min(chosen.range.upper, proof.range.upper);
    if (estimated) {
        opinion_set_estimate(&chosen, chosen.estimate);
    }
    return (move_choice){chosen, .guess = chosen.range.lower < proof.range.upper};
}

/* Shares the time among the moves, round after round, so that a hard one holds up no other. */
static bool prove_all(game_advisor *advisor, const void *position, score_opinion *moves, int count,
                      score_range window, double deadline)
{
    int open = count;
    do {
        open = 0;
        for (int i = 0; i < count; i++) {
            double now = system_seconds();
            open += !advisor_prove_move(advisor, position, &moves[i], window,
                                        now + (deadline - now) / (count - i));
        }
    } while (open > 0 && system_seconds() < deadline && advisor->status == STATUS_DONE);
    return open == 0;
}

int choice_rate_all(game_advisor *advisor, const void *position, double seconds,
                    score_opinion moves[ADVISOR_MOVES])
{
    double start = system_seconds();
    double deadline = start + seconds * proof_share(advisor, position, seconds);
    int count = advisor_list_moves(advisor, position, moves);
    if (prove_all(advisor, position, moves, count, WINDOW_RESULT, deadline)) {
        prove_all(advisor, position, moves, count, WINDOW_EXACT, deadline);
    }
    for (int i = 0; i < count; i++) {
        int twin = 0;
        while (!advisor_moves_alike(advisor, position, moves[twin].move, moves[i].move)) {
            twin++;
        }
        if (twin < i && moves[twin].estimated) {
            opinion_set_estimate(&moves[i], moves[twin].estimate);
        } else {
            advisor_estimate_move(advisor, position, &moves[i],
                                  (start + seconds - system_seconds()) / (count - i));
        }
    }
    return count;
}
