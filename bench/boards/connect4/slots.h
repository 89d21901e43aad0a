/*
 * What the Connect Four arrays share: one byte for each slot. The spare row and a margin on both
 * sides stay empty, so that no line needs a test for the edge, or any other branch.
 */
#ifndef BENCH_BOARDS_CONNECT4_SLOTS_H
#define BENCH_BOARDS_CONNECT4_SLOTS_H

#include "bench/boards/connect4/connect4.h"

enum { SLOTS = WIDTH * STRIDE - 1, MARGIN = (RUN - 1) * (STRIDE + 1) };

struct square_move {
    uint8_t slot, column;
};

static inline square_move move_at(square_place place)
{
    return (square_move){(uint8_t)slot_of(place), place.column};
}

static inline square_place place_of(square_move move)
{
    return (square_place){(uint8_t)(move.column * STRIDE + HEIGHT - 1 - move.slot), move.column};
}

static inline uint8_t owner_from(const uint8_t *slot, ptrdiff_t step)
{
    return slot[0] & slot[step] & slot[2 * step] & slot[3 * step];
}

/* Compilers do many slots at once here. */
static inline bool slots_have_line(const uint8_t *slots, square_mark mark)
{
    uint8_t owners = 0;
    for (const uint8_t *slot = slots; slot < slots + SLOTS; slot++) {
        owners |= owner_from(slot, slot_step(0)) | owner_from(slot, slot_step(1)) |
                  owner_from(slot, slot_step(2)) | owner_from(slot, slot_step(3));
    }
    return (owners & mark) != 0;
}

/* Whoever holds three neighbours that make a line with this slot. */
static inline unsigned owner_around(const uint8_t *slot, ptrdiff_t step)
{
    unsigned before = slot[-step] & slot[-2 * step], after = slot[step] & slot[2 * step];
    return (before & (slot[-3 * step] | slot[step])) | (after & (slot[3 * step] | slot[-step]));
}

static inline bool slots_made_line(const uint8_t *slot, square_mark mark)
{
    unsigned owners = slot[-1] & slot[-2] & slot[-3];
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        owners |= owner_around(slot, slot_step(direction));
    }
    return (owners & mark) != 0;
}

#endif
