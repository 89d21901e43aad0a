/* Shogi for the solvers. */
#include "board/shogi/formats.h"
#include "board/shogi/shogi.h"
#include "solver/games/shogi/problems.h"
#include "solver/play/format.h"

/* CP932 is Shift JIS as Windows writes it. */
static const game_format formats[] = {
    {{"csa", false, "CP932"}, &shogi_csa}, {{"kifu", false, NULL}, &shogi_kifu},
    {{"kif", false, "CP932"}, &shogi_kif}, {{"bod", false, "CP932"}, &shogi_bod},
    {{"ki2", false, "CP932"}, &shogi_ki2}, {.reader = NULL},
};

const game_adapter shogi_adapter = {
    .family = {.name = "shogi",
               .sizes = "shogi",
               .summary = "shogi, for perft and mate proofs",
               .abilities = BITSOLVE_CAN_MATE,
               .style = "wedges"},
    .game = &shogi_game,
    .formats = formats,
    .mate = &shogi_problems,
};
