#include "board/chess/array.h"

#include <stdlib.h>
#include <string.h>

#include "board/pieces/move_list.h"

typedef struct {
    int dx, dy;
} step;

enum { STEPS = 8 };
static const step king_steps[STEPS] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                       {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
static const step knight_steps[STEPS] = {{-1, -2}, {1, -2}, {-2, -1}, {2, -1},
                                         {-2, 1},  {2, 1},  {-1, 2},  {1, 2}};

/* The square one step away, or CHESS_NO_SQUARE. */
static int neighbour(unsigned square, step s)
{
    unsigned x = square % CHESS_SIZE + s.dx;
    unsigned y = square / CHESS_SIZE + s.dy;
    return x < CHESS_SIZE && y < CHESS_SIZE ? (int)(y * CHESS_SIZE + x) : CHESS_NO_SQUARE;
}

static bool belongs_to(int piece, int side)
{
    return piece >= chess_piece(side, CHESS_PAWN) && piece <= chess_piece(side, CHESS_KING);
}

static bool slides(int kind, step s)
{
    return kind == CHESS_QUEEN || kind == (s.dx != 0 && s.dy != 0 ? CHESS_BISHOP : CHESS_ROOK);
}

static int pawn_dy(int side)
{
    return side == SIDE_FIRST ? -1 : 1;
}

/* Whether the first piece that is seen in this direction is that side's, and attacks back. */
static bool attacked_from(const chess_setup *p, int square, step s, int side)
{
    int adjacent = neighbour(square, s);
    int seen = adjacent;
    while (seen != CHESS_NO_SQUARE && p->cells[seen] == CHESS_EMPTY) {
        seen = neighbour(seen, s);
    }
    if (seen == CHESS_NO_SQUARE || !belongs_to(p->cells[seen], side)) {
        return false;
    }
    int kind = p->cells[seen] % CHESS_BLACK;
    bool steps = kind == CHESS_KING || (kind == CHESS_PAWN && s.dx != 0 && s.dy == -pawn_dy(side));
    return slides(kind, s) || (steps && seen == adjacent);
}

static int attackers(const chess_setup *p, int square, int side)
{
    int count = 0;
    for (int i = 0; i < STEPS; i++) {
        int jump = neighbour(square, knight_steps[i]);
        count += jump != CHESS_NO_SQUARE && p->cells[jump] == chess_piece(side, CHESS_KNIGHT);
        count += attacked_from(p, square, king_steps[i], side);
    }
    return count;
}

static int find_king(const chess_setup *p, int side)
{
    const uint8_t *king = memchr(p->cells, chess_piece(side, CHESS_KING), sizeof p->cells);
    return (int)(king - p->cells);
}

int chess_array_checkers(const chess_setup *p, int side)
{
    return attackers(p, find_king(p, side), !side);
}

static void make_move(chess_setup *p, board_move move)
{
    int from = chess_from(move);
    int to = chess_to(move);
    int kind = p->cells[from] % CHESS_BLACK;
    bool resets_clock = kind == CHESS_PAWN || p->cells[to] != CHESS_EMPTY;

    p->cells[from] = CHESS_EMPTY;
    p->cells[to] = chess_piece(p->side, chess_promotion(move) != 0 ? chess_promotion(move) : kind);
    if (kind == CHESS_PAWN && to == p->en_passant) {
        p->cells[to - chess_forward(p->side)] = CHESS_EMPTY;
    }
    if (kind == CHESS_KING && abs(to - from) == 2) {
        p->cells[chess_rook_home(p->side, to > from ? CHESS_KINGSIDE : CHESS_QUEENSIDE)] = 0;
        p->cells[(from + to) / 2] = chess_piece(p->side, CHESS_ROOK);
    }
    for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
        if (kind == CHESS_KING || from == chess_rook_home(p->side, wing)) {
            p->castling &= (uint8_t)~chess_right(p->side, wing);
        }
        if (to == chess_rook_home(!p->side, wing)) {
            p->castling &= (uint8_t)~chess_right(!p->side, wing);
        }
    }
    bool two_steps = kind == CHESS_PAWN && abs(to - from) == 2 * CHESS_SIZE;
    p->en_passant = (uint8_t)(two_steps ? (from + to) / 2 : CHESS_NO_SQUARE);
    p->halfmove_clock = resets_clock ? 0 : p->halfmove_clock + 1;
    p->move_number += p->side == SIDE_SECOND;
    p->side = !p->side;
}

typedef struct {
    const chess_setup *p;
    int king;
    bool in_check;
    move_list list;
    bool suspect; /* the piece at hand may expose the king, so its moves must be tried */
} generator;

