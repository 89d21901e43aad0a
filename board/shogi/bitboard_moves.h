/*
 * Legal shogi moves, for one way of finding sliding attacks. Before including this, define
 *
 *   form_tables, form_position    with a shogi_tables and a shogi_position first, named `common`
 *   form_prepare                  which computes the rest of the tables
 *   form_line                     the attacks from a square both ways along a line
 *   FORM_FLIP                     optional: told of each square that is filled or emptied
 *
 * and the names that board/pieces/bitboard_ops.h asks for.
 */
#include <string.h>

#include "board/pieces/geometry.h"
#include "board/shogi/bitboard.h"

static inline void flip_square(const form_tables *t, form_position *position, int square)
{
#ifdef FORM_FLIP
    FORM_FLIP(t, position, square);
#else
    (void)t, (void)position, (void)square;
#endif
}

static inline void make_move(const form_tables *t, form_position *position, board_move move)
{
    if (!shogi_is_drop(move)) {
        flip_square(t, position, shogi_from(move));
    }
    if (position->common.setup.cells[shogi_to(move)] == SHOGI_EMPTY) {
        flip_square(t, position, shogi_to(move));
    }
    shogi_play(&t->common, &position->common, move);
}

static inline shogi_set attacks_from(const form_tables *t, const form_position *position,
                                     int square)
{
    const shogi_reach *reach = shogi_reach_from(&t->common, &position->common, square);
    switch (position->common.setup.cells[square] % SHOGI_WHITE) {
    case SHOGI_LANCE:
        return form_line(t, position, square, LINE_FILE) & reach->slides;
    case SHOGI_BISHOP:
    case SHOGI_HORSE:
        return form_line(t, position, square, LINE_FALLING) |
               form_line(t, position, square, LINE_RISING) | reach->steps;
    case SHOGI_ROOK:
    case SHOGI_DRAGON:
        return form_line(t, position, square, LINE_RANK) |
               form_line(t, position, square, LINE_FILE) | reach->steps;
    default:
        return reach->steps;
    }
}

static inline shogi_set king_targets(const form_tables *t, const form_position *position,
                                     const shogi_threats *threats, int king)
{
    const shogi_position *p = &position->common;
    shogi_set targets = t->common.reach[SHOGI_KING][king].steps & ~p->mine & ~threats->x_rayed;
    for (shogi_set left = p->theirs & (p->sliders | t->common.nearby[king]); left != 0;
         left &= left - 1) {
        int square = bits_lowest(left);
        const shogi_reach *reach = shogi_reach_from(&t->common, p, square);
        targets &=
            (reach->slides & targets) != 0 ? ~attacks_from(t, position, square) : ~reach->steps;
    }
    return targets;
}

/* Where a piece other than the king may go. */
static inline shogi_set piece_targets(const form_tables *t, const form_position *position,
                                      const shogi_threats *threats, int from)
{
    const shogi_position *p = &position->common;
    shogi_set targets = attacks_from(t, position, from) & threats->targets;
    return (threats->pinned & t->common.bit[from]) != 0
               ? targets & t->common.through[p->kings[p->setup.side]][from]
               : targets;
}

static inline int count_moves(const form_tables *t, const form_position *position);

/* No drop can answer a pawn's check, so this does not come back here. */
__attribute__((noinline)) static bool pawn_drop_mates(const form_tables *t,
                                                      const form_position *position, int to)
{
    form_position after = *position;
    make_move(t, &after, shogi_drop(SHOGI_PAWN, to));
    return count_moves(t, &after) == 0;
}

static inline shogi_set drop_targets(const form_tables *t, const form_position *position,
                                     const shogi_threats *threats, int kind)
{
    const shogi_position *p = &position->common;
    int side = p->setup.side;
    shogi_set targets =
        threats->targets & ~p->theirs & t->common.reach[shogi_piece(side, kind)][0].standing;
    if (kind != SHOGI_PAWN) {
        return targets;
    }
    targets &= ~shogi_files_of(&t->common, p->mine & p->pawns);
    int king = p->kings[!side];
    if (king != SHOGI_NO_SQUARE) {
        shogi_set check = targets & t->common.reach[shogi_piece(!side, SHOGI_PAWN)][king].steps;
        targets ^= check != 0 && pawn_drop_mates(t, position, bits_lowest(check)) ? check : 0;
    }
    return targets;
}

