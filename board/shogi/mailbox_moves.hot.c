/* The shogi mailbox's moves. mailbox.h has the layout. */
#include <string.h>

#include "board/shogi/mailbox_threats.h"

/* Each call has a constant group, and so becomes straight code. */
#define UNROLLED __attribute__((always_inline)) static inline

typedef shogi_mailbox mailbox_position;

static void load(const board *b, void *position, const void *setup)
{
    (void)b;
    const shogi_setup *s = setup;
    shogi_mailbox *p = position;
    *p = (shogi_mailbox){.side = s->side, .move_number = s->move_number};
    memcpy(p->hands, s->hands, sizeof p->hands);
    memset(p->cells, SHOGI_BORDER, sizeof p->cells);
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        int piece = s->cells[square];
        p->cells[shogi_cell_of(square)] = 0;
        if (piece != SHOGI_EMPTY) {
            shogi_mailbox_add(p, piece / SHOGI_WHITE, piece % SHOGI_WHITE, shogi_cell_of(square));
        }
    }
}

static void store(const board *b, const void *position, void *setup)
{
    (void)b;
    const shogi_mailbox *p = position;
    shogi_setup *s = setup;
    *s = (shogi_setup){.side = p->side, .move_number = p->move_number};
    memcpy(s->hands, p->hands, sizeof s->hands);
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        s->cells[square] = (uint8_t)shogi_mailbox_get(p, shogi_cell_of(square));
    }
}

static void make_move(const mailbox_tables *t, shogi_mailbox *p, board_move move)
{
    (void)t;
    shogi_mailbox_play(p, move);
}

/* Every move is written, and the list grows past the good ones: there is no branch to guess. */
UNROLLED board_move *add_if(board_move *end, board_move move, bool good)
{
    *end = move;
    return end + good;
}

/* How many ranks a piece needs ahead of it, to be able to move again. */
UNROLLED int ranks_needed(int kind)
{
    return kind == SHOGI_KNIGHT ? 2 : kind == SHOGI_PAWN || kind == SHOGI_LANCE;
}

/* A piece on its way. A step adds to its cell, its move and its ranks ahead. */
typedef struct {
    const uint8_t *cell;
    board_move move;
    int ranks, dy;
    unsigned own; /* its colour's bit */
    int zone;     /* it may promote with fewer ranks ahead than this */
} mover;

UNROLLED mover advance(mover m, int way)
{
    m.cell += ways[way].ahead * m.dy * SHOGI_ROW + ways[way].aside;
    m.move += (ways[way].ahead * m.dy * SHOGI_SIZE + ways[way].aside) * shogi_move(0, 1, false);
    m.ranks -= ways[way].ahead;
    return m;
}

UNROLLED board_move *add_landing(board_move *end, mover m, int group, bool open)
{
    end = add_if(end, m.move, open & (ranks_needed(group) == 0 || m.ranks >= ranks_needed(group)));
    return group < SHOGI_GOLD ? add_if(end, m.move + 1, open & (m.ranks < m.zone)) : end;
}

UNROLLED board_move *add_group(const mailbox_tables *t, const shogi_mailbox *p, board_move *end,
                               int group)
{
    int side = p->side;
    const uint8_t *list = &p->lists[side][shogi_first_slot(group)];
    for (const uint8_t *last = list + p->counts[side][group]; list < last; list++) {
        int ranks = t->ranks_ahead[side][*list];
        mover from = {&p->cells[*list],
                      t->square_of[*list] * shogi_move(1, 1, false),
                      ranks,
                      side == SIDE_FIRST ? -1 : 1,
                      SHOGI_BLACK_BIT << side,
                      ranks < SHOGI_ZONE_RANKS ? SHOGI_SIZE : SHOGI_ZONE_RANKS};
        /* Far from the zone, a stepping piece has no more to think of than a gold. */
        bool far = sliding[group] == 0 && ranks >= SHOGI_ZONE_RANKS + 1 + (group == SHOGI_KNIGHT);
#pragma GCC unroll 10
        for (int way = 0; way < WAYS; way++) {
            if (((stepping[group] | sliding[group]) >> way & 1) == 0) {
                continue;
            }
            mover m = advance(from, way);
            for (; (sliding[group] >> way & 1) != 0 && *m.cell == 0; m = advance(m, way)) {
                end = add_landing(end, m, group, true);
            }
            bool open = (*m.cell & m.own) == 0;
            end = far ? add_if(end, m.move, open) : add_landing(end, m, group, open);
        }
    }
    return end;
}

/* Takes out the moves by which a pinned piece leaves its line to the king. */
static board_move *keep_in_line(const mailbox_tables *t, int king, int pinned, board_move *first,
                                const board_move *end)
{
    board_move *kept = first;
    for (; first < end; first++) {
        bool in_line = t->steps[king][shogi_cell_of(shogi_to(*first))] == t->steps[king][pinned];
        kept = add_if(kept, *first, in_line | (shogi_from(*first) != t->square_of[pinned]));
    }
    return kept;
}

/* Keeps the moves that take the checker or come between. */
static board_move *keep_defences(const mailbox_tables *t, const king_threats *threats,
                                 board_move *first, const board_move *end)
{
    int step = (int)t->steps[threats->king][threats->checker];
    board_move *kept = first;
    for (; first < end; first++) {
        int to = shogi_cell_of(shogi_to(*first));
        bool between = (step != 0) & (t->steps[threats->king][to] == step) &
                       (t->steps[threats->checker][to] == -step);
        kept = add_if(kept, *first, (to == threats->checker) | between);
    }
    return kept;
}

