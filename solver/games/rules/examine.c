/* The contract of bitsolve_rules.h, tried in one state. */
#include <inttypes.h>

#include "solver/games/rules/rules.h"

/* A state, with what the rules say of it. A finished game has no moves. */
typedef struct {
    const game_rules *r;
    const uint64_t *state;
    int side, score, count;
    bitsolve_moves legal;
} subject;

static bool describe(subject *s, const game_rules *r, const void *state)
{
    s->r = r;
    s->state = state;
    s->side = rules_side(r, state);
    s->score = rules_score(r, state);
    s->count = s->score == BITSOLVE_PLAYING ? rules_moves(r, state, &s->legal) : 0;
    return !r->fault->found;
}

static score_step child_at(const subject *s, int index, rules_state *child)
{
    return rules_child(s->r, child->words, s->state, s->side, s->legal.moves[index]);
}

bool rules_examine_briefly(const game_rules *r, const void *state)
{
    subject s;
    return describe(&s, r, state);
}

/* The same for any order of the moves, and for any images of their results. */
static uint64_t sum_children(const subject *s)
{
    uint64_t sum = 0;
    for (int i = 0; i < s->count; i++) {
        rules_state child;
        bool again = child_at(s, i, &child).again;
        rules_canonical(s->r, child.words);
        sum += (state_hash(s->r, child.words) + 1) * (again ? 0x94d049bb133111ebU : 1);
    }
    return sum;
}

static bool examine_symmetries(const subject *s)
{
    const game_rules *r = s->r;
    rules_state least = state_load(r, s->state);
    rules_canonical(r, least.words);
    uint64_t children = r->user.symmetries > 1 ? sum_children(s) : 0;
    for (int symmetry = 1; symmetry < r->user.symmetries; symmetry++) {
        rules_state image = state_load(r, s->state);
        r->user.transform(r->user.context, image.words, symmetry);
        rules_state its_least = image;
        rules_canonical(r, its_least.words);
        if (state_compare(r, least.words, its_least.words) != 0) {
            return rules_blame(r, s->state,
                               "the symmetries are no group: the image under symmetry %d has other "
                               "images than the position itself",
                               symmetry);
        }
        subject other;
        if (!describe(&other, r, image.words)) {
            return false;
        }
        if (other.score != s->score || other.count != s->count ||
            sum_children(&other) != children) {
            return rules_blame(r, s->state, "symmetry %d is not one: the image has %s", symmetry,
                               other.score != s->score   ? "another outcome"
                               : other.count != s->count ? "another number of moves"
                                                         : "moves that lead elsewhere");
        }
    }
    return true;
}

static bool examine_bank(const subject *s)
{
    const game_rules *r = s->r;
    rules_state rest = state_load(r, s->state);
    int at_stake, lead = rules_bank(r, rest.words, &at_stake);
    subject bare;
    bool same = describe(&bare, r, rest.words) && bare.count == s->count && bare.side == s->side &&
                (s->count > 0 || bare.score == s->score - lead);
    bool within = bare.count > 0 || (bare.score >= -at_stake && bare.score <= at_stake);
    for (int i = 0; same && i < s->count; i++) {
        rules_state child, bare_child;
        score_step step = child_at(s, i, &child);
        rules_child(r, bare_child.words, rest.words, s->side, s->legal.moves[i]);
        int left, gain = step_back(step, rules_bank(r, bare_child.words, &left));
        same = step_back(step, rules_bank(r, child.words, &left)) == lead + gain &&
               state_compare(r, child.words, bare_child.words) == 0;
        within &= at_stake == r->user.max_score || (gain > 0 ? gain : -gain) + left <= at_stake;
    }
    if (!same) {
        return rules_blame(r, s->state, "the points that bank takes out have a bearing on play");
    }
    return within || rules_blame(r, s->state, "bank puts %d at stake, but more are", at_stake);
}

static bool examine_shortcuts(const subject *s)
{
    return examine_symmetries(s) && (s->r->user.bank == NULL || examine_bank(s));
}

bool rules_examine_shortcuts(const game_rules *r, const uint64_t *state)
{
    subject s;
    return (r->user.symmetries == 1 && r->user.bank == NULL) ||
           (describe(&s, r, state) && examine_shortcuts(&s));
}

