/* Games, positions and moves. docs/notation.md describes their names and their text. */
#ifndef BITSOLVE_GAME_H
#define BITSOLVE_GAME_H

#include "bitsolve_base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bitsolve_game bitsolve_game;
typedef struct bitsolve_position bitsolve_position;

/* Families: the games that are built in, each at many sizes. */

typedef enum {
    BITSOLVE_CAN_SOLVE = 1,     /* solvers, counts and lists, players and reviews */
    BITSOLVE_CAN_COUNT = 2,     /* counts */
    BITSOLVE_CAN_STORE = 4,     /* tables and books */
    BITSOLVE_CAN_MATE = 8,      /* mates */
    BITSOLVE_CAN_ESTIMATE = 16, /* estimates, where a player has no proof */
} bitsolve_ability;

typedef struct {
    const char *name;    /* "mnk" */
    const char *alias;   /* "tictactoe", or NULL */
    const char *sizes;   /* how its games are named, such as "connect4[:WxH[xK]]" */
    const char *summary; /* one line */
    unsigned abilities;  /* bitsolve_ability bits */
    /* How it is pictured: "crosses", "holes", "discs", "stones", "chessmen", "wedges" or another.
     */
    const char *style;
} bitsolve_family;

/* A way to hold a board, such as "bitboard" or "array". */
typedef struct {
    const char *name, *summary;
} bitsolve_representation;

BITSOLVE_API const bitsolve_family *bitsolve_family_at(int index);
/* Those that this CPU runs. The first that fits a size is its default. */
BITSOLVE_API const bitsolve_representation *
bitsolve_family_representation(const bitsolve_family *family, int index);

/* Games. Names are such as "tictactoe", "mnk:4x4x4" and "connect4:6x5". */

typedef struct {
    size_t size;
    const char *representation; /* NULL for the default, which alone has the abilities */
    const char *record;         /* a game record that gives the size, where the name gives none */
    /* 1: text counts columns from 0, and in m,n,k a move may be a cell's number */
    size_t zero_based;
} bitsolve_game_options;

typedef struct {
    const bitsolve_family *family; /* never NULL; bitsolve_family_at need not list it */
    unsigned abilities;            /* at this size */
    int width, height;             /* in cells; 0 where there is no grid */
    int moves;           /* every move is a number below this; 0 where moves are not so counted */
    int max_legal_moves; /* no position has more */
    int symmetries;      /* 0 where positions have no keys */
    int key_bits;
} bitsolve_game_info;

BITSOLVE_API bitsolve_status bitsolve_game_open(const char *name, bitsolve_game **game,
                                                bitsolve_error *error);
BITSOLVE_API void bitsolve_game_close(bitsolve_game *game);
/* The full name, with the size: "mnk:3x3x3" for "tictactoe". */
BITSOLVE_API const char *bitsolve_game_name(const bitsolve_game *game);
BITSOLVE_API bitsolve_status bitsolve_game_open_with(const char *name,
                                                     const bitsolve_game_options *options,
                                                     bitsolve_game **game, bitsolve_error *error);
BITSOLVE_API const bitsolve_game_info *bitsolve_game_describe(const bitsolve_game *game);

/* Positions. The text is a move list, a board or "start". */

BITSOLVE_API bitsolve_status bitsolve_position_parse(const bitsolve_game *game, const char *text,
                                                     bitsolve_position **position,
                                                     bitsolve_error *error);
/* NULL when memory runs out. */
BITSOLVE_API bitsolve_position *bitsolve_position_copy(const bitsolve_position *position);
BITSOLVE_API void bitsolve_position_free(bitsolve_position *position);
/* Plays one move or several. After a failure the position is unchanged. */
BITSOLVE_API bitsolve_status bitsolve_position_play(bitsolve_position *position, const char *moves,
                                                    bitsolve_error *error);
/* The side to move, such as "X". */
BITSOLVE_API const char *bitsolve_position_to_move(const bitsolve_position *position);
/*
 * These two write as snprintf does: at most `size` bytes, returning the length of the whole text.
 * The legal moves are in board order with a space between them; a finished game has none.
 */
BITSOLVE_API size_t bitsolve_position_board(const bitsolve_position *position, char *text,
                                            size_t size);
BITSOLVE_API size_t bitsolve_position_moves(const bitsolve_position *position, char *text,
                                            size_t size);
BITSOLVE_API const bitsolve_game *bitsolve_position_game(const bitsolve_position *position);
/* The side to move: 0 for the one that began the game, else 1. */
BITSOLVE_API int bitsolve_position_side(const bitsolve_position *position);
/* What people call a side in this position, such as "X" or "White". */
BITSOLVE_API const char *bitsolve_position_side_name(const bitsolve_position *position, int side);
/* The result of a finished game; BITSOLVE_UNKNOWN while it goes on. */
BITSOLVE_API bitsolve_result bitsolve_position_result(const bitsolve_position *position);

