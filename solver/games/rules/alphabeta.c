/* Choosing the questions, and when to put them to every thread. */
#include "solver/games/rules/alphabeta.h"

#include "solver/platform/error.h"
#include "solver/platform/pool.h"

enum { NODES_ALONE = 1 << 14, SHORT_NODES = 1 << 13 };

/* Narrows the proof by the answer, if there is one. */
static bitsolve_status ask(alphabeta_question *q, score_proof *proof)
{
    alphabeta_call *call = q->call;
    q->nodes_before = call->limits->nodes;
    pool_run(q->shared ? call->limits->threads : 1, alphabeta_ask, q, call->limits);
    call->limits->nodes = q->nodes_before + q->nodes;
    bitsolve_status status = rules_status(call->r, call->error);
    if (status == BITSOLVE_OK && q->status == BITSOLVE_NO_MEMORY) {
        return error_set(call->error, q->status,
                         "a line of play in %s is too long for the memory; does the game end?",
                         call->r->game.name);
    }
    if (status == BITSOLVE_OK && q->found == ASKED_ANSWER) {
        proof_raise(proof, q->range.lower, q->best);
        proof->range.upper = score_min(proof->range.upper, q->range.upper);
    }
    return status == BITSOLVE_OK ? q->status : status;
}

/* The result comes first. Then a distance is halved; points are tried from the side of zero. */
static int choose_beta(const score_proof *proof, bool by_distance)
{
    score_range open = range_meet(proof->range, proof->window);
    if (open.lower < 1 && open.upper > -1) {
        return open.upper > 0 ? 1 : 0;
    }
    if (by_distance) {
        return open.lower + (open.upper - open.lower + 1) / 2;
    }
    return open.lower > 0 ? open.lower + 1 : open.upper;
}

bitsolve_status alphabeta_prove(alphabeta_call *call, score_proof *proof)
{
    const game_rules *r = call->r;
    uint64_t alone_until = call->limits->nodes + NODES_ALONE;
    while (!proof_settled(proof)) {
        bool alone = call->limits->nodes < alone_until;
        alphabeta_question q = {call, choose_beta(proof, r->scoring.by_distance),
                                .most_nodes = alone ? NODES_ALONE : UINT64_MAX,
                                .shared = !alone && call->limits->threads > 1};
        if (!alone) {
            bounds_prefer_huge_pages(call->table);
        }
        bitsolve_status status = ask(&q, proof);
        if (status != BITSOLVE_OK || q.found == ASKED_CYCLE) {
            return status;
        }
    }
    /* The longest wins all score 1, which is enough for the result alone. */
    bool too_long = r->scoring.by_distance &&
                    (proof->range.upper == 1 || proof->range.lower == -1) &&
                    proof->range.lower == proof->range.upper;
    return too_long && (proof->window.upper > 1 || proof->window.lower < -1)
               ? error_set(call->error, BITSOLVE_UNSUPPORTED,
                           "%s has a win of more than %d plies, so only its result can be proven, "
                           "as by --weak",
                           r->game.name, DISTANCE_MAX_PLIES)
               : BITSOLVE_OK;
}

bitsolve_status alphabeta_prove_short(alphabeta_call *call, score_proof *proof)
{
    uint64_t until = call->limits->nodes + SHORT_NODES;
    bitsolve_status status = BITSOLVE_OK;
    /* Only an exact score will do: a win that is not the quickest might be put off for ever. */
    score_proof exact = {score_widest(&call->r->game), proof->range, proof->best};
    for (int turn = 0; status == BITSOLVE_OK && call->limits->nodes < until; turn++) {
        int won = distance_make(1, 1 + turn / 2);
        alphabeta_question q = {call, turn % 2 == 0 ? won : 1 - won,
                                .most_nodes = until - call->limits->nodes};
        status = ask(&q, &exact);
        if (proof_settled(&exact)) {
            proof->range = exact.range;
            proof->best = exact.best;
            break;
        }
    }
    return status;
}
