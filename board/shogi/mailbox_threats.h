/* The shogi mailbox's tables, and what they find: checks, pins and attacked cells. */
#ifndef BOARD_SHOGI_MAILBOX_THREATS_H
#define BOARD_SHOGI_MAILBOX_THREATS_H

#include <stdlib.h>

#include "board/shogi/mailbox.h"

/* The ways to go one step, as Black sees them: its neighbours row by row, then the knight's two. */
enum { WAYS = 10 };
static const struct {
    int aside, ahead;
} ways[WAYS] = {{-1, 1},  {0, 1},  {1, 1},  {-1, 0}, {1, 0},
                {-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {1, 2}};

/* Sets of ways. */
enum { FORWARD = 0x02, DIAGONAL = 0xa5, STRAIGHT = 0x5a, FRONT = 0x07, JUMPS = 0x300 };

static const uint16_t stepping[SHOGI_WHITE] = {
    [SHOGI_PAWN] = FORWARD,          [SHOGI_KNIGHT] = JUMPS,   [SHOGI_SILVER] = FRONT | DIAGONAL,
    [SHOGI_GOLD] = FRONT | STRAIGHT, [SHOGI_HORSE] = STRAIGHT, [SHOGI_KING] = DIAGONAL | STRAIGHT,
    [SHOGI_DRAGON] = DIAGONAL,
};

static const uint16_t sliding[SHOGI_WHITE] = {
    [SHOGI_LANCE] = FORWARD,  [SHOGI_BISHOP] = DIAGONAL, [SHOGI_ROOK] = STRAIGHT,
    [SHOGI_HORSE] = DIAGONAL, [SHOGI_DRAGON] = STRAIGHT,
};

typedef struct {
    uint8_t square_of[SHOGI_CELLS], ranks_ahead[2][SHOGI_CELLS];
    /* For a side, and what a cell holds: the ways that it steps, if it is the other side's. */
    uint16_t hostile_steps[2][SHOGI_BORDER + 1];
    int8_t steps[SHOGI_CELLS][SHOGI_CELLS]; /* from one cell towards another on its line, or 0 */
} mailbox_tables;

static inline int forward_of(int side)
{
    return side == SIDE_FIRST ? -SHOGI_ROW : SHOGI_ROW;
}

static void prepare(void *tables, const board_shape *shape)
{
    (void)shape;
    mailbox_tables *t = tables;
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        int cell = shogi_cell_of(square);
        t->square_of[cell] = (uint8_t)square;
        t->ranks_ahead[SIDE_FIRST][cell] = (uint8_t)shogi_ranks_ahead(SIDE_FIRST, square);
        t->ranks_ahead[SIDE_SECOND][cell] = (uint8_t)shogi_ranks_ahead(SIDE_SECOND, square);
        for (int other = 0; other < SHOGI_SQUARES; other++) {
            int dx = abs(other % SHOGI_SIZE - square % SHOGI_SIZE);
            int dy = abs(other / SHOGI_SIZE - square / SHOGI_SIZE), to = shogi_cell_of(other);
            if ((dx == dy) != (dx == 0 || dy == 0)) {
                t->steps[cell][to] = (int8_t)((to - cell) / (dx != 0 ? dx : dy));
            }
        }
    }
    for (int kind = SHOGI_PAWN; kind <= SHOGI_DRAGON; kind++) {
        for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            t->hostile_steps[!side][SHOGI_BLACK_BIT << side | kind] = stepping[shogi_group(kind)];
        }
    }
}

/* The first cell after this one that is not empty. */
static inline int walk(const shogi_mailbox *p, int cell, int step)
{
    do {
        cell += step;
    } while (p->cells[cell] == 0);
    return cell;
}

