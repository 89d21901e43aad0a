/*
 * Rotated bitboards: the occupied squares, kept once for each kind of line and numbered so that
 * each line's squares are adjacent bits. A shift then gives the index into a table of attacks.
 *
 * A line's two ends are left out, so that 9x9 fits one word too (9 files of 7 squares). On 4x4:
 *
 *      ranks       files      falling      rising
 *     . 0 1 .     . . . .     . . . .     . . . .
 *     . 2 3 .     0 2 4 6     . 0 2 .     . 0 1 .
 *     . 4 5 .     1 3 5 7     . 3 1 .     . 2 3 .
 *     . 6 7 .     . . . .     . . . .     . . . .
 *
 * The price is that every move must update all four words.
 */
#ifndef BOARD_PIECES_ROTATED_H
#define BOARD_PIECES_ROTATED_H

#include "board/pieces/geometry.h"

typedef struct {
    uint64_t words[LINE_KINDS];
} rotated_occupancy;

typedef struct {
    rotated_occupancy alone[GEOMETRY_MAX_SQUARES];   /* with just this square occupied */
    uint8_t shift[GEOMETRY_MAX_SQUARES][LINE_KINDS]; /* where the line through it starts */
} rotated_layout;

/* `layout` starts as zeros. */
void rotated_prepare(rotated_layout *layout, int size);

/* Marks an empty square as occupied, or the reverse. */
static inline void rotated_flip(const rotated_layout *layout, rotated_occupancy *restrict occupancy,
                                int square)
{
    for (int line = 0; line < LINE_KINDS; line++) {
        occupancy->words[line] ^= layout->alone[square].words[line];
    }
}

/*
 * The size - 2 bits that start with the line's inner squares. A short diagonal brings some of the
 * next line's with it, which geometry_subset ignores.
 */
static inline unsigned rotated_index(const rotated_layout *layout,
                                     const rotated_occupancy *occupancy, int size, int square,
                                     line_kind line)
{
    return (unsigned)(occupancy->words[line] >> layout->shift[square][line]) &
           ((1U << (size - 2)) - 1);
}

#endif
