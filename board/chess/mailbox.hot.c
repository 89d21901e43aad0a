/* The chess mailbox's moves, which are legal as generated. mailbox.h has the layout. */
#include "board/chess/mailbox.h"

#include <stdlib.h>
#include <string.h>

#include "board/chess/promotions.h"

/* Each call has constant directions, and so becomes straight code. */
#define UNROLLED __attribute__((always_inline)) static inline

typedef chess_mailbox_tables mailbox_tables;
typedef chess_mailbox mailbox_position;

static void prepare_pair(mailbox_tables *t, int from, int to)
{
    int dx = to % CHESS_ROW - from % CHESS_ROW, dy = to / CHESS_ROW - from / CHESS_ROW;
    int squared = dx * dx + dy * dy;
    bool diagonal = abs(dx) == abs(dy), straight = dx == 0 || dy == 0;
    if (diagonal != straight) {
        t->kinds[from][to] = (uint8_t)(1 << CHESS_QUEEN | (squared <= 2) << CHESS_KING |
                                       1 << (diagonal ? CHESS_BISHOP : CHESS_ROOK));
        t->steps[from][to] = (int8_t)((to - from) / abs(dx != 0 ? dx : dy));
    } else if (squared == 5) {
        t->kinds[from][to] = 1 << CHESS_KNIGHT;
    }
}

static void prepare(void *tables, const board_shape *shape)
{
    (void)shape;
    mailbox_tables *t = tables;
    for (int square = 0; square < CHESS_SQUARES; square++) {
        int cell = (square / CHESS_SIZE + 2) * CHESS_ROW + square % CHESS_SIZE + 1;
        t->cell_of[square] = (uint8_t)cell;
        t->square_of[cell] = (uint8_t)square;
        t->staying[cell] = (uint16_t)chess_move(square, square, CHESS_EMPTY);
        t->rights_kept[square] = CHESS_ALL_RIGHTS;
    }
    for (int pair = 0; pair < CHESS_SQUARES * CHESS_SQUARES; pair++) {
        prepare_pair(t, t->cell_of[pair / CHESS_SQUARES], t->cell_of[pair % CHESS_SQUARES]);
    }
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        for (int wing = CHESS_KINGSIDE; wing <= CHESS_QUEENSIDE; wing++) {
            t->rights_kept[chess_king_home(side)] ^= chess_right(side, wing);
            t->rights_kept[chess_rook_home(side, wing)] ^= chess_right(side, wing);
        }
    }
}

static void load(const board *b, void *position, const void *setup)
{
    const mailbox_tables *t = b->tables;
    const chess_setup *s = setup;
    chess_mailbox *p = position;
    *p = (chess_mailbox){.side = s->side,
                         .castling = s->castling,
                         .en_passant = s->en_passant,
                         .halfmove_clock = s->halfmove_clock,
                         .move_number = s->move_number};
    memset(p->cells, CHESS_BORDER, sizeof p->cells);
    for (int square = 0; square < CHESS_SQUARES; square++) {
        int piece = s->cells[square];
        p->cells[t->cell_of[square]] = 0;
        if (piece != CHESS_EMPTY) {
            chess_mailbox_add(p, piece / CHESS_BLACK, piece % CHESS_BLACK, t->cell_of[square]);
        }
    }
}

static void store(const board *b, const void *position, void *setup)
{
    const mailbox_tables *t = b->tables;
    const chess_mailbox *p = position;
    chess_setup *s = setup;
    *s = (chess_setup){{0}, p->side, p->castling, p->en_passant, p->halfmove_clock, p->move_number};
    for (int square = 0; square < CHESS_SQUARES; square++) {
        s->cells[square] = (uint8_t)chess_mailbox_get(p, t->cell_of[square]);
    }
}

static void make_move(const mailbox_tables *t, chess_mailbox *p, board_move move)
{
    chess_mailbox_play(t, p, move);
}

/* Whether the opponent attacks a cell that does not hold a piece of the side to move. */
static bool is_attacked(const mailbox_tables *t, const chess_mailbox *p, int cell)
{
    int enemy = !p->side, ahead = cell + chess_mailbox_forward(p->side);
    if (chess_mailbox_has_pawn(p, enemy, ahead - 1) ||
        chess_mailbox_has_pawn(p, enemy, ahead + 1) ||
        (t->kinds[cell][p->lists[enemy][CHESS_KING_SLOT]] & 1 << CHESS_KING) != 0) {
        return true;
    }
#pragma GCC unroll 4
    for (int kind = CHESS_KNIGHT; kind <= CHESS_QUEEN; kind++) {
        for (const uint8_t *from = &p->lists[enemy][chess_first_slot(kind)]; *from != 0; from++) {
            if ((t->kinds[cell][*from] & 1 << kind) != 0 &&
                (kind == CHESS_KNIGHT ||
                 chess_mailbox_walk(p, cell, t->steps[cell][*from]) == *from)) {
                return true;
            }
        }
    }
    return false;
}

