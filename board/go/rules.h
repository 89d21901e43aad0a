/*
 * Go: positional superko or simple ko, no suicide, area scoring. Two passes in a row end a game.
 * A move is MOVE_PASS or a point, row * width + column with the top row first. Black is SIDE_FIRST.
 *
 * A position has two parts. A representation keeps the stones, and knows of chains, liberties
 * and captures. The go_state before them is the same for all: the turn, the passes and the history
 * that the ko rules need. rules.c makes a board_ops of the two.
 */
#ifndef BOARD_GO_RULES_H
#define BOARD_GO_RULES_H

#include <stdalign.h>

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

/* The arrays are indexed by board_side. */
typedef struct {
    int moves;       /* since the start of the record or move list, passes included */
    int captures[2]; /* the stones that this side has taken */
    int stones[2];
    int area[2]; /* stones, and empty points that reach no stone of the other side */
    double komi;
} go_summary;

go_summary go_summarize(const board *b, const void *position);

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

/* As bits, so that a set of colours is their sum. */
typedef uint8_t go_colour;
enum { GO_EMPTY = 0, GO_BLACK = 1, GO_WHITE = 2 };

static inline go_colour go_colour_of(board_side side)
{
    return side == SIDE_FIRST ? GO_BLACK : GO_WHITE;
}

static inline board_side go_opponent(board_side side)
{
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

static inline int go_points(const board_shape *shape)
{
    return shape->width * shape->height;
}

/* What a representation does. Its tables begin with a pointer to this. */
typedef struct {
    void (*load)(const void *tables, void *stones, const go_colour *points);
    void (*store)(const void *tables, const void *stones, go_colour *points);
    /* Lists the empty points on which a stone would not be suicide, in board order. */
    int (*open_points)(const void *tables, const void *stones, board_side side, board_move *moves);
    /* Lists the stones that a stone on such a point would capture, in any order. */
    int (*victims)(const void *tables, const void *stones, board_side side, board_move move,
                   board_move *victims);
    void (*place)(const void *tables, void *stones, board_side side, board_move move);
    void (*area)(const void *tables, const void *stones, int area[2]);
    go_playout (*play_out)(const void *tables, const void *stones, board_side side,
                           random_state *random, board_move *record);
    go_colour (*get)(const void *tables, const void *stones, int point);
} go_stones_ops;

/* What a position holds beside its stones and their history. */
typedef struct {
    board_side to_move;
    int passes; /* in a row, just played */
    int moves;
    int captures[2];
    int komi; /* in hundredths of a point */
} go_tally;

/* The set-up of board_ops.load and store. It has no history, only the points that ko now bars. */
typedef struct {
    go_tally tally;
    go_colour points[GO_MAX_POINTS];
    bool barred[GO_MAX_POINTS];
} go_setup;

/* A stone that came or went. A pass is a change of GO_EMPTY. */
typedef struct {
    uint16_t point;
    go_colour colour;
    bool begins_move;
} go_change;

typedef struct {
    alignas(BOARD_ALIGNMENT) go_tally tally;
    bool barred[GO_MAX_POINTS];    /* by the set-up, for the first move only */
    go_colour held[GO_MAX_POINTS]; /* the colours that have stood on each point */
    int change_count;
    go_change changes[GO_MAX_POINTS + 2 * GO_MAX_MOVES]; /* a stone comes once and goes once */
} go_state;

static inline const go_stones_ops *go_ops_of(const board *b)
{
    return *(const go_stones_ops *const *)b->tables;
}

static inline const void *go_stones_of(const go_state *state)
{
    return state + 1;
}

/* Fails, giving the cause, unless the side to move may play here. The game may be over. */
bool go_check_move(const board *b, const void *position, board_move move, board_reading *reading);

/* A point whose chain has no liberty, or MOVE_NONE: only then may the set-up be loaded. */
board_move go_smothered_point(const board_shape *shape, const go_colour *points);

void go_load(const board *b, void *position, const void *setup);
void go_store(const board *b, const void *position, void *setup);
board_side go_to_move(const board *b, const void *position);
board_verdict go_judge(const board *b, const void *position);
int go_moves(const board *b, const void *position, board_move *moves);
void go_play(const board *b, void *position, board_move move);

/* The members that every representation's board_ops shares. */
#define GO_RULES(tables_type, stones_type)                                                         \
    .tables_size = sizeof(tables_type), .position_size = sizeof(go_state) + sizeof(stones_type),   \
    .load = go_load, .store = go_store, .to_move = go_to_move, .judge = go_judge,                  \
    .moves = go_moves, .play = go_play

CPU_DECLARE(board_ops, go_array);
CPU_DECLARE(board_ops, go_narrow);
CPU_DECLARE(board_ops, go_wide);

#endif
