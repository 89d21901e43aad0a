#include "board/pieces/geometry.h"

#include <stdbool.h>
#include <stdlib.h>

/* The direction along each line in which the squares' numbers rise. */
static const struct {
    int dx, dy;
} onward[LINE_KINDS] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

static bool on_board(int size, int x, int y)
{
    return x >= 0 && x < size && y >= 0 && y < size;
}

uint128 geometry_step(int size, int square, int dx, int dy)
{
    return geometry_ray(size, square, dx, dy, ~(uint128)0);
}

uint128 geometry_ray(int size, int square, int dx, int dy, uint128 occupied)
{
    uint128 ray = 0;
    for (int x = square % size + dx, y = square / size + dy;
         on_board(size, x, y) && (ray & occupied) == 0; x += dx, y += dy) {
        ray |= (uint128)1 << (y * size + x);
    }
    return ray;
}

uint128 geometry_slide(int size, int square, line_kind line, uint128 occupied)
{
    return geometry_ray(size, square, onward[line].dx, onward[line].dy, occupied) |
           geometry_ray(size, square, -onward[line].dx, -onward[line].dy, occupied);
}

uint128 geometry_inner(int size, int square, line_kind line)
{
    uint128 whole = geometry_slide(size, square, line, 0) | (uint128)1 << square;
    uint128 inner = 0;
    for (uint128 left = whole & (whole - 1); (left & (left - 1)) != 0; left &= left - 1) {
        inner |= left & -left;
    }
    return inner;
}

uint128 geometry_through(int size, int one, int other)
{
    int dx = other % size - one % size;
    int dy = other / size - one / size;
    if (one == other || (dx != 0 && dy != 0 && abs(dx) != abs(dy))) {
        return 0;
    }
    line_kind line = dy == 0    ? LINE_RANK
                     : dx == 0  ? LINE_FILE
                     : dx == dy ? LINE_FALLING
                                : LINE_RISING;
    return geometry_slide(size, one, line, 0) | (uint128)1 << one;
}

uint128 geometry_between(int size, int one, int other)
{
    int low = one < other ? one : other;
    int high = one + other - low;
    return geometry_through(size, one, other) & bits_below(high) & ~bits_below(low + 1);
}

uint128 geometry_subset(uint128 mask, unsigned index)
{
    uint128 subset = 0;
    for (; index != 0; mask &= mask - 1, index >>= 1) {
        subset |= (index & 1) != 0 ? mask & -mask : 0;
    }
    return subset;
}
