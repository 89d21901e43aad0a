/* Whole games: counting and listing their positions, and storing them in tables and books. */
#ifndef BITSOLVE_TABLE_H
#define BITSOLVE_TABLE_H

#include "bitsolve_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Here a ply is a stone placed, so a pass is none. Work that would not fit is refused at once. */

/* Tables. A table holds the score of every position of a game; a book, of its first plies. */

typedef struct bitsolve_table bitsolve_table;

typedef struct {
    const bitsolve_game *game; /* which the table opens and closes */
    bool book;
    int version; /* of the file's format */
    int depth;   /* its last ply */
    uint64_t entries, blocks, bytes;
} bitsolve_table_info;

BITSOLVE_API bitsolve_status bitsolve_table_open(const char *path, bitsolve_table **table,
                                                 bitsolve_error *error);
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
 * Both work in the folder PATH.partial, and go on from what an earlier call left there.
 * With no team, this process does it all.
 */
BITSOLVE_API bitsolve_status bitsolve_table_build(const bitsolve_game *game, const char *path,
                                                  const bitsolve_team *team,
                                                  bitsolve_limits *limits, bitsolve_error *error);
BITSOLVE_API bitsolve_status bitsolve_table_build_book(bitsolve_solver *solver, int depth,
                                                       const char *path, const bitsolve_team *team,
                                                       bitsolve_error *error);

typedef struct {
    size_t size;
    uint64_t sample, seed; /* how many positions of a book's last ply to solve again */
} bitsolve_verify_options;

typedef struct {
    uint64_t blocks;
    uint64_t positions; /* whose stored scores follow from their children's */
    /* A book's last ply rests on search: its unfinished positions, and those solved again. */
    uint64_t searched, solved_again;
} bitsolve_verification;

/* BITSOLVE_BAD_TABLE names the first fault. The figures last until the table's next check. */
BITSOLVE_API bitsolve_status bitsolve_table_verify(bitsolve_table *table,
                                                   const bitsolve_verify_options *options,
                                                   bitsolve_limits *limits,
                                                   const bitsolve_verification **verification,
                                                   bitsolve_error *error);

/* Walks: going through the positions that play can reach, ply by ply. */

typedef struct {
    size_t size;
    int first_ply, plies; /* 0 plies means all from the first on */
    /* The sources of scores. Without a solver there are scores only where the table has them. */
    const bitsolve_table *table;
    bitsolve_solver *solver;
    bool by_search; /* score each position by the solver, and not the game as a whole */

    /* For a list. */
    bool by_class;         /* give one position of each symmetry class */
    bool by_ply;           /* take the sample from each ply */
    uint64_t sample, seed; /* a uniform sample of this many; 0 for all */
} bitsolve_walk_options;

typedef struct bitsolve_census bitsolve_census;

typedef struct {
    uint64_t positions;
    bool by_play; /* false where only legal boards are counted, as in Go: the rest is then 0 */
    uint64_t classes, finished;
    bool solved;
    uint64_t for_mover[3], for_first[3]; /* if so, the positions by their result plus 1 */
    const char *games; /* the ways to play to an end here, in decimal; NULL if not counted */
} bitsolve_tally;

BITSOLVE_API bitsolve_status bitsolve_census_new(const bitsolve_game *game,
                                                 const bitsolve_walk_options *options,
                                                 bitsolve_limits *limits, bitsolve_census **census,
                                                 bitsolve_error *error);
BITSOLVE_API void bitsolve_census_free(bitsolve_census *census);
BITSOLVE_API const bitsolve_tally *bitsolve_census_total(const bitsolve_census *census);
BITSOLVE_API const bitsolve_tally *bitsolve_census_ply(const bitsolve_census *census, int index);

/* A position with its score, and those of its moves. */
typedef struct {
    const bitsolve_position *position;
    int ply, class_size;
    int score, plies; /* the moves left under best play, or -1 */
    size_t move_count;
    const bitsolve_move *moves;
    const int32_t *move_scores, *move_plies; /* NULL at a book's last ply */
} bitsolve_label;

/* Told of each label on the calling thread, in the same order every time. False ends the list. */
typedef bool bitsolve_label_visitor(void *context, const bitsolve_label *label);

/* Lists a game's positions, or a sample of them. With a table, this exports it. */
BITSOLVE_API bitsolve_status bitsolve_label_visit(const bitsolve_game *game,
                                                  const bitsolve_walk_options *options,
                                                  bitsolve_limits *limits,
                                                  bitsolve_label_visitor *visit, void *context,
                                                  bitsolve_error *error);

#ifdef __cplusplus
}
#endif

#endif
