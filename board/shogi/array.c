#include "board/shogi/array.h"

#include <stdlib.h>
#include <string.h>

#include "board/pieces/move_list.h"

enum { DIRECTIONS = 10 };

/* As Black sees them; White's are the opposites. */
static const struct {
    int dx, dy;
} directions[DIRECTIONS] = {{-1, -2}, {1, -2}, {-1, -1}, {0, -1}, {1, -1},
                            {-1, 0},  {1, 0},  {-1, 1},  {0, 1},  {1, 1}};

/* How far each kind goes in each direction: the knight's two, then its neighbours row by row. */
static const uint8_t ranges[SHOGI_WHITE][DIRECTIONS] = {
    [SHOGI_PAWN] = {0, 0, 0, 1, 0, 0, 0, 0, 0, 0},
    [SHOGI_LANCE] = {0, 0, 0, 8, 0, 0, 0, 0, 0, 0},
    [SHOGI_KNIGHT] = {1, 1, 0, 0, 0, 0, 0, 0, 0, 0},
    [SHOGI_SILVER] = {0, 0, 1, 1, 1, 0, 0, 1, 0, 1},
    [SHOGI_BISHOP] = {0, 0, 8, 0, 8, 0, 0, 8, 0, 8},
    [SHOGI_ROOK] = {0, 0, 0, 8, 0, 8, 8, 0, 8, 0},
    [SHOGI_GOLD] = {0, 0, 1, 1, 1, 1, 1, 0, 1, 0},
    [SHOGI_KING] = {0, 0, 1, 1, 1, 1, 1, 1, 1, 1},
    [SHOGI_HORSE] = {0, 0, 8, 1, 8, 1, 1, 8, 1, 8},
    [SHOGI_DRAGON] = {0, 0, 1, 8, 1, 8, 8, 1, 8, 1},
};

static int range(int piece, int direction)
{
    int kind = piece % SHOGI_WHITE;
    return ranges[kind > SHOGI_KING && kind < SHOGI_HORSE ? SHOGI_GOLD : kind][direction];
}

/* The square one step away in this side's direction, or SHOGI_NO_SQUARE. */
static int neighbour(unsigned square, int direction, int side)
{
    int sign = side == SIDE_FIRST ? 1 : -1;
    unsigned x = square % SHOGI_SIZE + sign * directions[direction].dx;
    unsigned y = square / SHOGI_SIZE + sign * directions[direction].dy;
    return x < SHOGI_SIZE && y < SHOGI_SIZE ? (int)(y * SHOGI_SIZE + x) : SHOGI_NO_SQUARE;
}

static bool belongs_to(int piece, int side)
{
    return piece != SHOGI_EMPTY && piece / SHOGI_WHITE == side;
}

static int find_king(const shogi_setup *p, int side)
{
    const uint8_t *king = memchr(p->cells, shogi_piece(side, SHOGI_KING), sizeof p->cells);
    return king != NULL ? (int)(king - p->cells) : SHOGI_NO_SQUARE;
}

/* Looking out in one of our directions, we see the piece that would come by the same of theirs. */
int shogi_array_checkers(const shogi_setup *p, int side)
{
    int king = find_king(p, side);
    int count = 0;
    for (int direction = 0; king != SHOGI_NO_SQUARE && direction < DIRECTIONS; direction++) {
        int seen = neighbour(king, direction, side);
        int distance = 1;
        for (; seen != SHOGI_NO_SQUARE && p->cells[seen] == SHOGI_EMPTY; distance++) {
            seen = neighbour(seen, direction, side);
        }
        count += seen != SHOGI_NO_SQUARE && belongs_to(p->cells[seen], !side) &&
                 distance <= range(p->cells[seen], direction);
    }
    return count;
}

bool shogi_array_is_stranded(int piece, int square)
{
    int kind = piece % SHOGI_WHITE;
    int needed = kind == SHOGI_KNIGHT ? 2 : kind == SHOGI_PAWN || kind == SHOGI_LANCE;
    return shogi_ranks_ahead(piece / SHOGI_WHITE, square) < needed;
}

int shogi_array_pawns_on_file(const shogi_setup *p, int side, int square)
{
    int count = 0;
    for (square %= SHOGI_SIZE; square < SHOGI_SQUARES; square += SHOGI_SIZE) {
        count += p->cells[square] == shogi_piece(side, SHOGI_PAWN);
    }
    return count;
}

static void make_move(shogi_setup *p, board_move move)
{
    int to = shogi_to(move);
    if (shogi_is_drop(move)) {
        p->hands[p->side][shogi_dropped_kind(move)]--;
        p->cells[to] = shogi_piece(p->side, shogi_dropped_kind(move));
    } else {
        if (p->cells[to] != SHOGI_EMPTY) {
            p->hands[p->side][shogi_kind_in_hand(p->cells[to])]++;
        }
        p->cells[to] = p->cells[shogi_from(move)];
        if (shogi_promotes(move)) {
            p->cells[to] += SHOGI_PROMOTED;
        }
        p->cells[shogi_from(move)] = SHOGI_EMPTY;
    }
    p->side = !p->side;
    p->move_number++;
}

