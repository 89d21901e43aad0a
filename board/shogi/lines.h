/*
 * Sliding attacks, one line at a time, by which of the line's seven inner squares are occupied.
 * A table for a whole rook, as chess has, would take 8 MB here.
 */
#ifndef BOARD_SHOGI_LINES_H
#define BOARD_SHOGI_LINES_H

#include "board/pieces/geometry.h"
#include "board/shogi/bitboard.h"

enum { SHOGI_LINE_STATES = 1 << (SHOGI_SIZE - 2) };

typedef struct {
    shogi_set attacks[SHOGI_SQUARES][LINE_KINDS][SHOGI_LINE_STATES];
} shogi_lines;

static inline void shogi_prepare_lines(shogi_lines *lines)
{
    for (int square = 0; square < SHOGI_SQUARES; square++) {
        for (line_kind line = 0; line < LINE_KINDS; line++) {
            shogi_set inner = geometry_inner(SHOGI_SIZE, square, line);
            for (unsigned state = 0; state < SHOGI_LINE_STATES; state++) {
                lines->attacks[square][line][state] =
                    geometry_slide(SHOGI_SIZE, square, line, geometry_subset(inner, state));
            }
        }
    }
}

#endif
