/*
 * Endgames of up to four men with castling rights, which the tables leave out. The positions that
 * keep a right are few, since a king and a rook stay at home. They are found by play, and solved as
 * a graph whose exits are the moves that give up the last right.
 */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_CASTLING_H
#define SOLVER_GAMES_CHESS_ENDGAME_CASTLING_H

#include "board/chess/bitboard.h"
#include "solver/platform/limits.h"

typedef struct castling_table castling_table;

typedef struct {
    const board *board;
    /* The distance_score of a position without rights. Any thread may ask. */
    int (*score)(const void *context, const chess_position *position);
    const void *context;
} castling_exits;

/* *table may be NULL. Unless it holds the position, it is replaced by one that does. */
bitsolve_status castling_score(castling_table **table, const castling_exits *exits,
                               const chess_position *position, bitsolve_limits *limits, int *score,
                               bitsolve_error *error);
void castling_free(castling_table *table);

#endif
