/* Searches of the open game. Each has a time limit, so that the worker can hear from the page. */
#include "web/bridge/bridge.h"

static void reply_evaluation(const char *name, const bitsolve_evaluation *evaluation)
{
    reply_object(name);
    reply_number("move", evaluation->move);
    reply_number("lower", evaluation->lower);
    reply_number("upper", evaluation->upper);
    reply_number("plies", evaluation->plies);
    if (evaluation->estimated) {
        reply_number("estimate", evaluation->value);
    }
    reply_close();
}

/* What is proven of a move in this time. The table keeps the work for the next call. */
bool bridge_prove(bitsolve_move move, bool weak, double seconds)
{
    bitsolve_position *after;
    if (!session_allow(seconds) || (after = position_after(session_position(), move)) == NULL) {
        return false;
    }
    bitsolve_answer *answer;
    bitsolve_solver_set(session.solver, BITSOLVE_WEAK, weak, NULL);
    bitsolve_status status = bitsolve_solve(session.solver, after, &answer, &session.error);
    bitsolve_position_free(after);
    if (answer == NULL) {
        return succeeded(status);
    }
    int lower, upper, plies = bitsolve_answer_plies(answer);
    bitsolve_answer_bounds(answer, &lower, &upper);
    reply_evaluation("value", &(bitsolve_evaluation){.move = move,
                                                     .lower = -upper,
                                                     .upper = -lower,
                                                     .plies = plies + (plies >= 0)});
    reply_number("nodes", (double)bitsolve_answer_nodes(answer));
    bitsolve_answer_free(answer);
    return true;
}

/* An analysis that has no time leaves nearly every move open, for the estimates to fill. */
bool bridge_estimate(double seconds)
{
    static const double MOMENT = 1e-6;
    if (!session_allow(MOMENT)) {
        return false;
    }
    bitsolve_answer *answer;
    bitsolve_status status =
        bitsolve_analyze(session.solver, session_position(), &answer, &session.error);
    if (answer != NULL) {
        status = bitsolve_answer_add_estimates(answer, session_position(), seconds, &session.error);
    }
    const bitsolve_answer *move;
    reply_list("values");
    for (int i = 0; answer != NULL && (move = bitsolve_answer_move(answer, i)) != NULL; i++) {
        bitsolve_evaluation value = {.move = bitsolve_answer_best_move(move), .plies = -1};
        bitsolve_answer_bounds(move, &value.lower, &value.upper);
        value.estimated = bitsolve_answer_estimate(move, &value.value);
        reply_evaluation(NULL, &value);
    }
    reply_close();
    bitsolve_answer_free(answer);
    return succeeded(status);
}

bool bridge_choose(double seed, double mistakes, double seconds)
{
    bitsolve_error *error = &session.error;
    bitsolve_player_style style = {
        .size = sizeof style, .seed = (uint64_t)seed, .mistakes = mistakes};
    const bitsolve_evaluation *choice;
    if (!session_allow(seconds) ||
        (session.player == NULL &&
         !succeeded(bitsolve_player_new(session.solver, &session.player, error))) ||
        !succeeded(bitsolve_player_vary(session.player, &style, error)) ||
        !succeeded(bitsolve_player_choose(session.player, session.record, &choice, error))) {
        return false;
    }
    reply_number("move", choice->move);
    reply_flag("proven", choice->best);
    return true;
}

static void reply_finding(const bitsolve_finding *finding)
{
    reply_object(NULL);
    reply_evaluation("played", finding->played);
    reply_flag("judged", finding->judged);
    reply_flag("changed", finding->change == BITSOLVE_CHANGE_FOR_WORSE);
    reply_flag("likelyMistake", finding->likely_mistake);
    reply_flag("decisive", finding->decisive);
    reply_list("best");
    for (size_t i = 0; i < finding->best_count; i++) {
        reply_number(NULL, finding->best_moves[i]);
    }
    reply_close();
    reply_close();
}

bool bridge_review(double seconds)
{
    bitsolve_review *review;
    if (!session_allow(seconds) || !succeeded(bitsolve_review_new(session.solver, session.record,
                                                                  NULL, &review, &session.error))) {
        return false;
    }
    int plies = bitsolve_record_plies(session.record);
    reply_list("values");
    for (int ply = 0; ply <= plies; ply++) {
        reply_evaluation(NULL, bitsolve_review_position(review, ply));
    }
    reply_close();
    reply_list("findings");
    for (int ply = 0; ply < plies; ply++) {
        reply_finding(bitsolve_review_finding(review, ply));
    }
    reply_close();
    bitsolve_review_free(review);
    return true;
}