/* A piece that is about to move. A step adds one constant to its cell, and another to its move. */
typedef struct {
    const uint8_t *cell;
    board_move stay; /* from its square to the same */
    unsigned own;    /* its colour's bit */
} mover;

UNROLLED mover mover_on(const mailbox_tables *t, const chess_mailbox *p, int cell, unsigned own)
{
    return (mover){&p->cells[cell], t->staying[cell], own};
}

UNROLLED board_move move_by(int dx, int dy)
{
    return (dy * CHESS_SIZE + dx) * chess_move(0, 1, 0);
}

/* Every move is written, and the list grows past the good ones: there is no branch to guess. */
UNROLLED board_move *add_if(board_move *end, board_move move, bool good)
{
    *end = move;
    return end + good;
}

UNROLLED board_move *add_step(board_move *end, mover m, int dx, int dy)
{
    return add_if(end, m.stay + move_by(dx, dy), (m.cell[dy * CHESS_ROW + dx] & m.own) == 0);
}

UNROLLED board_move *add_ray(board_move *end, mover m, int dx, int dy)
{
    if ((m.cell[dy * CHESS_ROW + dx] & m.own) != 0) {
        return end;
    }
    for (; m.cell[dy * CHESS_ROW + dx] == 0; m.cell += dy * CHESS_ROW + dx) {
        *end++ = m.stay += move_by(dx, dy);
    }
    return add_step(end, m, dx, dy);
}

UNROLLED board_move *add_piece(board_move *end, mover m, int kind)
{
#pragma GCC unroll 4
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 * 2 - 1, y = corner / 2 * 2 - 1;
        if (kind == CHESS_KNIGHT) {
            end = add_step(add_step(end, m, x, 2 * y), m, 2 * x, y);
        }
        if (kind == CHESS_BISHOP || kind == CHESS_QUEEN) {
            end = add_ray(end, m, x, y);
        }
        if (kind == CHESS_ROOK || kind == CHESS_QUEEN) {
            end = add_ray(end, m, (x + y) / 2, (x - y) / 2);
        }
    }
    return end;
}

UNROLLED board_move *add_pawn(board_move *first, mover m, int side)
{
    int dy = side == SIDE_FIRST ? -1 : 1, enemy = CHESS_WHITE_BIT << !side;
    const uint8_t *ahead = m.cell + (ptrdiff_t)dy * CHESS_ROW;
    bool top = m.stay < chess_move(2 * CHESS_SIZE, 0, 0);
    bool bottom = m.stay >= chess_move(CHESS_SQUARES - 2 * CHESS_SIZE, 0, 0);
    bool unmoved = side == SIDE_FIRST ? bottom : top;
    board_move *end = add_if(first, m.stay + move_by(0, dy), *ahead == 0);
    end = add_if(end, m.stay + move_by(0, 2 * dy),
                 (*ahead | ahead[(ptrdiff_t)dy * CHESS_ROW] | !unmoved) == 0);
    /* A capture is rare enough for a branch. */
    for (int dx = -1; dx <= 1; dx += 2) {
        if (__builtin_expect((uint8_t)(ahead[dx] - enemy) <= CHESS_SLOT_BITS, 0)) {
            *end++ = m.stay + move_by(dx, dy);
        }
    }
    return (side == SIDE_FIRST ? top : bottom) ? chess_promote_all(first, end) : end;
}

/* Keeps a pinned piece's moves that stay on its line to the king. */
static board_move *keep_in_line(const mailbox_tables *t, int king, int cell, board_move *first,
                                const board_move *end)
{
    board_move *kept = first;
    for (; first < end; first++) {
        int to = t->cell_of[chess_to(*first)];
        kept = add_if(kept, *first, t->steps[king][to] == t->steps[king][cell]);
    }
    return kept;
}

/* Keeps the moves that take the checker or come between. */
static board_move *keep_defences(const mailbox_tables *t, int king, int checker, board_move *first,
                                 const board_move *end)
{
    int step = (int)t->steps[king][checker];
    board_move *kept = first;
    for (; first < end; first++) {
        int to = t->cell_of[chess_to(*first)];
        bool between =
            (step != 0) & (t->steps[king][to] == step) & (t->steps[checker][to] == -step);
        kept = add_if(kept, *first, (to == checker) | between);
    }
    return kept;
}

UNROLLED board_move *add_kind(const mailbox_tables *t, const chess_mailbox *p, board_move *end,
                              uint64_t pinned, int side, int kind)
{
    for (const uint8_t *piece = &p->lists[side][chess_first_slot(kind)]; *piece != 0; piece++) {
        int cell = *piece;
        mover m = mover_on(t, p, cell, CHESS_WHITE_BIT << side);
        board_move *first = end;
        end = kind == CHESS_PAWN ? add_pawn(end, m, side) : add_piece(end, m, kind);
        if (__builtin_expect(pinned != 0, 0) && (pinned >> (piece - p->lists[side]) & 1) != 0) {
            end = keep_in_line(t, p->lists[side][CHESS_KING_SLOT], cell, first, end);
        }
    }
    return end;
}

