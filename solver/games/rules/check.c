/* The conformance suite for a user's rules. */
#include <stdio.h>
#include <stdlib.h>

#include "board/bits/random.h"
#include "solver/games/rules/engine.h"
#include "solver/platform/error.h"
#include "solver/platform/sized.h"
#include "solver/retrograde/call.h"

enum { USUAL_POSITIONS = 200000, LONGEST_GAME = 2000, REPORT_POSITIONS = 256 };

/* Symmetry is on trial, so no position stands for another. */
typedef struct {
    const game_rules *r;
    bitsolve_limits *limits;
    uint64_t most, tried;
    state_space seen;
    word_list origins; /* for each entry but the first: its parent, and above that the move */
    word_list line;    /* the moves to the position that is being tried */
} checker;

static bitsolve_status try_position(checker *c, const uint64_t *state, bitsolve_error *error)
{
    rules_examine(c->r, state);
    bitsolve_status status = rules_status(c->r, error);
    return status == BITSOLVE_OK && c->tried++ % REPORT_POSITIONS == 0
               ? limits_report(c->limits, "checking", (double)c->tried, (double)c->most)
               : status;
}

static bool trace_line(checker *c, uint64_t entry)
{
    size_t length = 0;
    for (uint64_t at = entry; at > 0; at = (uint32_t)c->origins.words[at]) {
        length++;
    }
    bool fits = words_reserve(&c->line, length);
    c->line.count = fits ? length : 0;
    for (uint64_t at = entry; fits && at > 0; at = (uint32_t)c->origins.words[at]) {
        c->line.words[--length] = c->origins.words[at] >> 32;
    }
    return fits;
}

static bool add(checker *c, const uint64_t *state, uint64_t origin, size_t memory)
{
    if (!space_reserve(&c->seen, 1, memory) || !words_reserve(&c->origins, 1)) {
        return false;
    }
    if (space_add(&c->seen, state, state_hash(c->r, state)) == c->origins.count) {
        c->origins.words[c->origins.count++] = origin;
    }
    return true;
}

/* Breadth first, so that a fault is shown where it is nearest. It stops if there are too many. */
static bitsolve_status try_all(checker *c, bool *whole, bitsolve_error *error)
{
    const game_rules *r = c->r;
    size_t memory = limits_memory(c->limits) / 4;
    bool fits = add(c, r->start.words, 0, memory);
    uint64_t entry = 0;
    for (; fits && entry < c->seen.count && c->seen.count <= c->most; entry++) {
        rules_state room, state = state_load(r, space_state(&c->seen, entry, &room));
        bitsolve_status status = try_position(c, state.words, error);
        if (status != BITSOLVE_OK) {
            trace_line(c, entry);
            return status;
        }
        bitsolve_moves legal;
        bool playing = rules_score(r, state.words) == BITSOLVE_PLAYING;
        for (int i = 0, count = playing ? rules_moves(r, state.words, &legal) : 0; i < count; i++) {
            rules_state child = state;
            r->user.play(r->user.context, child.words, legal.moves[i]);
            fits = fits && add(c, child.words, entry | (uint64_t)legal.moves[i] << 32, memory);
        }
    }
    *whole = entry == c->seen.count;
    return fits ? BITSOLVE_OK : error_no_memory(error);
}

static bitsolve_status try_games(checker *c, uint64_t seed, bitsolve_error *error)
{
    const game_rules *r = c->r;
    random_state random = {seed};
    rules_state state = r->start;
    bitsolve_status status =
        words_reserve(&c->line, LONGEST_GAME) ? BITSOLVE_OK : error_no_memory(error);
    while (status == BITSOLVE_OK && c->tried < c->most) {
        bitsolve_moves legal;
        if (c->line.count == LONGEST_GAME || rules_score(r, state.words) != BITSOLVE_PLAYING) {
            state = r->start;
            c->line.count = 0;
        }
        int count = rules_moves(r, state.words, &legal);
        if (count > 0) {
            bitsolve_move move = legal.moves[random_below(&random, count)];
            c->line.words[c->line.count++] = (uint64_t)move;
            r->user.play(r->user.context, state.words, move);
        }
        status = try_position(c, state.words, error);
    }
    return status;
}

/* Adds the moves to the message, if they fit. */
static void name_line(const checker *c, bitsolve_error *error)
{
    char moves[sizeof error->message] = "; the moves to it are";
    size_t used = strlen(moves), room = sizeof moves - strlen(error->message);
    for (size_t i = 0; i < c->line.count && used < room; i++) {
        char text[BOARD_MOVE_TEXT];
        rules_write_move(c->r, (bitsolve_move)c->line.words[i], text);
        used += (size_t)snprintf(moves + used, sizeof moves - used, " %s", text);
    }
    if (c->line.count > 0 && used < room) {
        error_write(error, "%s%s", error->message, moves);
    }
}

static bitsolve_status check(checker *c, uint64_t seed, bool *whole, bitsolve_error *error)
{
    bitsolve_status status = rules_status(c->r, error);
    status = status == BITSOLVE_OK ? try_all(c, whole, error) : status;
    status = status == BITSOLVE_OK && !*whole ? try_games(c, seed, error) : status;
    if (status == BITSOLVE_BAD_RULES && error != NULL) {
        name_line(c, error);
    }
    /* Only solving shows a cycle in a game of points, or an unmove too many. */
    if (status == BITSOLVE_OK && *whole &&
        (c->r->user.unmoves != NULL || c->r->user.max_score > 0)) {
        rules_solution solution;
        solution_open(&solution, c->r);
        status = solution_extend(&solution, c->r->start.words, c->limits, error);
        solution_clear(&solution);
    }
    return status;
}

bitsolve_status bitsolve_game_check(const bitsolve_game *game,
                                    const bitsolve_check_options *options, bitsolve_limits *limits,
                                    uint64_t *positions, bool *whole, bitsolve_error *error)
{
    bitsolve_check_options asked;
    bitsolve_status status = sized_copy(&asked, sizeof asked, options, error);
    if (status != BITSOLVE_OK) {
        return status;
    }
    if (!rules_are_behind(game)) {
        return error_set(error, BITSOLVE_UNSUPPORTED,
                         "%s is built in; only a game of your own is checked", game->name);
    }
    bitsolve_limits spare;
    checker c = {rules_of(game), call_begin(NULL, limits, &spare),
                 asked.positions > 0 ? asked.positions : USUAL_POSITIONS,
                 .seen = {.r = rules_of(game)}};
    bool all = false;
    status = check(&c, asked.seed, &all, error);
    if (positions != NULL) {
        *positions = c.tried;
    }
    if (whole != NULL) {
        *whole = all;
    }
    space_clear(&c.seen);
    free(c.origins.words);
    free(c.line.words);
    return call_end(c.limits, status, error);
}
