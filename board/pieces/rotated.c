#include "board/pieces/rotated.h"

void rotated_prepare(rotated_layout *layout, int size)
{
    for (line_kind line = 0; line < LINE_KINDS; line++) {
        int used = 0;
        for (int square = 0; square < size * size; square++) {
            uint128 others = geometry_slide(size, square, line, 0);
            if (others != 0 && bits_lowest(others) < square) {
                layout->shift[square][line] = layout->shift[bits_lowest(others)][line];
                continue;
            }
            layout->shift[square][line] = (uint8_t)used;
            for (uint128 left = geometry_inner(size, square, line); left != 0; left &= left - 1) {
                layout->alone[bits_lowest(left)].words[line] = (uint64_t)1 << used++;
            }
        }
    }
}
