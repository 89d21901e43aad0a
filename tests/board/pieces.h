/* What the tests of chess and shogi share. */
#ifndef TESTS_BOARD_PIECES_H
#define TESTS_BOARD_PIECES_H

#include "tests/support/support.h"

/* A list of cases ends with one whose position is NULL. */
typedef struct {
    const char *position;
    int depth;
    uint64_t leaves;
} perft_case;

typedef struct {
    const char *position, *expected;
} text_case;

enum { PIECES_MOST_BOARDS = 16 };

/* Opens each representation on each CPU path that runs here, the array first, and counts them. */
int pieces_open_all(const char *name, const bitsolve_game *games[PIECES_MOST_BOARDS]);

const char *pieces_text(const bitsolve_position *position);

/* Every board gives these counts. */
void pieces_assert_counts(const char *name, const perft_case *cases);
/* Each position is read with no warning, and written as expected. */
void pieces_assert_read(const char *name, const text_case *cases);
/* Each is refused by a message that holds what is expected. */
void pieces_assert_refused(const char *name, const text_case *cases);
/* The same counts hold in this game's rows of reported.tsv. */
void pieces_assert_reported(const char *name);

/* A position that the notation accepts, with both kings and about this many random pieces. */
const char *pieces_scatter(const bitsolve_game *game, int pieces, random_state *random);

#endif
