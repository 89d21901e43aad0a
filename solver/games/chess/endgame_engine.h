/* Chess endgames, as the adapter offers them. */
#ifndef SOLVER_GAMES_CHESS_ENDGAME_ENGINE_H
#define SOLVER_GAMES_CHESS_ENDGAME_ENGINE_H

#include "solver/database/distances.h"
#include "solver/search/engine.h"

extern const game_scoring endgame_scoring;
extern const game_engine endgame_engine;
extern const distance_index endgame_distances;

/* The engine's two views of a game such as chess:KRvKP: every legal placing of those men. */
bitsolve_status endgame_count(const bitsolve_game *game, void *kept,
                              const bitsolve_census_options *options, bitsolve_limits *limits,
                              bitsolve_tally *tally, bitsolve_error *error);
bitsolve_status endgame_label(const bitsolve_game *game, void *kept,
                              const bitsolve_label_options *options, bitsolve_limits *limits,
                              bitsolve_label_visitor *visit, void *context, bitsolve_error *error);

#endif
