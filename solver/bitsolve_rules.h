/*
 * A game of your own: a state of a fixed size, and five functions. docs/own-games.md has a lesson.
 *
 * Two sides play, with nothing hidden and no chance. A side may move twice in a row, and play may
 * return to an earlier position: a game that neither side can force to a win is a draw.
 *
 * States are copied and compared as bytes, so one holds no pointers, and the same position always
 * has the same bytes. The functions may be called on several threads at once, unless the limits
 * allow only one. Rules that break this contract make every later call on their game give
 * BITSOLVE_BAD_RULES, with a message that names the position.
 */
#ifndef BITSOLVE_RULES_H
#define BITSOLVE_RULES_H

#include "bitsolve_game.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BITSOLVE_MAX_STATE 128   /* bytes */
#define BITSOLVE_MAX_MOVES 512   /* in one position */
#define BITSOLVE_MAX_SCORE 10000 /* of a finished game */
#define BITSOLVE_PLAYING INT32_MIN

typedef struct {
    int64_t count;
    bitsolve_move moves[BITSOLVE_MAX_MOVES];
} bitsolve_moves;

/* A move is any number from 0 that means something to you. Too many do no harm, and are reported.
 */
static inline void bitsolve_moves_add(bitsolve_moves *list, bitsolve_move move)
{
    if (list->count < BITSOLVE_MAX_MOVES) {
        list->moves[list->count] = move;
    }
    list->count++;
}

/* Told of a state from which one move leads to the state that was asked about. */
typedef void bitsolve_parent_visitor(void *list, const void *parent);

typedef struct {
    size_t size;
    const char *name; /* up to 39 letters, digits and "-_:.", such as "kalah:6x4" */
    size_t state_size;
    void *context; /* is passed to each function, and must outlive the game */

    /* Fills in a zeroed state. NULL if the zeros are the start. */
    void (*start)(void *context, void *state);
    /* 0 for the side that begins, else 1. */
    int (*to_move)(void *context, const void *state);
    /* BITSOLVE_PLAYING, or the score of the side to move: 1 for a win, 0 or -1, but see max_score.
     */
    int (*outcome)(void *context, const void *state);
    /* Adds each legal move, and at least one. It is asked only while the game goes on. */
    void (*moves)(void *context, const void *state, bitsolve_moves *list);
    void (*play)(void *context, void *state, bitsolve_move move);

    /* The rest is optional. */

    /*
     * For a game that is won on points: outcomes lie from -max_score to max_score, and best play
     * seeks the most. Such a game must always end. At 0, it seeks the soonest win or latest loss.
     */
    int max_score;

    /*
     * Replaces a state by its image under a symmetry from 1 to symmetries - 1, which is as good for
     * the side to move. With the identity they must form a group, of at most 64.
     */
    int symmetries;
    void (*transform)(void *context, void *state, int symmetry);

    /* A guess at how good an unfinished state is for the side to move. It only orders a search. */
    int (*guess)(void *context, const void *state);
    /*
     * Where points that are won have no bearing on later play: takes them out of a state, and gives
     * the lead of the side to move. It may lower *at_stake to the points that are left to be won.
     */
    int (*bank)(void *context, void *state, int *at_stake);

    /*
     * Notation, written as by snprintf. A move is one word of up to 15 bytes, by default its
     * number; it is read by comparing. A state is one line, by default its bytes in hexadecimal.
     */
    const char *sides[2]; /* by default "First" and "Second" */
    void (*write_move)(void *context, bitsolve_move move, char *text, size_t size);
    void (*write_state)(void *context, const void *state, char *text, size_t size);
    /* Fills in a zeroed state from what write_state writes. False if the text is no position. */
    bool (*read_state)(void *context, void *state, const char *text);

    /* Drawing: up to 3 bytes for each cell, by rows from the top; none, or ".", if it is empty. */
    int width, height;
    void (*write_cell)(void *context, const void *state, int cell, char *text, size_t size);

    /*
     * A dense index saves retrograde analysis from storing states. Each reachable state has its own
     * number below index_size, from which state_at fills a zeroed state in again.
     */
    uint64_t index_size;
    uint64_t (*index)(void *context, const void *state);
    void (*state_at)(void *context, void *state, uint64_t index);
    /*
     * Unmoves save it from storing moves: calls visit(list, parent) for each state with a move to
     * this one. Parents that can't be reached, or in which the game is over, are ignored.
     */
    void (*unmoves)(void *context, const void *state, bitsolve_parent_visitor *visit, void *list);

    /*
     * For functions that can fail, as in another language: NULL until one has, and then the reason.
     * A function that fails may return anything. This is asked before any result is given.
     */
    const char *(*failure)(void *context);
} bitsolve_rules;

/* What a shared object defines, for bitsolve_game_load. It need not link with the library. */
BITSOLVE_API extern const bitsolve_rules bitsolve_game_rules;

/* Opens a game. It has solvers, censuses, labels, tables, players, reviews and perft. */
BITSOLVE_API bitsolve_status bitsolve_game_from_rules(const bitsolve_rules *rules,
                                                      bitsolve_game **game, bitsolve_error *error);
/* The same from a shared object, whose code this runs. The path must hold a slash. */
BITSOLVE_API bitsolve_status bitsolve_game_load(const char *path, bitsolve_game **game,
                                                bitsolve_error *error);

/* A position of such a game from its state, and back. Any other game's state is NULL. */
BITSOLVE_API bitsolve_status bitsolve_position_from_state(const bitsolve_game *game,
                                                          const void *state,
                                                          bitsolve_position **position,
                                                          bitsolve_error *error);
BITSOLVE_API const void *bitsolve_position_state(const bitsolve_position *position);

typedef struct {
    size_t size;
    uint64_t positions; /* the most to try; 0 for 200,000 */
    uint64_t seed;      /* of the games that are played, where not all positions are tried */
} bitsolve_check_options;

/*
 * Tries the rules against this contract, on every reachable position if there are few enough.
 * *positions is the number that were tried, and *whole whether that was all; both may be NULL.
 */
BITSOLVE_API bitsolve_status bitsolve_game_check(const bitsolve_game *game,
                                                 const bitsolve_check_options *options,
                                                 bitsolve_limits *limits, uint64_t *positions,
                                                 bool *whole, bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