/* Plays a move twice, with different bytes after the state. */
static bool examine_play(const subject *s, bitsolve_move move, const char *text)
{
    const bitsolve_rules *user = &s->r->user;
    alignas(16) uint8_t rooms[2][4 * BITSOLVE_MAX_STATE];
    for (int turn = 0; turn < 2; turn++) {
        uint8_t filler = turn == 0 ? 0 : 0xa5;
        memset(rooms[turn], filler, sizeof rooms[turn]);
        memcpy(rooms[turn], s->state, user->state_size);
        user->play(user->context, rooms[turn], move);
        const uint8_t *after = rooms[turn] + user->state_size;
        if (after[0] != filler ||
            memcmp(after, after + 1, sizeof *rooms - user->state_size - 1) != 0) {
            return rules_blame(s->r, s->state, "the move %s writes past the state_size of %zu",
                               text, user->state_size);
        }
    }
    return memcmp(rooms[0], rooms[1], user->state_size) == 0 ||
           rules_blame(s->r, s->state, "the move %s does not give the same bytes each time", text);
}

static bool examine_moves(const subject *s)
{
    subject again;
    if (describe(&again, s->r, s->state) &&
        (again.side != s->side || again.score != s->score || again.count != s->count ||
         memcmp(again.legal.moves, s->legal.moves, s->count * sizeof *s->legal.moves) != 0)) {
        return rules_blame(s->r, s->state, "the rules do not say the same each time");
    }
    char texts[BITSOLVE_MAX_MOVES][BOARD_MOVE_TEXT];
    for (int i = 0; i < s->count; i++) {
        bitsolve_move move = s->legal.moves[i];
        if (!rules_write_move(s->r, move, texts[i])) {
            return rules_blame(s->r, s->state,
                               "move number %d is not written as one word of 1 to %d bytes",
                               (int)move, BOARD_MOVE_TEXT - 1);
        }
        for (int other = 0; other < i; other++) {
            if (texts[other][0] == texts[i][0] && strcmp(texts[other], texts[i]) == 0) {
                return rules_blame(s->r, s->state, "two moves are written %s", texts[i]);
            }
        }
        if (!examine_play(s, move, texts[i])) {
            return false;
        }
    }
    return true;
}

static bool examine_text(const subject *s)
{
    const game_rules *r = s->r;
    char text[BOARD_TEXT];
    rules_write_state(r, s->state, text);
    if (text[0] == '\0' || strpbrk(text, "\r\n") != NULL || strlen(text) == BOARD_TEXT - 1) {
        return rules_blame(r, s->state, "it is not written as one line of 1 to %d bytes",
                           BOARD_TEXT - 2);
    }
    rules_state read;
    return r->user.read_state == NULL ||
           (rules_read_state(r, text, &read) && state_compare(r, read.words, s->state) == 0) ||
           rules_blame(r, s->state, "read_state does not give back what write_state wrote");
}

static bool examine_index(const subject *s)
{
    const bitsolve_rules *user = &s->r->user;
    uint64_t index = user->index(user->context, s->state);
    if (index >= user->index_size) {
        return rules_blame(s->r, s->state, "its index is %" PRIu64 ", but index_size is %" PRIu64,
                           index, user->index_size);
    }
    return rules_index_holds(s->r, s->state, index) ||
           rules_blame(s->r, s->state, "state_at gives another state for its index, %" PRIu64,
                       index);
}

typedef struct {
    const subject *s;
    bool found;
} parent_search;

static void look_for_parent(void *list, const void *parent)
{
    parent_search *search = list;
    search->found |= memcmp(parent, search->s->state, search->s->r->user.state_size) == 0;
}

static bool examine_unmoves(const subject *s)
{
    const game_rules *r = s->r;
    for (int i = 0; i < s->count; i++) {
        rules_state child;
        child_at(s, i, &child);
        parent_search search = {s, rules_score(r, child.words) != BITSOLVE_PLAYING};
        if (!search.found) {
            r->user.unmoves(r->user.context, child.words, look_for_parent, &search);
        }
        if (!search.found) {
            char text[BOARD_MOVE_TEXT];
            rules_write_move(r, s->legal.moves[i], text);
            return rules_blame(r, s->state, "no unmove takes the move %s back", text);
        }
    }
    return true;
}

bool rules_examine(const game_rules *r, const uint64_t *state)
{
    subject s;
    return describe(&s, r, state) && examine_moves(&s) && examine_text(&s) &&
           examine_shortcuts(&s) && (r->user.index == NULL || examine_index(&s)) &&
           (r->user.unmoves == NULL || examine_unmoves(&s)) && !r->fault->found;
}
