/*
 * The moves are shuffled, and the first of the right kind is played. That takes a null window for
 * each move tried, and does not depend on which best move the threads happened to find.
 */
#include "solver/play/style.h"

static void shuffle(random_state *random, play_value *moves, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = (int)random_below(random, (uint64_t)i + 1);
        play_value held = moves[i];
        moves[i] = moves[other];
        moves[other] = held;
    }
}

bool style_vary(play_style *style, timed_call *call, const void *position, play_value *chosen,
                bool proven)
{
    if (!style->varies || call->status != BITSOLVE_OK) {
        return false;
    }
    play_value moves[TIMED_MOVES];
    int count = timed_list_moves(call, position, moves), score = chosen->range.lower;
    shuffle(&style->random, moves, count);
    bool errs = random_chance(&style->random, style->mistakes);
    double deadline = call->start + call->seconds;
    int equal = -1;
    for (int i = 0; i < count && (errs || equal < 0); i++) {
        bool is_chosen = moves[i].move == chosen->move;
        if (proven && !is_chosen) {
            timed_prove_move(call, position, &moves[i], window_at(score), deadline);
        }
        if (is_chosen || (proven && moves[i].range.lower >= score)) {
            equal = equal < 0 ? i : equal;
        } else if (errs) {
            *chosen = moves[i];
            if (proven) {
                timed_prove_move(call, position, chosen, score_widest(call->game), deadline);
            }
            return true;
        }
    }
    chosen->move = moves[equal].move;
    return false;
}