/* The ways in which a piece of the opponent's that can step to this cell lies. */
static inline unsigned find_steppers(const mailbox_tables *t, const shogi_mailbox *p, int cell)
{
    unsigned found = 0;
#pragma GCC unroll 10
    for (int way = 0; way < WAYS; way++) {
        int from = cell + ways[way].ahead * forward_of(p->side) + ways[way].aside;
        found |= t->hostile_steps[p->side][p->cells[from]] & 1U << way;
    }
    return found;
}

/* The opponent's sliding pieces. They are gathered once for all the cells that are asked about. */
enum { MOST_SLIDERS = 8 };

/* What bears on the mover's king. */
typedef struct {
    int king;              /* 0 if there is none */
    int checkers, checker; /* how many, and the cell of one */
    int behind[2];         /* the cells that the king's own body hides from a checker, or 0 */
    int pin_count, slider_count;
    uint8_t pinned[MOST_SLIDERS];
    struct {
        int cell;
        uint32_t steps; /* bit 16 + n: it attacks a cell from which steps of n lead to it */
    } sliders[MOST_SLIDERS];
} king_threats;

static inline uint32_t step_bit(int step)
{
    return (uint32_t)1 << (16 + step);
}

static inline void list_sliders(const shogi_mailbox *p, king_threats *threats)
{
    int count = 0;
#pragma GCC unroll 16
    for (int group = SHOGI_LANCE; group <= SHOGI_DRAGON; group++) {
        uint32_t steps = 0;
#pragma GCC unroll 10
        for (int way = 0; way < WAYS; way++) {
            int step = ways[way].ahead * SHOGI_ROW + ways[way].aside;
            steps |= (sliding[group] >> way & 1) != 0 ? step_bit(step) : 0;
        }
        for (int i = 0; steps != 0 && i < p->counts[!p->side][group]; i++, count++) {
            threats->sliders[count].cell = p->lists[!p->side][shogi_first_slot(group) + i];
            threats->sliders[count].steps =
                group == SHOGI_LANCE ? step_bit(forward_of(p->side)) : steps;
        }
    }
    threats->slider_count = count;
}

static inline void find_threats(const mailbox_tables *t, const shogi_mailbox *p,
                                king_threats *threats)
{
    int king = threats->king = p->lists[p->side][shogi_first_slot(SHOGI_KING)];
    threats->checkers = threats->checker = threats->pin_count = threats->slider_count = 0;
    threats->behind[0] = threats->behind[1] = 0;
    if (king == 0) {
        return;
    }
    for (unsigned left = find_steppers(t, p, king); left != 0; left &= left - 1) {
        int way = __builtin_ctz(left);
        threats->checkers++;
        threats->checker = king + ways[way].ahead * forward_of(p->side) + ways[way].aside;
    }
    list_sliders(p, threats);
    for (int i = 0; i < threats->slider_count; i++) {
        int cell = threats->sliders[i].cell, step = (int)t->steps[king][cell];
        if ((threats->sliders[i].steps & step_bit(step)) == 0) {
            continue;
        }
        int seen = walk(p, king, step);
        if (seen == cell) {
            threats->behind[threats->checkers++ & 1] = king - step;
            threats->checker = cell;
        } else if ((p->cells[seen] & SHOGI_BLACK_BIT << p->side) != 0 &&
                   walk(p, seen, step) == cell) {
            threats->pinned[threats->pin_count++] = (uint8_t)seen;
        }
    }
}

/* Whether the king may go to this neighbour. */
static inline bool is_safe(const mailbox_tables *t, const shogi_mailbox *p,
                           const king_threats *threats, int to)
{
    if (to == threats->behind[0] || to == threats->behind[1] || find_steppers(t, p, to) != 0) {
        return false;
    }
    for (int i = 0; i < threats->slider_count; i++) {
        int cell = threats->sliders[i].cell, step = (int)t->steps[to][cell];
        if ((threats->sliders[i].steps & step_bit(step)) != 0 && walk(p, to, step) == cell) {
            return false;
        }
    }
    return true;
}

#endif
