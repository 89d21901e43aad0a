/* Chess for the mate search, and its endgames. */
#include "board/chess/bitboard.h"
#include "board/chess/chess.h"
#include "solver/games/chess/endgame_engine.h"
#include "solver/search/game.h"
#include "solver/search/mate.h"

static bool in_check(const board *b, const void *position)
{
    return chess_find_threats(b->tables, position).checkers != 0;
}

/* The pieces that are alone between one of the mover's sliders and the other king. */
static chess_set find_discoverers(const chess_tables *t, const chess_position *p)
{
    int king = p->their_king;
    chess_set in_line = (t->diagonal[king] & p->diagonal) | (t->straight[king] & p->straight);
    chess_set discoverers = 0;
    for (chess_set left = p->mine & in_line; left != 0; left &= left - 1) {
        chess_set shields = t->between[king][bits_lowest(left)] & (p->mine | p->theirs);
        discoverers |= (shields & (shields - 1)) == 0 ? shields : 0;
    }
    return discoverers;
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

static const mate_game mate = {.in_check = in_check, .keep_likely_checks = keep_likely_checks};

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
    .mate = &mate,
};
