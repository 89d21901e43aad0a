#include "solver/games/chess/problems.h"

#include <string.h>

#include "board/chess/array.h"
#include "board/chess/san.h"
#include "solver/games/chess/mate_in_one.h"
#include "solver/search/mate/checker.h"
#include "solver/search/mate/node.h"

_Static_assert(sizeof(chess_setup) <= CHECKER_SETUP, "the checker has room for a position");

CPU_DECLARE(mate_hooks, chess_mate);

static bool in_check(const board *b, const void *position)
{
    return chess_find_threats(b->tables, position).checkers != 0;
}

/* Promotion, en passant and castling are too rare to be worth ruling out. */
static bool may_check_directly(const chess_tables *t, const chess_position *p, board_move move)
{
    int from = chess_from(move);
    int to = chess_to(move);
    int king = p->their_king;
    if (chess_has(p->pawns, from)) {
        return chess_has(t->pawn[!p->side][king], to) || to == p->en_passant ||
               chess_promotion(move) != CHESS_EMPTY;
    }
    if (from == p->my_king) {
        return !chess_has(t->king[from], to);
    }
    chess_set origins = (chess_has(p->knights, from) ? t->knight[king] : 0) |
                        (chess_has(p->diagonal, from) ? t->diagonal[king] : 0) |
                        (chess_has(p->straight, from) ? t->straight[king] : 0);
    chess_set others = (p->mine | p->theirs) ^ chess_bit(from);
    return chess_has(origins, to) && (t->between[king][to] & others) == 0;
}

static int keep_likely_checks(const board *b, const void *position, board_move *moves, int count)
{
    chess_set discoverers = find_discoverers(b->tables, position);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        board_move move = moves[kept] = moves[i];
        kept += chess_has(discoverers, chess_from(move)) ||
                may_check_directly(b->tables, position, move);
    }
    return kept;
}

static void forget_counters(void *setup)
{
    size_t kept = offsetof(chess_setup, en_passant) + 1;
    memset((char *)setup + kept, 0, sizeof(chess_setup) - kept);
}

static const checker_rules rules = {&chess_array, .forget_counters = forget_counters};

const mate_game chess_problems = {
    .in_check = in_check,
    .keep_likely_checks = keep_likely_checks,
    .print_move = chess_write_numbered_san,
    .hooks = CPU_EACH(chess_mate),
    .rules = &rules,
};
