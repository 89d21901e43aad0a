/* What the suites of Othello, chess and shogi share: the same operations, on each of the boards. */
#ifndef BENCH_TREES_SUITE_H
#define BENCH_TREES_SUITE_H

#include "bench/entrant.h"

/* Reading and writing a square, which board_ops does not offer, in each game's three layouts. */
typedef struct {
    bench_cell_passes array, mailbox, bitboard;
} tree_cell_passes;

CPU_DECLARE(tree_cell_passes, othello_cell_passes);
CPU_DECLARE(tree_cell_passes, chess_cell_passes);
CPU_DECLARE(tree_cell_passes, shogi_cell_passes);

typedef struct {
    const char *name, *file;
    bool rotated; /* it keeps more than the layout whose squares are timed */
    const board_ops *unsorted[CPU_PATHS]; /* NULL where the usual order costs nothing */
} tree_bitboard;

typedef struct {
    bench_game_info info;
    int playout_plies; /* 0 for the whole game */
    int perft_depth, search_depth;
    size_t playouts, perfts, searches; /* how many of the positions each job starts from */
    const char *bulk_note;
    /* Chooses where and what to write, given a legal move. */
    void (*choose_write)(bench_cell_input *input, board_side side, board_move move);
    const tree_cell_passes *cells[CPU_PATHS];
    const board_ops *mailbox[CPU_PATHS]; /* one that leaves its moves unsorted */
    const char *array_file;
    tree_bitboard bitboards[5]; /* ends with a NULL name */
} tree_game;

/* Adds the plain twin, the mailbox, the bitboards and any board of the user's. */
bench_game *bench_add_tree_game(bench_suite *suite, const tree_game *tree);

#endif
