#include "solver/games/shogi/problems.h"

#include <string.h>

#include "board/shogi/array.h"
#include "board/shogi/bitboard.h"
#include "board/shogi/validate.h"
#include "solver/search/mate/checker.h"
#include "solver/search/mate/node.h"

_Static_assert(sizeof(shogi_setup) <= CHECKER_SETUP, "the checker has room for a position");

CPU_DECLARE(mate_hooks, shogi_mate);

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

static void deal_spare_pieces(const board *b, void *position)
{
    shogi_setup setup;
    b->ops->store(b, position, &setup);
    shogi_deal_spare_pieces(&setup, !setup.side);
    b->ops->load(b, position, &setup);
}

static bool has_defender(const void *position)
{
    const shogi_position *p = position;
    return p->kings[!p->setup.side] != SHOGI_NO_SQUARE;
}

/* The checker's rules, on the array board. */

static void forget_counters(void *setup)
{
    size_t kept = offsetof(shogi_setup, side) + 1;
    memset((char *)setup + kept, 0, sizeof(shogi_setup) - kept);
}

static bool array_in_check(const void *setup)
{
    const shogi_setup *s = setup;
    return shogi_array_checkers(s, s->side) != 0;
}

static void concede(void *setup, uint64_t kept)
{
    shogi_setup *s = setup;
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        while (s->hands[!s->side][kind] > (uint8_t)(kept >> 8 * kind)) {
            s->hands[!s->side][kind]--;
            s->hands[s->side][kind]++;
        }
    }
}

static bool give_back(void *setup, board_move drop, board_move capture)
{
    shogi_setup *s = setup;
    if (shogi_to(capture) != shogi_to(drop)) {
        return false;
    }
    s->hands[!s->side][shogi_dropped_kind(drop)]--;
    s->hands[s->side][shogi_dropped_kind(drop)]++;
    return true;
}

static const checker_rules rules = {
    &shogi_array, forget_counters, array_in_check, shogi_is_drop, concede, give_back,
};

const mate_game shogi_problems = {
    .checks_only = true,
    .in_check = in_check,
    .keep_likely_checks = keep_likely_checks,
    .deal_spare_pieces = deal_spare_pieces,
    .has_defender = has_defender,
    .hooks = CPU_EACH(shogi_mate),
    .rules = &rules,
};