/* Two pawns leave one rank, so this alone is tried out. */
static board_move *add_en_passant(const mailbox_tables *t, const chess_mailbox *p, board_move *end,
                                  int from)
{
    board_move move = chess_move(t->square_of[from], p->en_passant, CHESS_EMPTY);
    chess_mailbox after = *p;
    make_move(t, &after, move);
    return add_if(end, move, chess_mailbox_find_threats(t, &after, p->side).checkers == 0);
}

UNROLLED board_move *add_castling(const mailbox_tables *t, const chess_mailbox *p, board_move *end,
                                  int king, int wing)
{
    int dx = wing == CHESS_KINGSIDE ? 1 : -1;
    int blocked = p->cells[king + dx] | p->cells[king + 2 * dx] | (dx < 0 ? p->cells[king - 3] : 0);
    if (blocked == 0 && (p->castling & chess_right(p->side, wing)) != 0 &&
        !is_attacked(t, p, king + dx) && !is_attacked(t, p, king + 2 * dx)) {
        *end++ = chess_move(t->square_of[king], t->square_of[king + 2 * dx], CHESS_EMPTY);
    }
    return end;
}

UNROLLED board_move *add_king(const mailbox_tables *t, const chess_mailbox *p, board_move *end,
                              const chess_mailbox_threats *threats)
{
    int king = p->lists[p->side][CHESS_KING_SLOT];
    mover m = mover_on(t, p, king, CHESS_WHITE_BIT << p->side);
    board_move *first = end, *last = end;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        last = i != 4 ? add_step(last, m, i % 3 - 1, i / 3 - 1) : last;
    }
    for (; first < last; first++) {
        int to = t->cell_of[chess_to(*first)];
        end =
            add_if(end, *first,
                   to != threats->behind[0] && to != threats->behind[1] && !is_attacked(t, p, to));
    }
    if (threats->checkers == 0 && p->castling != 0) {
        end = add_castling(t, p, end, king, CHESS_KINGSIDE);
        end = add_castling(t, p, end, king, CHESS_QUEENSIDE);
    }
    return end;
}

static int list_moves(const mailbox_tables *t, const chess_mailbox *p, board_move *restrict moves)
{
    int side = p->side;
    chess_mailbox_threats threats = chess_mailbox_find_threats(t, p, side);
    board_move *end = moves;
    if (threats.checkers < 2) {
        end = side == SIDE_FIRST ? add_kind(t, p, end, threats.pinned, SIDE_FIRST, CHESS_PAWN)
                                 : add_kind(t, p, end, threats.pinned, SIDE_SECOND, CHESS_PAWN);
        end = add_kind(t, p, end, threats.pinned, side, CHESS_KNIGHT);
        end = add_kind(t, p, end, threats.pinned, side, CHESS_BISHOP);
        end = add_kind(t, p, end, threats.pinned, side, CHESS_ROOK);
        end = add_kind(t, p, end, threats.pinned, side, CHESS_QUEEN);
    }
    if (threats.checkers == 1) {
        end = keep_defences(t, p->lists[side][CHESS_KING_SLOT], threats.checker, moves, end);
    }
    for (int aside = -1; aside <= 1 && p->en_passant != CHESS_NO_SQUARE; aside += 2) {
        int from = t->cell_of[p->en_passant] - chess_mailbox_forward(side) + aside;
        end = chess_mailbox_has_pawn(p, side, from) ? add_en_passant(t, p, end, from) : end;
    }
    return (int)(add_king(t, p, end, &threats) - moves);
}

/* Nearly always a free pawn can move, and no list is needed. */
static board_verdict judge(const board *b, const void *position)
{
    const chess_mailbox *p = position;
    chess_mailbox_threats threats = chess_mailbox_find_threats(b->tables, p, p->side);
    for (int slot = 0; threats.checkers == 0 && p->lists[p->side][slot] != 0; slot++) {
        int ahead = p->lists[p->side][slot] + chess_mailbox_forward(p->side);
        if (p->cells[ahead] == 0 && (threats.pinned >> slot & 1) == 0) {
            return VERDICT_PLAYING;
        }
    }
    board_move moves[BOARD_MAX_MOVES];
    if (list_moves(b->tables, p, moves) > 0) {
        return VERDICT_PLAYING;
    }
    return threats.checkers != 0 ? VERDICT_LOST : VERDICT_DRAWN;
}

#define MAILBOX_OPS CPU_NAME(chess_mailbox_ops)
#define MAILBOX_UNSORTED CPU_NAME(unsorted_chess_mailbox)
#include "board/pieces/mailbox_ops.h"
