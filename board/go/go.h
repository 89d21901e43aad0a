/*
 * Go: positional superko or simple ko, no suicide, area scoring. Two passes in a row end a game.
 * A move is MOVE_PASS or a point, row * width + column with the top row first. Black is SIDE_FIRST.
 */
#ifndef BOARD_GO_GO_H
#define BOARD_GO_GO_H

#include "board/bits/random.h"
#include "board/board.h"

enum {
    GO_MAX_SIDE = 19,
    GO_MAX_POINTS = GO_MAX_SIDE * GO_MAX_SIDE,
    GO_MAX_MOVES = 2000,     /* a game that lasts this long is over */
    GO_MAX_SETUPS = 2000,    /* SGF nodes that add or remove stones */
    GO_MAX_NESTING = 2048,   /* of SGF variations; some servers nest every move */
    GO_PLAYOUT_FILLINGS = 3, /* a playout stops after this many moves for each point */
};

/* board_shape.variant */
enum { GO_SUPERKO, GO_SIMPLE_KO };

extern const board_game go_game;

/* The arrays are indexed by board_side. */
typedef struct {
    int moves;       /* since the start of the record or move list, passes included */
    int captures[2]; /* the stones that this side has taken */
    int stones[2];
    int area[2]; /* stones, and empty points that reach no stone of the other side */
    double komi;
} go_summary;

go_summary go_summarize(const board *b, const void *position);

/* Whether this text holds the start of an SGF game record. */
bool go_is_sgf(const char *text);

/* Sets the width and height of `shape` to those of an SGF record. */
bool go_sgf_shape(const char *text, board_shape *shape, board_reading *reading);

typedef struct {
    int moves;
    int lead; /* Black's area minus White's at the end */
} go_playout;

/*
 * A light Monte Carlo playout from the position's stones, with no ko pending. Each move is drawn
 * evenly from the legal points that are not the mover's own eyes; with none, it is a pass. An eye
 * is a point among the mover's stones with at most one diagonal held by the opponent, or none at an
 * edge. As is usual in playouts, only simple ko is checked.
 *
 * Each representation draws in the way that is fastest for it, so a seed gives each a different
 * game. `record` is NULL, or room for GO_PLAYOUT_FILLINGS moves for each point.
 */
go_playout go_play_out(const board *b, const void *position, random_state *random,
                       board_move *record);

/* The number of boards on which every chain has a liberty. False if that exceeds 64 bits. */
bool go_count_legal(const board *b, uint64_t *count);

#endif
