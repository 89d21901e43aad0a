/* Whole games: counting and listing their positions, and storing them in tables and books. */
#ifndef BITSOLVE_TABLE_H
#define BITSOLVE_TABLE_H

#include "bitsolve_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * A game's positions fall into layers, which are numbered from 0 and are gone through in order. In
 * the games that are built in, layer n is the positions with n stones placed since the start, so a
 * pass stays in its layer. Rely on no more than the order: a move need not lead to the next layer,
 * and a game with cycles may have only one. Work that would not fit is refused at once.
 */

/* The number of layers; 0 for a game whose positions are not gone through by play. */
BITSOLVE_API int bitsolve_game_layers(const bitsolve_game *game);
/* Lists, for a game with layers, every move that is legal in some position, in board order. */
BITSOLVE_API size_t bitsolve_game_moves(const bitsolve_game *game, bitsolve_move *moves,
                                        size_t room);

/* Tables. A table holds the score of every position of a game; a book, of its first layers. */

typedef struct bitsolve_table bitsolve_table;

typedef struct {
    const bitsolve_game *game; /* which the table opens and closes, unless it was given one */
    bool book;
    int version; /* of the file's format */
    int layers;  /* that it holds, from 0 */
    uint64_t entries, blocks, bytes;
} bitsolve_table_info;

BITSOLVE_API bitsolve_status bitsolve_table_open(const char *path, bitsolve_table **table,
                                                 bitsolve_error *error);
/* For a table of this game, which must outlive it. A game of your own has no other way. */
BITSOLVE_API bitsolve_status bitsolve_table_open_for(const bitsolve_game *game, const char *path,
                                                     bitsolve_table **table, bitsolve_error *error);
BITSOLVE_API void bitsolve_table_close(bitsolve_table *table);
BITSOLVE_API const bitsolve_table_info *bitsolve_table_describe(const bitsolve_table *table);

/* Processes that share a build, as under MPI. They exchange everything else through files. */
typedef struct {
    size_t size;
    int rank, ranks;
    /* Waits for all. If any of them failed, all get the status and message of one that did. */
    bitsolve_status (*agree)(void *context, bitsolve_status status, bitsolve_error *error);
    void *context;
} bitsolve_team;

/*
 * These work in the folder PATH.partial, and go on from what an earlier call left there.
 * With no team, this process does it all. A book holds the layers from 0 to `depth`.
 */
BITSOLVE_API bitsolve_status bitsolve_table_build(const bitsolve_game *game, const char *path,
                                                  const bitsolve_team *team,
                                                  bitsolve_limits *limits, bitsolve_error *error);
/* As the first, for a chess endgame. Any endgame that one of the tables holds is copied from it. */
BITSOLVE_API bitsolve_status bitsolve_table_build_from(const bitsolve_game *game, const char *path,
                                                       const bitsolve_table *const *tables,
                                                       size_t count, const bitsolve_team *team,
                                                       bitsolve_limits *limits,
                                                       bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_table_build_book(bitsolve_solver *solver, int depth,
                                                       const char *path, const bitsolve_team *team,
                                                       bitsolve_error *error);

typedef struct {
    size_t size;
    uint64_t sample, seed; /* how many positions of a book's last layer to solve again */
} bitsolve_verify_options;

typedef struct {
    uint64_t blocks;
    uint64_t positions; /* whose stored scores follow from their children's */
    /* A book's last layer rests on search: its unfinished positions, and those solved again. */
    uint64_t searched, solved_again;
} bitsolve_verification;

/*
 * BITSOLVE_BAD_TABLE names the first fault. The figures last until the table's next check, and
 * `verification` may be NULL.
 */
BITSOLVE_API bitsolve_status bitsolve_table_verify(bitsolve_table *table,
                                                   const bitsolve_verify_options *options,
                                                   bitsolve_limits *limits,
                                                   const bitsolve_verification **verification,
                                                   bitsolve_error *error);

/* Censuses: the positions that play can reach, in figures. */

typedef struct {
    size_t size;
    int layers;     /* count only so many, from the first; 0 for all */
    bool by_search; /* score each position by the solver, and not the game as a whole */
    /* The sources of scores. Without a solver there are scores only if the table has them all. */
    const bitsolve_table *table;
    bitsolve_solver *solver;
} bitsolve_census_options;

typedef struct bitsolve_census bitsolve_census;

typedef struct {
    uint64_t positions;
    bool by_play; /* false where only legal boards are counted, as in Go: the rest is then 0 */
    uint64_t classes, finished;
    bool solved;
    uint64_t for_mover[3], for_first[3]; /* if so, the positions by their result plus 1 */
    const char *games; /* the ways to play to an end here, in decimal; NULL if not counted */
    /* A chess endgame also has these, for each side to move. */
    bool by_side;
    uint64_t for_side[2][3];
    int longest_win[2]; /* in plies; -1 where that side never wins */
} bitsolve_tally;

BITSOLVE_API bitsolve_status bitsolve_census_new(const bitsolve_game *game,
                                                 const bitsolve_census_options *options,
                                                 bitsolve_limits *limits, bitsolve_census **census,
                                                 bitsolve_error *error);
BITSOLVE_API void bitsolve_census_free(bitsolve_census *census);
BITSOLVE_API const bitsolve_tally *bitsolve_census_total(const bitsolve_census *census);
BITSOLVE_API const bitsolve_tally *bitsolve_census_layer(const bitsolve_census *census, int index);

/* Labels: the same positions one by one, with their scores and those of their moves. */

typedef struct {
    size_t size;
    int first_layer, layers; /* 0 layers means all the rest; without a solver, all the table's */
    bool by_class;           /* give one position of each symmetry class; not with a sample */
    bool by_layer;           /* take the sample from each layer */
    bool move_plies;         /* work these out too */
    /* These three are as for a census. */
    bool by_search;
    const bitsolve_table *table;
    bitsolve_solver *solver;
    uint64_t sample, seed; /* a uniform sample of this many; 0 for all */
} bitsolve_label_options;

typedef struct {
    const bitsolve_position *position;
    int layer;
    int class_size;            /* by class, the reachable positions in it; otherwise 1 */
    const uint64_t *class_key; /* by class, the canonical key's words; otherwise NULL */
    bitsolve_result result;    /* BITSOLVE_UNKNOWN where nothing gives scores */
    int32_t score;             /* or BITSOLVE_NO_SCORE */
    int32_t plies;             /* the moves left under best play, or -1 */
    size_t move_count;
    const bitsolve_move *moves;              /* the legal ones, in board order */
    const int32_t *move_scores, *move_plies; /* NULL if not known, as in a book's last layer */
} bitsolve_label;

/* Told of each label on the calling thread, in the same order every time. False ends the list. */
typedef bool bitsolve_label_visitor(void *context, const bitsolve_label *label);

/* Lists a game's positions, or a sample of them. With a table, this exports it. */
BITSOLVE_API bitsolve_status bitsolve_label_visit(const bitsolve_game *game,
                                                  const bitsolve_label_options *options,
                                                  bitsolve_limits *limits,
                                                  bitsolve_label_visitor *visit, void *context,
                                                  bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
