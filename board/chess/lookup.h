/*
 * Sliding attacks in one look-up. The squares that can block a piece are a mask, and each subset of
 * the mask has an entry. PEXT packs the occupied ones into an index; a magic multiplier does much
 * the same on any CPU, by adding shifted copies that meet in the product's top bits.
 */
#ifndef BOARD_CHESS_LOOKUP_H
#define BOARD_CHESS_LOOKUP_H

#include "board/chess/bitboard.h"

enum {
    /* The subsets of all 64 masks of a bishop, and of a rook. */
    CHESS_DIAGONAL_SUBSETS = 5248,
    CHESS_STRAIGHT_SUBSETS = 102400,
    /*
     * A magic index has this many bits more than its mask. Multipliers are searched for when a
     * board is opened, and those with no room to spare take many times as long to find.
     */
    CHESS_MAGIC_SPARE_BITS = 1,
};

/* For a bishop or a rook, on each square. */
typedef struct {
    chess_set mask[CHESS_SQUARES];
    const chess_set *entries[CHESS_SQUARES];
    uint64_t multiplier[CHESS_SQUARES]; /* this and the shift are for magic alone */
    uint8_t shift[CHESS_SQUARES];
} chess_slider;

typedef struct {
    chess_slider diagonal, straight;
} chess_sliders;

static inline size_t chess_magic_index(const chess_slider *slider, size_t square,
                                       chess_set occupied)
{
    return (occupied & slider->mask[square]) * slider->multiplier[square] >> slider->shift[square];
}

/* `attacks` has an entry for each subset, doubled for each spare bit in the case of magic. */
void chess_prepare_pext(chess_sliders *sliders, chess_set *attacks);
void chess_prepare_magic(chess_sliders *sliders, chess_set *attacks);

#endif
