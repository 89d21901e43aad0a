/* Shogi for the mate search. As in its problems, the attacker must check on every move. */
#include "board/shogi/bitboard.h"
#include "board/shogi/shogi.h"
#include "solver/search/game.h"
#include "solver/search/mate.h"

static bool in_check(const board *b, const void *position)
{
    return shogi_find_threats(b->tables, position).checkers != 0;
}

static bool may_check(const shogi_tables *t, const shogi_position *p, board_move move, int king)
{
    int piece = shogi_piece(p->setup.side, shogi_dropped_kind(move));
    if (!shogi_is_drop(move)) {
        int from = shogi_from(move);
        /* It may uncover a slider. */
        if ((t->through[king][from] & ~t->bit[from] & p->mine & p->sliders) != 0) {
            return true;
        }
        piece = p->setup.cells[from] + shogi_promotes(move) * SHOGI_PROMOTED;
    }
    const shogi_reach *reach = &t->reach[piece][shogi_to(move)];
    return ((reach->steps | reach->slides) & t->bit[king]) != 0;
}

static int keep_likely_checks(const board *b, const void *position, board_move *moves, int count)
{
    const shogi_position *p = position;
    int king = p->kings[!p->setup.side];
    int kept = 0;
    for (int i = 0; king != SHOGI_NO_SQUARE && i < count; i++) {
        moves[kept] = moves[i];
        kept += may_check(b->tables, p, moves[kept], king);
    }
    return kept;
}

static const mate_game mate = {
    .checks_only = true,
    .in_check = in_check,
    .keep_likely_checks = keep_likely_checks,
};

const game_adapter shogi_adapter = {
    .family = {.name = "shogi",
               .sizes = "shogi",
               .summary = "shogi, for perft and mate proofs",
               .abilities = BITSOLVE_CAN_MATE,
               .style = "wedges"},
    .game = &shogi_game,
    .mate = &mate,
};
