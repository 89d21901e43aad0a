#include "board/shogi/bitboard.h"

#include "board/pieces/geometry.h"

/* These three take a direction as the piece's owner sees it, with `ahead` 1 for forward. */

static bool steps_like_gold(int aside, int ahead)
{
    return ahead == 1 || aside == 0 || ahead == 0;
}

static bool steps_to_neighbour(int kind, int aside, int ahead)
{
    bool diagonal = aside != 0 && ahead != 0;
    switch (kind) {
    case SHOGI_PAWN:
        return aside == 0 && ahead == 1;
    case SHOGI_SILVER:
        return diagonal || ahead == 1;
    case SHOGI_KING:
        return true;
    case SHOGI_HORSE:
        return !diagonal;
    case SHOGI_DRAGON:
        return diagonal;
    default:
        return kind >= SHOGI_GOLD && steps_like_gold(aside, ahead);
    }
}

static bool slides_along(int kind, int aside, int ahead)
{
    if (aside != 0 && ahead != 0) {
        return kind == SHOGI_BISHOP || kind == SHOGI_HORSE;
    }
    return kind == SHOGI_ROOK || kind == SHOGI_DRAGON || (kind == SHOGI_LANCE && ahead == 1);
}

static void prepare_moves(shogi_reach *reach, int side, int kind, int square)
{
    int forward = side == SIDE_FIRST ? -1 : 1;
    for (int aside = -1; aside <= 1; aside++) {
        for (int ahead = -1; ahead <= 1; ahead += aside == 0 ? 2 : 1) {
            if (steps_to_neighbour(kind, aside, ahead)) {
                reach->steps |= geometry_step(SHOGI_SIZE, square, aside, ahead * forward);
            } else if (slides_along(kind, aside, ahead)) {
                reach->slides |= geometry_ray(SHOGI_SIZE, square, aside, ahead * forward, 0);
            }
        }
        if (kind == SHOGI_KNIGHT && aside != 0) {
            reach->steps |= geometry_step(SHOGI_SIZE, square, aside, 2 * forward);
        }
    }
}

static void prepare_piece(shogi_tables *t, int side, int kind)
{
    shogi_reach *reach = t->reach[shogi_piece(side, kind)];
    shogi_set standing = 0;
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        prepare_moves(&reach[square], side, kind, square);
        standing |= (reach[square].steps | reach[square].slides) != 0 ? t->bit[square] : 0;
        if (kind < SHOGI_GOLD) {
            reach[square].promotions =
                (t->zone[side] & t->bit[square]) != 0 ? t->all : t->zone[side];
        }
    }
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        reach[square].standing = standing;
        t->adjacent[square] |= reach[square].steps;
    }
}

static void prepare_surroundings(shogi_tables *t, int square)
{
    for (int other = 0; other < SHOGI_SQUARES; other++) {
        t->between[square][other] = geometry_between(SHOGI_SIZE, square, other);
        t->through[square][other] = geometry_through(SHOGI_SIZE, square, other);
        t->in_line[square] |= t->through[square][other];
        if ((t->reach[SHOGI_KING][square].steps & t->bit[other]) != 0) {
            t->nearby[square] |= t->adjacent[other];
        }
    }
}

void shogi_prepare(shogi_tables *t)
{
    t->all = bits_below(SHOGI_SQUARES);
    t->file_9 = geometry_through(SHOGI_SIZE, 0, SHOGI_SIZE);
    t->zone[SIDE_FIRST] = bits_below(SHOGI_ZONE_RANKS * SHOGI_SIZE);
    t->zone[SIDE_SECOND] = t->zone[SIDE_FIRST] << (SHOGI_SIZE - SHOGI_ZONE_RANKS) * SHOGI_SIZE;
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        t->bit[square] = (shogi_set)1 << square;
    }
    for (int kind = SHOGI_PAWN; kind <= SHOGI_DRAGON; kind++) {
        prepare_piece(t, SIDE_FIRST, kind);
        prepare_piece(t, SIDE_SECOND, kind);
    }
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        prepare_surroundings(t, square);
    }
}

void shogi_load(const shogi_tables *t, shogi_position *p, const shogi_setup *setup)
{
    *p = (shogi_position){.setup = *setup, .kings = {SHOGI_NO_SQUARE, SHOGI_NO_SQUARE}};
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        int piece = setup->cells[square];
        if (piece == SHOGI_EMPTY) {
            continue;
        }
        *(piece / SHOGI_WHITE == setup->side ? &p->mine : &p->theirs) |= t->bit[square];
        p->pawns |= piece % SHOGI_WHITE == SHOGI_PAWN ? t->bit[square] : 0;
        p->sliders |= shogi_slides(piece) ? t->bit[square] : 0;
        if (piece % SHOGI_WHITE == SHOGI_KING) {
            p->kings[piece / SHOGI_WHITE] = (uint8_t)square;
        }
    }
}
