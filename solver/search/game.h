/*
 * The game contract: what the searches need to know of a game, beyond its board. Each game fills in
 * one game_adapter in solver/games/, and solver/games/registry.c lists them.
 */
#ifndef SOLVER_SEARCH_GAME_H
#define SOLVER_SEARCH_GAME_H

#include "board/board.h"
#include "solver/bitsolve_game.h"

/*
 * Scores are 0 for a draw. Unless a game has its own engine, they lie strictly between -SCORE_LIMIT
 * and SCORE_LIMIT.
 */
enum { SCORE_LIMIT = 127 };

/* No game that the reference and fast searches solve lasts longer than this. */
enum { GAME_MAX_PLIES = 132 };

/* No position that has a key takes more bytes than this, so the stack has room for one. */
enum { GAME_KEYED_POSITION = 384 };

/* What is proven of a score: lower <= score <= upper. */
typedef struct {
    int lower, upper;
} score_range;

/* How a game that can be solved is scored. Each function takes the default representation. */
typedef struct {
    /* Bounds that follow from the rules alone. For a finished game they are its score. */
    score_range (*range)(const board *b, const void *position);
    /* Optional: the moves left under best play, where the score tells. */
    int (*plies)(const board *b, const void *position, int score);
    /* The number of bits in a key. */
    int (*key_bits)(const board_shape *shape);
    /* Optional: a guess at the score and a move, by the limits' deadline. False without memory. */
    bool (*estimate)(const board *b, const void *position, bitsolve_limits *limits, double *score,
                     board_move *move);
    bool by_distance; /* scores are those of distance.h, which needs an engine */
} game_scoring;

/* A game that is played with stones. Its moves are counted, and its cells are numbers. */
typedef struct {
    bool gravity; /* a move is a column, and not a cell */
    bool passes;
    int stride; /* between the rows of a board_move, where that is not the width */
    /* The cells are 0, 1 or 2, and the side 0, 1 or -1. Checks all that a typed board must pass. */
    bool (*load)(const board *b, void *position, const int8_t *cells, int side,
                 board_reading *reading);
    void (*store)(const board *b, const void *position, int8_t *cells);
} game_stones;

typedef struct {
    const bitsolve_fact *list; /* ends with a NULL name */
    /* Gives the fact at this index, and says whether it is 1 number or 2. */
    int (*read)(const board *b, const void *position, int index, double numbers[2]);
} game_facts;

/* All but the first two are optional. */
typedef struct {
    bitsolve_family family;
    const board_game *game;
    /* The size that the family's alias stands for: "3x3x3" for "tictactoe". */
    const char *alias_shape;
    /* Takes the size from a game record. False if the text is none, or is faulty. */
    bool (*record_shape)(const char *text, board_shape *shape);
    const game_stones *stones;
    const game_facts *facts;
    /* The formats of its game records, ending with a zeroed one. */
    const struct game_format *formats;
    /* How it is played where a proof is too deep. */
    const struct play_hooks *play;

    const game_scoring *scoring;
    /* Its own engine, in place of the reference and fast searches. */
    const struct game_engine *engine;
    /* How a table of distances holds its positions. */
    const struct distance_index *distances;
    /* The compiled copy of the fast search for this size and CPU path. */
    const struct fast_instance *(*fast)(const board *b);
    /* The built-in book for this size, as the bytes of a table file, or NULL. */
    const void *(*book)(const board_shape *shape, size_t *size);
    /* How a table numbers the positions, and the retrograde solver's kernels: both or neither. */
    const struct index_game *index;
    const struct retrograde_game *retrograde;
    /* What the mate search needs. */
    const struct mate_game *mate;
    /* For a game that is not solved: the number of legal positions. False if too costly. */
    bool (*count_legal)(const board *b, uint64_t *count);

    /* For a user's rules: whether they have misbehaved so far, or do in a position if one is given.
     */
    bitsolve_status (*fault)(const bitsolve_game *game, const void *position,
                             bitsolve_error *error);
    /* Releases what the game holds beside its board. */
    void (*release)(bitsolve_game *game);
} game_adapter;

struct bitsolve_game {
    const game_adapter *adapter;
    board board;
    char name[BOARD_NAME_TEXT];
    bitsolve_game_info info;
};

struct bitsolve_position {
    const bitsolve_game *game;
    void *state; /* the board's position */
};

/* Gives `status`, unless the rules have misbehaved. `position` may be NULL. */
static inline bitsolve_status game_vouch(const bitsolve_game *game, const void *position,
                                         bitsolve_status status, bitsolve_error *error)
{
    const game_adapter *adapter = game->adapter;
    bitsolve_status fault =
        adapter->fault != NULL ? adapter->fault(game, position, error) : BITSOLVE_OK;
    return fault != BITSOLVE_OK ? fault : status;
}

/* The registered game at this index, or NULL after the last. */
const game_adapter *registry_game(int index);

/* Opens a game on a chosen representation (NULL: the default) and CPU path. */
bitsolve_status game_open(const char *name, const char *representation, cpu_path cpu,
                          bitsolve_game **game, bitsolve_error *error);

/* bitsolve_position_parse with the reading in view: its layout, claims, warning and error. */
bitsolve_status position_read(const bitsolve_game *game, const char *text, board_reading *reading,
                              bitsolve_position **position);

#endif
