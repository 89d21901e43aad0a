/*
 * A user's rules, behind calls that check what they give. One that finds a fault notes it for good,
 * and gives something harmless; whoever would give a result first asks rules_status.
 *
 * The engines hold a state as whole words, padded with zeros. Scores are those of distance.h, or in
 * a game that is won on points, the points.
 */
#ifndef SOLVER_GAMES_RULES_RULES_H
#define SOLVER_GAMES_RULES_RULES_H

#include <stdalign.h>
#include <stdatomic.h>
#include <string.h>

#include "solver/bitsolve_rules.h"
#include "solver/search/step.h"

enum { RULES_MAX_WORDS = BITSOLVE_MAX_STATE / 8, RULES_MAX_SYMMETRIES = 64, RULES_SIDE_TEXT = 32 };

typedef struct {
    alignas(16) uint64_t words[RULES_MAX_WORDS];
} rules_state;

/* The first fault. Any thread may note one, so the message is read only once it is `written`. */
typedef struct {
    atomic_bool found, written;
    bitsolve_error error;
} rules_fault;

typedef struct {
    bitsolve_game game; /* whose board's `tables` are not used */
    bitsolve_rules user;
    int words;
    rules_state start;
    bool symmetric_start; /* and so every image of a reachable position is reachable */
    char sides[2][RULES_SIDE_TEXT];
    board_ops ops;
    game_scoring scoring;
    game_adapter adapter;
    void *library; /* that the rules came from, or NULL */
    rules_fault *fault, first_fault;
} game_rules;

static inline const game_rules *rules_of(const bitsolve_game *game)
{
    return (const game_rules *)game;
}

static inline const game_rules *rules_of_board(const board *b)
{
    return (const game_rules *)((const char *)b->ops - offsetof(game_rules, ops));
}

/* Notes that the rules misbehave in this state, and gives false. */
__attribute__((format(printf, 3, 4), cold)) bool rules_blame(const game_rules *r, const void *state,
                                                             const char *format, ...);
/* BITSOLVE_BAD_RULES if they have misbehaved, or say that they have failed. */
bitsolve_status rules_status(const game_rules *r, bitsolve_error *error);

/* States */

static inline void state_copy(const game_rules *r, uint64_t *to, const uint64_t *from)
{
    if (r->words == 1) {
        to[0] = from[0];
    } else {
        memcpy(to, from, (size_t)r->words * sizeof *to);
    }
}

/* In the order of their keys. */
static inline int state_compare(const game_rules *r, const uint64_t *a, const uint64_t *b)
{
    int i = r->words - 1;
    while (i > 0 && a[i] == b[i]) {
        i--;
    }
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static inline uint64_t state_hash(const game_rules *r, const uint64_t *state)
{
    uint64_t hash = 0;
    for (int i = 0; i < r->words; i++) {
        hash = (hash ^ state[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    hash *= 0xbf58476d1ce4e5b9U;
    return hash ^ hash >> 32;
}

/* A board's position, which is the user's state and no more, as words. */
static inline rules_state state_load(const game_rules *r, const void *position)
{
    rules_state state = {{0}};
    memcpy(state.words, position, r->user.state_size);
    return state;
}

/* Replaces a state by the least of its images. */
static inline void rules_canonical(const game_rules *r, uint64_t *state)
{
    rules_state original, image;
    state_copy(r, original.words, state);
    for (int symmetry = 1; symmetry < r->user.symmetries; symmetry++) {
        state_copy(r, image.words, original.words);
        r->user.transform(r->user.context, image.words, symmetry);
        if (r->words == 1) {
            state[0] = image.words[0] < state[0] ? image.words[0] : state[0];
        } else if (state_compare(r, image.words, state) < 0) {
            state_copy(r, state, image.words);
        }
    }
}

/* The positions that a canonical state stands for, itself first. `images` may be NULL. */
int rules_class(const game_rules *r, const uint64_t *state, rules_state *images);

/* Whether this index leads back to the state, as it must before it is trusted. */
bool rules_index_holds(const game_rules *r, const uint64_t *state, uint64_t index);

/* Play */

static inline int rules_side(const game_rules *r, const void *state)
{
    int side = r->user.to_move(r->user.context, state);
    return side == 0 || side == 1 ? side
                                  : rules_blame(r, state, "to_move gives %d, and not 0 or 1", side);
}

/* The score of a finished game, or BITSOLVE_PLAYING. */
static inline int rules_score(const game_rules *r, const void *state)
{
    int outcome = r->user.outcome(r->user.context, state);
    int most = r->scoring.by_distance ? 1 : r->user.max_score;
    if (outcome == BITSOLVE_PLAYING) {
        return outcome;
    }
    if (outcome < -most || outcome > most) {
        return rules_blame(r, state, "the outcome is %d, and not from %d to %d (see max_score)",
                           outcome, -most, most);
    }
    return r->scoring.by_distance ? distance_make(outcome, 0) : outcome;
}

/* Lists the moves of an unfinished game, and counts them. There are none only after a fault. */
int rules_moves(const game_rules *r, const void *state, bitsolve_moves *list);

/* Makes `child` the state after a move by `side`, and tells how scores pass across that move. */
static inline score_step rules_child(const game_rules *r, uint64_t *child, const uint64_t *parent,
                                     int side, bitsolve_move move)
{
    state_copy(r, child, parent);
    r->user.play(r->user.context, child, move);
    return (score_step){rules_side(r, child) == side, r->scoring.by_distance};
}

/* Takes out the points that are won already, if the game tells them, and gives the mover's lead. */
int rules_bank(const game_rules *r, void *state, int *at_stake);

/* notation.c */

void rules_write_state(const game_rules *r, const void *state, char text[BOARD_TEXT]);
/* Whether this is the very text that the state would be written as. */
bool rules_read_state(const game_rules *r, const char *text, rules_state *state);
/* False if the text is cut short, or is not one word. */
bool rules_write_move(const game_rules *r, bitsolve_move move, char text[BOARD_MOVE_TEXT]);
extern const board_game rules_notation;

/* examine.c. Each of these gives false after blaming the rules. */

/* That the state has a side to move, and an outcome or moves. */
bool rules_examine_briefly(const game_rules *r, const void *state);
/* That the symmetries and the bank, which the engines take on trust, hold in this state. */
bool rules_examine_shortcuts(const game_rules *r, const uint64_t *state);
/* The whole contract, as far as it is about one state. */
bool rules_examine(const game_rules *r, const uint64_t *state);

/* An engine examines the shortcuts in the first positions that it meets, and then now and again. */
static inline void rules_spot_check(const game_rules *r, const uint64_t *state, uint64_t number)
{
    if (number < 1024 || number % 1024 == 0) {
        rules_examine_shortcuts(r, state);
    }
}

#endif
