/* Chess for the mate search, and its endgames. */
#include "board/chess/chess.h"
#include "board/chess/pgn.h"
#include "solver/games/chess/endgame_engine.h"
#include "solver/games/chess/problems.h"
#include "solver/play/format.h"

static const game_format formats[] = {{{"pgn", false, NULL}, &chess_pgn}, {.reader = NULL}};

const game_adapter chess_adapter = {
    .family = {.name = "chess",
               .sizes = "chess[:MEN]",
               .summary =
                   "chess, for perft, mate proofs and endgames of up to 5 men, such as chess:KRvKP",
               .abilities =
                   BITSOLVE_CAN_SOLVE | BITSOLVE_CAN_COUNT | BITSOLVE_CAN_STORE | BITSOLVE_CAN_MATE,
               .style = "chessmen"},
    .game = &chess_game,
    .scoring = &endgame_scoring,
    .engine = &endgame_engine,
    .distances = &endgame_distances,
    .formats = formats,
    .mate = &chess_problems,
};
