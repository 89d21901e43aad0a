/*
 * The Go bitboard up to 9x12, in one 128-bit word. A row takes ten bits, so that a step sideways
 * from the edge lands on a bit that is never a point:
 *
 *      0  1  2 ...  8    ( 9)
 *     10 11 12 ... 18    (19)
 *     ...
 */
#include "board/go/rules.h"

enum { SET_BITS = 128, ROW_BITS = 10 };

typedef uint128 go_set;

static inline int set_bit(int row, int column)
{
    return row * ROW_BITS + column;
}

static inline go_set set_single(int bit)
{
    return (go_set)1 << bit;
}

static inline go_set set_and(go_set a, go_set b)
{
    return a & b;
}

static inline go_set set_or(go_set a, go_set b)
{
    return a | b;
}

static inline go_set set_without(go_set a, go_set b)
{
    return a & ~b;
}

static inline bool set_any(go_set set)
{
    return set != 0;
}

static inline int set_count(go_set set)
{
    return bits_count128(set);
}

static inline go_set set_first(go_set set)
{
    return set & -set;
}

static inline int set_select(go_set set, int n)
{
    /* Arithmetic picks the half, since a branch here would be guessed wrong half the time. */
    int in_low = bits_count64((uint64_t)set);
    int high = n >= in_low;
    const uint64_t halves[] = {(uint64_t)set, (uint64_t)(set >> 64)};
    return 64 * high + bits_lowest64(bits_nth64(halves[high], n - (in_low & -high)));
}

static inline go_set set_north(go_set set)
{
    return set >> ROW_BITS;
}

static inline go_set set_west(go_set set)
{
    return set >> 1;
}

static inline go_set set_east(go_set set)
{
    return set << 1;
}

static inline go_set set_south(go_set set)
{
    return set << ROW_BITS;
}

#include "board/go/flood.h"

static bool fits(const board_shape *shape)
{
    return shape->width < ROW_BITS && shape->height <= SET_BITS / ROW_BITS;
}

const board_ops CPU_NAME(go_narrow) = {
    .name = "bitboard",
    .summary = "a 128-bit word for each side; chains by flood fill",
    .fits = fits,
    .prepare = flood_prepare,
    GO_RULES(flood_tables, flood_stones),
};
