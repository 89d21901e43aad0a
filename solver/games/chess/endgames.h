/* The endgame tables that a solver has built in memory. Threads may share them. */
#ifndef SOLVER_GAMES_CHESS_ENDGAMES_H
#define SOLVER_GAMES_CHESS_ENDGAMES_H

#include "solver/games/chess/endgame_index.h"

/* A position with no more men than this has its tables built as they are needed. */
enum { ENDGAMES_ON_THE_SPOT = 4 };

/* This is what a chess solver keeps: see game_engine. */
typedef struct endgame_store endgame_store;

/* NULL when memory runs out. */
endgame_store *endgames_new(const bitsolve_game *game);
void endgames_free(endgame_store *store);
const endgame_index *endgames_index(const endgame_store *store);

/*
 * Builds what is missing of the tables for these men, with the threads and memory that `means`
 * allows. The call under `limits` has begun. The scores last as long as the store.
 */
bitsolve_status endgames_build(endgame_store *store, chess_material material,
                               bitsolve_limits *limits, const bitsolve_limits *means,
                               const distance_score **scores, bitsolve_error *error);

/* A position's score. DISTANCE_NONE if it has castling rights, or its table is not built. */
int endgames_probe(const endgame_store *store, const chess_position *position);

/* The score of a position of at most ENDGAMES_ON_THE_SPOT men, building what that takes. */
bitsolve_status endgames_score(endgame_store *store, const chess_position *position,
                               bitsolve_limits *limits, const bitsolve_limits *means, int *score,
                               bitsolve_error *error);

#endif
