#include "solver/games/rules/rules.h"

#include <stdarg.h>
#include <stdio.h>

#include "solver/platform/error.h"

enum { NAMED_BYTES = 80 };

bool rules_blame(const game_rules *r, const void *state, const char *format, ...)
{
    if (atomic_exchange(&r->fault->found, true)) {
        return false;
    }
    char cause[sizeof r->fault->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char text[BOARD_TEXT];
    rules_write_state(r, state, text);
    error_write(&r->fault->error, "%s, in the position %.*s%s: %s", r->game.name, NAMED_BYTES, text,
                strlen(text) > NAMED_BYTES ? "..." : "", cause);
    r->fault->written = true;
    return false;
}

bitsolve_status rules_status(const game_rules *r, bitsolve_error *error)
{
    const char *failure = r->user.failure != NULL ? r->user.failure(r->user.context) : NULL;
    if (failure != NULL && !atomic_exchange(&r->fault->found, true)) {
        error_write(&r->fault->error, "%s: %s", r->game.name, failure);
        r->fault->written = true;
    }
    if (!r->fault->found) {
        return BITSOLVE_OK;
    }
    while (!r->fault->written) {
    }
    /* What a function gave as it failed is not the cause. */
    return failure != NULL ? error_set(error, BITSOLVE_BAD_RULES, "%s: %s", r->game.name, failure)
                           : error_set(error, BITSOLVE_BAD_RULES, "%s", r->fault->error.message);
}

int rules_class(const game_rules *r, const uint64_t *state, rules_state *images)
{
    rules_state own[RULES_MAX_SYMMETRIES];
    images = images != NULL ? images : own;
    state_copy(r, images[0].words, state);
    int count = 1;
    for (int symmetry = 1; r->symmetric_start && symmetry < r->user.symmetries; symmetry++) {
        uint64_t *image = images[count].words;
        state_copy(r, image, state);
        r->user.transform(r->user.context, image, symmetry);
        int twin = 0;
        while (state_compare(r, images[twin].words, image) != 0) {
            twin++;
        }
        count += twin == count;
    }
    return count;
}

bool rules_index_holds(const game_rules *r, const uint64_t *state, uint64_t index)
{
    if (index >= r->user.index_size) {
        return false;
    }
    rules_state found;
    memset(found.words, 0, (size_t)r->words * sizeof *found.words);
    r->user.state_at(r->user.context, found.words, index);
    return state_compare(r, found.words, state) == 0;
}

int rules_moves(const game_rules *r, const void *state, bitsolve_moves *list)
{
    list->count = 0;
    r->user.moves(r->user.context, state, list);
    if (list->count <= 0) {
        return rules_blame(r, state, "there is no move, and no outcome either");
    }
    if (list->count > BITSOLVE_MAX_MOVES) {
        return rules_blame(r, state, "there are %lld moves, and the most is %d",
                           (long long)list->count, BITSOLVE_MAX_MOVES);
    }
    int count = (int)list->count;
    for (int i = 0; i < count; i++) {
        if (list->moves[i] < 0) {
            return rules_blame(r, state, "the move %d is negative", (int)list->moves[i]);
        }
    }
    return count;
}

int rules_bank(const game_rules *r, void *state, int *at_stake)
{
    int most = *at_stake = r->user.max_score;
    int lead = r->user.bank != NULL ? r->user.bank(r->user.context, state, at_stake) : 0;
    if (lead < -most || lead > most || *at_stake < 0 || *at_stake > most) {
        rules_blame(r, state, "bank gives a lead of %d with %d at stake, but max_score is %d", lead,
                    *at_stake, most);
        lead = *at_stake = 0;
    }
    return lead;
}