/* Whether the king, which is not in check, would be without the piece on this square. */
static bool is_pinned(const generator *g, int square)
{
    int dx = square % CHESS_SIZE - g->king % CHESS_SIZE;
    int dy = square / CHESS_SIZE - g->king / CHESS_SIZE;
    if (dx != 0 && dy != 0 && abs(dx) != abs(dy)) {
        return false;
    }
    chess_setup without = *g->p;
    without.cells[square] = CHESS_EMPTY;
    step towards = {(dx > 0) - (dx < 0), (dy > 0) - (dy < 0)};
    return attacked_from(&without, g->king, towards, !without.side);
}

static void offer(generator *g, int from, int to, int promotion)
{
    board_move move = chess_move(from, to, promotion);
    if (g->suspect || to == g->p->en_passant) {
        chess_setup after = *g->p;
        make_move(&after, move);
        if (attackers(&after, from == g->king ? to : g->king, after.side) != 0) {
            return;
        }
    }
    move_list_insert(&g->list, move);
}

static void offer_pawn_move(generator *g, int from, int to)
{
    if (to >= CHESS_SIZE && to < CHESS_SQUARES - CHESS_SIZE) {
        offer(g, from, to, CHESS_EMPTY);
        return;
    }
    for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
        offer(g, from, to, kind);
    }
}

static void add_pawn_moves(generator *g, int from)
{
    const chess_setup *p = g->p;
    int ahead = from + chess_forward(p->side);
    if (p->cells[ahead] == CHESS_EMPTY) {
        offer_pawn_move(g, from, ahead);
        bool unmoved = from / CHESS_SIZE == (p->side == SIDE_FIRST ? CHESS_SIZE - 2 : 1);
        if (unmoved && p->cells[ahead + chess_forward(p->side)] == CHESS_EMPTY) {
            offer_pawn_move(g, from, ahead + chess_forward(p->side));
        }
    }
    for (int dx = -1; dx <= 1; dx += 2) {
        int to = neighbour(from, (step){dx, pawn_dy(p->side)});
        if (to != CHESS_NO_SQUARE && (belongs_to(p->cells[to], !p->side) || to == p->en_passant)) {
            offer_pawn_move(g, from, to);
        }
    }
}

static void add_piece_moves(generator *g, int from, int kind)
{
    const chess_setup *p = g->p;
    bool one_step = kind == CHESS_KNIGHT || kind == CHESS_KING;
    for (int i = 0; i < STEPS; i++) {
        step s = kind == CHESS_KNIGHT ? knight_steps[i] : king_steps[i];
        if (!one_step && !slides(kind, s)) {
            continue;
        }
        for (int to = neighbour(from, s);
             to != CHESS_NO_SQUARE && !belongs_to(p->cells[to], p->side); to = neighbour(to, s)) {
            offer(g, from, to, CHESS_EMPTY);
            if (one_step || p->cells[to] != CHESS_EMPTY) {
                break;
            }
        }
    }
}

static void add_castling(generator *g, int wing)
{
    const chess_setup *p = g->p;
    if (g->in_check || (p->castling & chess_right(p->side, wing)) == 0) {
        return;
    }
    int home = chess_king_home(p->side);
    int dx = wing == CHESS_KINGSIDE ? 1 : -1;
    for (int square = home + dx; square != chess_rook_home(p->side, wing); square += dx) {
        if (p->cells[square] != CHESS_EMPTY) {
            return;
        }
    }
    if (attackers(p, home + dx, !p->side) == 0) {
        offer(g, home, home + 2 * dx, CHESS_EMPTY);
    }
}

static int list_moves(const chess_setup *p, board_move *moves)
{
    generator g = {p, find_king(p, p->side), chess_array_checkers(p, p->side) != 0,
                   .list = {moves, 0}};
    for (int from = 0; from < CHESS_SQUARES; from++) {
        if (!belongs_to(p->cells[from], p->side)) {
            continue;
        }
        int kind = p->cells[from] % CHESS_BLACK;
        g.suspect = g.in_check || kind == CHESS_KING || is_pinned(&g, from);
        if (kind == CHESS_PAWN) {
            add_pawn_moves(&g, from);
        } else {
            add_piece_moves(&g, from, kind);
        }
        if (kind == CHESS_KING) {
            add_castling(&g, CHESS_KINGSIDE);
            add_castling(&g, CHESS_QUEENSIDE);
        }
    }
    return g.list.count;
}

static board_verdict judge(const board *b, const void *position)
{
    (void)b;
    const chess_setup *p = position;
    board_move list[BOARD_MAX_MOVES];
    if (list_moves(p, list) > 0) {
        return VERDICT_PLAYING;
    }
    return chess_array_checkers(p, p->side) != 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

typedef chess_setup array_position;
#define ARRAY_OPS chess_array
#include "board/pieces/array_ops.h"