bool shogi_array_exposes_king(const shogi_setup *p, board_move move)
{
    shogi_setup after = *p;
    make_move(&after, move);
    return shogi_array_checkers(&after, p->side) != 0;
}

typedef struct {
    const shogi_setup *p;
    int king;
    bool in_check;
    move_list list;
    bool suspect; /* the piece at hand may expose the king, so its moves must be tried */
} generator;

static bool in_line_with_king(const generator *g, int square)
{
    int dx = abs(square % SHOGI_SIZE - g->king % SHOGI_SIZE);
    int dy = abs(square / SHOGI_SIZE - g->king / SHOGI_SIZE);
    return dx == 0 || dy == 0 || dx == dy;
}

/* Whether the king, which is not in check, would be without the piece on this square. */
static bool is_pinned(const generator *g, int square)
{
    if (!in_line_with_king(g, square)) {
        return false;
    }
    shogi_setup without = *g->p;
    without.cells[square] = SHOGI_EMPTY;
    return shogi_array_checkers(&without, without.side) != 0;
}

static void offer(generator *g, board_move move)
{
    if (!g->suspect || !shogi_array_exposes_king(g->p, move)) {
        move_list_insert(&g->list, move);
    }
}

static void offer_with_promotion(generator *g, int from, int to)
{
    const shogi_setup *p = g->p;
    if (!shogi_array_is_stranded(p->cells[from], to)) {
        offer(g, shogi_move(from, to, false));
    }
    if (p->cells[from] % SHOGI_WHITE < SHOGI_GOLD &&
        (shogi_ranks_ahead(p->side, from) < SHOGI_ZONE_RANKS ||
         shogi_ranks_ahead(p->side, to) < SHOGI_ZONE_RANKS)) {
        offer(g, shogi_move(from, to, true));
    }
}

static void add_piece_moves(generator *g, int from)
{
    const shogi_setup *p = g->p;
    g->suspect = g->in_check || from == g->king || is_pinned(g, from);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int to = from;
        for (int steps = range(p->cells[from], direction); steps > 0; steps--) {
            to = neighbour(to, direction, p->side);
            if (to == SHOGI_NO_SQUARE || belongs_to(p->cells[to], p->side)) {
                break;
            }
            offer_with_promotion(g, from, to);
            if (p->cells[to] != SHOGI_EMPTY) {
                break;
            }
        }
    }
}

static int list_moves(const shogi_setup *p, board_move *moves);

static bool may_drop_pawn(const shogi_setup *p, int to)
{
    if (shogi_array_pawns_on_file(p, p->side, to) != 0) {
        return false;
    }
    int ahead = to + (p->side == SIDE_FIRST ? -SHOGI_SIZE : SHOGI_SIZE);
    if (p->cells[ahead] != shogi_piece(!p->side, SHOGI_KING)) {
        return true;
    }
    /* It must not mate. A drop that leaves the mover in check is refused before any reply. */
    if (shogi_array_exposes_king(p, shogi_drop(SHOGI_PAWN, to))) {
        return false;
    }
    shogi_setup after = *p;
    make_move(&after, shogi_drop(SHOGI_PAWN, to));
    board_move replies[BOARD_MAX_MOVES];
    return list_moves(&after, replies) > 0;
}

static void add_drops(generator *g, int kind)
{
    const shogi_setup *p = g->p;
    g->suspect = g->in_check;
    for (int to = 0; to < SHOGI_SQUARES; to++) {
        if (p->cells[to] == SHOGI_EMPTY && (!g->in_check || in_line_with_king(g, to)) &&
            !shogi_array_is_stranded(shogi_piece(p->side, kind), to) &&
            (kind != SHOGI_PAWN || may_drop_pawn(p, to))) {
            offer(g, shogi_drop(kind, to));
        }
    }
}

static int list_moves(const shogi_setup *p, board_move *moves)
{
    generator g = {p, find_king(p, p->side), shogi_array_checkers(p, p->side) != 0,
                   .list = {moves, 0}};
    for (int from = 0; from < SHOGI_SQUARES; from++) {
        if (belongs_to(p->cells[from], p->side)) {
            add_piece_moves(&g, from);
        }
    }
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (p->hands[p->side][kind] > 0) {
            add_drops(&g, kind);
        }
    }
    return g.list.count;
}

static board_verdict judge(const board *b, const void *position)
{
    (void)b;
    board_move list[BOARD_MAX_MOVES];
    return list_moves(position, list) > 0 ? VERDICT_PLAYING : VERDICT_LOST;
}

typedef shogi_setup array_position;
#define ARRAY_OPS shogi_array
#include "board/pieces/array_ops.h"