/*
 * Moves as numbers from 0: a column in Connect Four; in m,n,k, Othello and Go a cell, by rows from
 * the top, with one more for the pass. In chess and shogi the numbers mean nothing in themselves,
 * and may differ between versions: store their text.
 */
typedef int32_t bitsolve_move;
#define BITSOLVE_NO_MOVE (-1)

/* Lists the legal moves in board order. */
BITSOLVE_API size_t bitsolve_move_list(const bitsolve_position *position, bitsolve_move *moves,
                                       size_t room);
/* Fails, and changes nothing, unless the move is legal. */
BITSOLVE_API bitsolve_status bitsolve_move_play(bitsolve_position *position, bitsolve_move move,
                                                bitsolve_error *error);
/* Reads one legal move. */
BITSOLVE_API bitsolve_status bitsolve_move_parse(const bitsolve_position *position,
                                                 const char *text, bitsolve_move *move,
                                                 bitsolve_error *error);
/*
 * Writes a move as bitsolve_move_parse reads it: any move where they are counted, and otherwise a
 * legal one. Any other number has length 0.
 */
BITSOLVE_API size_t bitsolve_move_text(const bitsolve_position *position, bitsolve_move move,
                                       char *text, size_t size);
/* The cell on which a legal move lands, or -1 for a pass or where there is no such cell. */
BITSOLVE_API int bitsolve_move_cell(const bitsolve_position *position, bitsolve_move move);

/*
 * Cells, in the games that are played with stones. They go by rows from the top: 0 is empty, 1 the
 * first side's and 2 the second's, for which -1 is read too.
 */

/*
 * `side` is the one to move: 0 for the 1s and 1 for the 2s. In m,n,k and Connect Four, -1 tells it
 * from the stones; and if the 2s turn out to have begun, they become the position's first side.
 */
BITSOLVE_API bitsolve_status bitsolve_position_from_cells(const bitsolve_game *game,
                                                          const int8_t *cells, size_t count,
                                                          int side, bitsolve_position **position,
                                                          bitsolve_error *error);
/* There are none in a game of pieces. */
BITSOLVE_API size_t bitsolve_position_cells(const bitsolve_position *position, int8_t *cells,
                                            size_t room);

/*
 * Keys and symmetries. In one game, equal keys mean equal positions.
 * Symmetry 0 is the identity.
 */

/* Writes the key's 64-bit words, least significant first. */
BITSOLVE_API size_t bitsolve_position_key(const bitsolve_position *position, uint64_t *words,
                                          size_t room);
/* The first symmetry whose image has the least key, which is the canonical one. */
BITSOLVE_API int bitsolve_position_canonical_symmetry(const bitsolve_position *position);
/* Replaces a position by its image. */
BITSOLVE_API bitsolve_status bitsolve_position_transform(bitsolve_position *position, int symmetry,
                                                         bitsolve_error *error);
/* A move's image, or BITSOLVE_NO_MOVE if there is no such move or symmetry. */
BITSOLVE_API bitsolve_move bitsolve_move_transform(const bitsolve_game *game, bitsolve_move move,
                                                   int symmetry);

/* Diagrams: any position as a grid of labelled cells, top row first, for drawing in any medium. */

typedef struct {
    int width, height;
    const char *const *cells;                 /* "" when empty; else such as "X", "n" or "+P" */
    const bool *light;                        /* for each cell: it is drawn in the light colour */
    const char *const *columns, *const *rows; /* labels; "" for none */
    const char *note;                         /* what the cells do not show: hands, disc counts */
} bitsolve_diagram;

BITSOLVE_API bitsolve_status bitsolve_diagram_new(const bitsolve_position *position,
                                                  const bitsolve_diagram **diagram,
                                                  bitsolve_error *error);
BITSOLVE_API void bitsolve_diagram_free(const bitsolve_diagram *diagram);

/* Facts: the figures that a game keeps beside its cells, such as Go's "captures" and "komi". */

typedef struct {
    const char *name;
    bool whole; /* it is a count, and never a fraction */
} bitsolve_fact;

BITSOLVE_API const bitsolve_fact *bitsolve_game_fact(const bitsolve_game *game, int index);
/* A fact is one number, or one for each side. There are none after the last index. */
BITSOLVE_API size_t bitsolve_position_fact(const bitsolve_position *position, int index,
                                           double *numbers, size_t room);

#ifdef __cplusplus
}
#endif

#endif
