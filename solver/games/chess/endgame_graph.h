/*
 * One set of men as a graph for the retrograde solver. Captures and promotions are its exits.
 *
 *     entry = | the kings' pair | side to move | 6 bits for each other man's square |
 *
 * Men 0 and 1 are White's king and Black's, and the rest follow as material_list gives them. Each
 * move has exactly one unmove, even through the symmetries, so moves are only ever counted.
 */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_GRAPH_H
#define SOLVER_GAMES_CHESS_ENDGAME_GRAPH_H

#include "board/chess/bitboard.h"
#include "board/chess/material.h"
#include "solver/database/distances.h"
#include "solver/platform/system.h"
#include "solver/retrograde/graph.h"

enum { GRAPH_MEN = MATERIAL_MOST_MEN, NOBODY = 0 /* since a king is never meant */ };

/* Two kings' number, and how the other men's squares change as the kings go to theirs. */
typedef struct {
    uint16_t pair;
    bool transposed;  /* after the flip, rows and columns are exchanged */
    bool on_diagonal; /* the kings are their own transposed image, so both images are stored */
    uint32_t flip;    /* to be XORed into the squares */
} king_pair;

/* What numbers one material's positions. */
typedef struct {
    int men, bits; /* those of the other men's squares */
    uint8_t pieces[GRAPH_MEN];
    bool has_like_men;
    const king_pair (*kings)[CHESS_SQUARES];
} endgame_form;

/* Where a capture or a promotion leads. */
typedef struct {
    endgame_form form;
    bool swaps_sides;
    uint8_t source[GRAPH_MEN];    /* which of our men each of its men is */
    const distance_score *scores; /* or NULL, if they are in the file */
    int layer;
} endgame_exit;

typedef struct {
    /* The last index is for CHESS_NO_SQUARE, where men that are absent stand. */
    chess_set reach[2 * CHESS_BLACK][CHESS_SQUARES + 1]; /* a piece's attacks on an empty board */
    chess_set between[CHESS_SQUARES + 1][CHESS_SQUARES + 1];
    chess_set behind[CHESS_SQUARES + 1][CHESS_SQUARES + 1]; /* the second, seen from the first */
    king_pair kings[2][CHESS_SQUARES][CHESS_SQUARES];       /* without pawns, and with */
    uint8_t pair_squares[CHESS_SQUARES * CHESS_SQUARES / 2][2];

    uint64_t entries;
    endgame_form form;
    bool has_en_passant;
    int others[2][GRAPH_MEN], other_count[2]; /* each side's men but its king */
    /* By the man that is taken, the man that is promoted, and its new kind. */
    endgame_exit exits[GRAPH_MEN][GRAPH_MEN][CHESS_KING];
    const table_file *file;
    size_t cache_bytes;
    table_cursor *cursors[SYSTEM_MAX_THREADS];
} endgame_graph;

/* The functions of a game_graph. */
typedef struct {
    bitsolve_status (*expand)(void *context, int worker, uint64_t entry, graph_node *node,
                              bitsolve_error *error);
    bitsolve_status (*unmoves)(void *context, int worker, uint64_t entry, graph_edge *parents,
                               int *count, bitsolve_error *error);
} endgame_kernel;

/* The tables that the exits lead to: each is a layer of the file, or else is in memory. */
typedef struct {
    const table_file *file;
    const chess_material *materials;
    const distance_score *const *scores; /* NULL with a file */
} endgame_exits;

/* These take men that do not favour Black. Without a file, free releases the graph. */
endgame_graph *endgame_graph_new(chess_material material, const endgame_exits *exits);
const endgame_kernel *endgame_kernel_for(cpu_path cpu);
/* As graph_solve. */
bitsolve_status endgame_solve(chess_material material, const endgame_exits *exits, cpu_path cpu,
                              size_t memory, bitsolve_limits *limits, graph_solution *solution,
                              bitsolve_error *error);

#endif