/* The empty cells on which a piece may be dropped: in check, those that block it. */
static int list_vacancies(const mailbox_tables *t, const shogi_mailbox *p,
                          const king_threats *threats, uint8_t *restrict cells)
{
    size_t count = 0;
    if (threats->checkers != 0) {
        int step = (int)t->steps[threats->king][threats->checker];
        for (int cell = threats->king + step; p->cells[cell] == 0; cell += step) {
            cells[count++] = (uint8_t)cell;
        }
        return (int)count;
    }
#pragma GCC unroll 81
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        cells[count] = (uint8_t)shogi_cell_of(square);
        count += p->cells[shogi_cell_of(square)] == 0;
    }
    return (int)count;
}

static int list_moves(const mailbox_tables *t, const shogi_mailbox *p, board_move *restrict moves);

static bool mates(const mailbox_tables *t, const shogi_mailbox *p, board_move drop)
{
    board_move replies[BOARD_MAX_MOVES];
    shogi_mailbox after = *p;
    shogi_mailbox_play(&after, drop);
    return list_moves(t, &after, replies) == 0;
}

static board_move *add_pawn_drops(const mailbox_tables *t, const shogi_mailbox *p,
                                  board_move *restrict end, const uint8_t *cells, int count)
{
    int side = p->side;
    int checking = p->lists[!side][shogi_first_slot(SHOGI_KING)] - forward_of(side);
    for (int i = 0; i < count; i++) {
        board_move drop = shogi_drop(SHOGI_PAWN, t->square_of[cells[i]]);
        bool open = (p->pawn_files[side] >> cells[i] % SHOGI_ROW & 1) == 0;
        open &= t->ranks_ahead[side][cells[i]] > 0;
        end = add_if(end, drop, cells[i] == checking ? open && !mates(t, p, drop) : open);
    }
    return end;
}

static board_move *add_drops(const mailbox_tables *t, const shogi_mailbox *p,
                             board_move *restrict end, const king_threats *threats)
{
    const uint8_t *hand = p->hands[p->side];
    uint8_t cells[SHOGI_SQUARES];
    int count = list_vacancies(t, p, threats, cells);
    end = hand[SHOGI_PAWN] > 0 ? add_pawn_drops(t, p, end, cells, count) : end;
    /* From the silver on, every kind may go anywhere, so the first one's drops are copied. */
    const board_move *anywhere = NULL;
    for (int kind = SHOGI_LANCE; kind < SHOGI_KING; kind++) {
        if (hand[kind] > 0 && anywhere != NULL) {
            for (int i = 0; i < count; i++) {
                end[i] = shogi_drop(kind, shogi_to(anywhere[i]));
            }
            end += count;
        } else if (hand[kind] > 0) {
            anywhere = ranks_needed(kind) == 0 ? end : NULL;
            for (int i = 0; i < count; i++) {
                end = add_if(end, shogi_drop(kind, t->square_of[cells[i]]),
                             t->ranks_ahead[p->side][cells[i]] >= ranks_needed(kind));
            }
        }
    }
    return end;
}

static board_move *add_king(const mailbox_tables *t, const shogi_mailbox *p, board_move *end,
                            const king_threats *threats)
{
    board_move *first = end;
    for (const board_move *last = add_group(t, p, end, SHOGI_KING); first < last; first++) {
        end = add_if(end, *first, is_safe(t, p, threats, shogi_cell_of(shogi_to(*first))));
    }
    return end;
}

static int list_moves(const mailbox_tables *t, const shogi_mailbox *p, board_move *restrict moves)
{
    king_threats threats;
    find_threats(t, p, &threats);
    board_move *end = moves;
    if (threats.checkers < 2) {
        end = add_group(t, p, end, SHOGI_PAWN);
        end = add_group(t, p, end, SHOGI_LANCE);
        end = add_group(t, p, end, SHOGI_KNIGHT);
        end = add_group(t, p, end, SHOGI_SILVER);
        end = add_group(t, p, end, SHOGI_BISHOP);
        end = add_group(t, p, end, SHOGI_ROOK);
        end = add_group(t, p, end, SHOGI_GOLD);
        end = add_group(t, p, end, SHOGI_HORSE);
        end = add_group(t, p, end, SHOGI_DRAGON);
        end = threats.checkers == 1 ? keep_defences(t, &threats, moves, end) : end;
        for (int i = 0; i < threats.pin_count; i++) {
            end = keep_in_line(t, threats.king, threats.pinned[i], moves, end);
        }
        static const uint8_t empty_hand[SHOGI_KING];
        if (memcmp(p->hands[p->side], empty_hand, sizeof empty_hand) != 0) {
            end = add_drops(t, p, end, &threats);
        }
    }
    return (int)(add_king(t, p, end, &threats) - moves);
}

/* Nearly always a free pawn can move, and no list is needed. */
static board_verdict judge(const board *b, const void *position)
{
    const shogi_mailbox *p = position;
    king_threats threats;
    find_threats(b->tables, p, &threats);
    bool is_free = threats.checkers + threats.pin_count == 0;
    for (int slot = 0; is_free && slot < p->counts[p->side][SHOGI_PAWN]; slot++) {
        if (p->cells[p->lists[p->side][slot] + forward_of(p->side)] == 0) {
            return VERDICT_PLAYING;
        }
    }
    board_move moves[BOARD_MAX_MOVES];
    return list_moves(b->tables, p, moves) > 0 ? VERDICT_PLAYING : VERDICT_LOST;
}

#define MAILBOX_OPS CPU_NAME(shogi_mailbox_ops)
#define MAILBOX_UNSORTED CPU_NAME(unsorted_shogi_mailbox)
#include "board/pieces/mailbox_ops.h"