static inline int list_moves(const form_tables *t, const form_position *position,
                             board_move *restrict moves)
{
    const shogi_position *p = &position->common;
    shogi_threats threats = shogi_find_threats(&t->common, p);
    int count = 0;
    for (shogi_set pieces = p->mine; pieces != 0; pieces &= pieces - 1) {
        int from = bits_lowest(pieces);
        const shogi_reach *reach = shogi_reach_from(&t->common, p, from);
        shogi_set targets = from == p->kings[p->setup.side]
                                ? king_targets(t, position, &threats, from)
                                : piece_targets(t, position, &threats, from);
        for (; targets != 0; targets &= targets - 1) {
            int to = bits_lowest(targets);
            moves[count] = shogi_move(from, to, false);
            count += (reach->standing & t->common.bit[to]) != 0;
            moves[count] = shogi_move(from, to, true);
            count += (reach->promotions & t->common.bit[to]) != 0;
        }
    }
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        if (p->setup.hands[p->setup.side][kind] == 0) {
            continue;
        }
        for (shogi_set left = drop_targets(t, position, &threats, kind); left != 0;
             left &= left - 1) {
            moves[count++] = shogi_drop(kind, bits_lowest(left));
        }
    }
    return count;
}

static inline int count_arrivals(const shogi_reach *reach, shogi_set targets)
{
    /* Where a piece cannot promote it can always stand. */
    shogi_set promotions = targets & reach->promotions;
    return promotions == 0 ? bits_count(targets)
                           : bits_count(targets & reach->standing) + bits_count(promotions);
}

static inline int count_pawn_moves(const shogi_tables *t, int side, shogi_set pawns,
                                   shogi_set targets)
{
    shogi_set ahead = side == SIDE_FIRST ? pawns >> SHOGI_SIZE : pawns << SHOGI_SIZE;
    /* A pawn never leaves the zone, so the middle square's promotions hold for all. */
    return count_arrivals(&t->reach[shogi_piece(side, SHOGI_PAWN)][SHOGI_SQUARES / 2],
                          ahead & targets);
}

static inline int count_drops(const form_tables *t, const form_position *position,
                              const shogi_threats *threats)
{
    static const uint8_t empty[SHOGI_KING] = {0};
    const uint8_t *hand = position->common.setup.hands[position->common.setup.side];
    if (memcmp(hand, empty, sizeof empty) == 0) {
        return 0;
    }
    int count = 0;
    for (int kind = SHOGI_PAWN; kind < SHOGI_KING; kind++) {
        count += hand[kind] != 0 ? bits_count(drop_targets(t, position, threats, kind)) : 0;
    }
    return count;
}

/* What list_moves would return. Without an order to keep, pieces are taken group by group. */
static inline int count_moves(const form_tables *t, const form_position *position)
{
    const shogi_position *p = &position->common;
    shogi_threats threats = shogi_find_threats(&t->common, p);
    int king = p->kings[p->setup.side];
    shogi_set unpinned = p->mine & ~threats.pinned & ~t->common.bit[king];
    int count = count_pawn_moves(&t->common, p->setup.side, unpinned & p->pawns, threats.targets) +
                count_drops(t, position, &threats);
    if (king != SHOGI_NO_SQUARE) {
        count += bits_count(king_targets(t, position, &threats, king));
    }
    for (shogi_set left = unpinned & ~p->pawns & ~p->sliders; left != 0; left &= left - 1) {
        const shogi_reach *reach = shogi_reach_from(&t->common, p, bits_lowest(left));
        count += count_arrivals(reach, reach->steps & threats.targets);
    }
    for (shogi_set left = (p->mine & p->sliders) | threats.pinned; left != 0; left &= left - 1) {
        int from = bits_lowest(left);
        count += count_arrivals(shogi_reach_from(&t->common, p, from),
                                piece_targets(t, position, &threats, from));
    }
    return count;
}

static void prepare(void *tables, const board_shape *shape)
{
    (void)shape;
    shogi_prepare(tables);
    form_prepare(tables);
}

static void load(const board *b, void *position, const void *setup)
{
    form_position *p = position;
    *p = (form_position){0};
    shogi_load(b->tables, &p->common, setup);
    for (shogi_set left = p->common.mine | p->common.theirs; left != 0; left &= left - 1) {
        flip_square(b->tables, p, bits_lowest(left));
    }
}

static void store(const board *b, const void *position, void *setup)
{
    (void)b;
    *(shogi_setup *)setup = ((const shogi_position *)position)->setup;
}

static board_side to_move(const board *b, const void *position)
{
    (void)b;
    return ((const shogi_position *)position)->setup.side;
}

static board_verdict judge(const board *b, const void *position)
{
    return count_moves(b->tables, position) > 0 ? VERDICT_PLAYING : VERDICT_LOST;
}

#include "board/shogi/bitboard_unsorted.h"

#include "board/pieces/bitboard_ops.h"
